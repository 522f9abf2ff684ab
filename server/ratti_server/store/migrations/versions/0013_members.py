"""Invitations, removed members, the keys of walls, and how the server was last started."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("accounts", sa.Column("removed_utc", sa.BigInteger()))
    op.create_table(
        "invitations",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("digest", sa.Text(), nullable=False, unique=True),
        sa.Column("account_id", sa.Text(), sa.ForeignKey("accounts.id")),
        sa.Column("for_wall", sa.Boolean(), nullable=False),
        sa.Column("uses", sa.Integer(), nullable=False),
        sa.Column("used", sa.Integer(), nullable=False),
        sa.Column("made_utc", sa.BigInteger(), nullable=False),
        sa.Column("expires_utc", sa.BigInteger(), nullable=False),
    )
    op.create_table(
        "wall_keys", sa.Column("fingerprint", sa.Text(), primary_key=True), sa.Column("name", sa.Text(), nullable=False)
    )
    op.create_table(
        "last_start",
        sa.Column("ssh_line", sa.Text(), primary_key=True),
        sa.Column("members_only", sa.Boolean(), nullable=False),
        sa.Column("lists_keys", sa.Boolean(), nullable=False),
    )
