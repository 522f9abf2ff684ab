"""Tournaments that have finished keep the tie-breaks that they were played under."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("tournaments", sa.Column("plain_tie_breaks", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.execute("UPDATE tournaments SET plain_tie_breaks = TRUE WHERE stage = 'finished'")
