import pytest

# For tests of things that never touch the database, or that only one of the two can do.
sqlite_only = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
postgres_only = pytest.mark.parametrize("database", ["postgres"], indirect=True)
