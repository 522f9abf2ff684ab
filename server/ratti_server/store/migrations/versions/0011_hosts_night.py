"""A host can hold a round and send everyone a line, and a tournament can be slow."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("tournaments", sa.Column("held_at", sa.BigInteger()))
    op.add_column("tournaments", sa.Column("released_at", sa.BigInteger()))
    op.add_column("tournaments", sa.Column("announcement", sa.Text(), nullable=False, server_default=""))
    op.add_column("tournaments", sa.Column("announced_at", sa.BigInteger(), nullable=False, server_default="0"))
