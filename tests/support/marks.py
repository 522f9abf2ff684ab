import pytest

# For tests of things in which the kind of database plays no part, or that only one of the two can do.
sqlite_only = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
postgres_only = pytest.mark.parametrize("database", ["postgres"], indirect=True)
