"""The best of three or five."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("challenges", sa.Column("best_of", sa.Integer(), nullable=False, server_default="1"))
    op.add_column("games", sa.Column("follows", sa.Text()))
    op.add_column("games", sa.Column("break_at", sa.BigInteger()))
    op.create_index("ix_games_break_at", "games", ["break_at"])
    op.add_column("seats", sa.Column("goes_on", sa.Boolean()))
    op.add_column("seats", sa.Column("last_holder_id", sa.Text()))
