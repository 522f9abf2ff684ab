"""The host's line has columns of its own name, since an announcement is a message to the club's chat."""

from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.alter_column("tournaments", "announcement", new_column_name="host_line")
    op.alter_column("tournaments", "announced_at", new_column_name="host_line_at")
