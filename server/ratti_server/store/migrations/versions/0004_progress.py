"""The ladder and the puzzles."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "progress",
        sa.Column("player_id", sa.Text(), primary_key=True),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), index=True),
    )
    op.create_table(
        "daily_solves",
        sa.Column("day", sa.Text(), primary_key=True),
        sa.Column("account_id", sa.Text(), primary_key=True, index=True),
        sa.Column("first_try", sa.Boolean(), nullable=False),
        sa.Column("solved_utc", sa.BigInteger(), nullable=False),
    )
