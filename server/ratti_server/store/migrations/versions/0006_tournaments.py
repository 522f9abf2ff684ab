"""Tournaments, their entrants and their pairings."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("games", sa.Column("tournament", sa.Text()))
    op.create_table(
        "tournaments",
        sa.Column("code", sa.Text(), primary_key=True),
        sa.Column("host_id", sa.Text(), index=True),
        sa.Column("host_name", sa.Text(), nullable=False),
        sa.Column("network", sa.Text()),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("format", sa.Text(), nullable=False),
        sa.Column("rounds", sa.Integer(), nullable=False),
        sa.Column("minutes", sa.Integer(), nullable=False),
        sa.Column("seconds", sa.Integer(), nullable=False),
        sa.Column("increment", sa.Integer(), nullable=False),
        sa.Column("rated", sa.Boolean(), nullable=False),
        sa.Column("public", sa.Boolean(), nullable=False),
        sa.Column("programs", sa.Boolean(), nullable=False),
        sa.Column("pause", sa.Integer(), nullable=False),
        sa.Column("starts_utc", sa.BigInteger()),
        sa.Column("made_utc", sa.BigInteger(), nullable=False),
        sa.Column("stage", sa.Text(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("started_at", sa.BigInteger(), nullable=False),
        sa.Column("ending", sa.Text()),
        sa.Column("ended_utc", sa.BigInteger()),
        sa.Column("reserve", sa.Text()),
    )
    op.create_index("ix_tournaments_stage", "tournaments", ["stage", "ended_utc"])
    op.create_table(
        "entrants",
        sa.Column("code", sa.Text(), sa.ForeignKey("tournaments.code"), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("player_id", sa.Text(), index=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("visitor_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("rat", sa.Text(), nullable=False),
        sa.Column("spin", sa.Text(), nullable=False),
        sa.Column("text_mode", sa.Boolean(), nullable=False),
        sa.Column("network", sa.Text()),
        sa.Column("attendance", sa.Text(), nullable=False),
        sa.Column("rank", sa.Integer()),
    )
    op.create_table(
        "bouts",
        sa.Column("code", sa.Text(), sa.ForeignKey("tournaments.code"), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("first", sa.Integer(), nullable=False),
        sa.Column("second", sa.Integer()),
        sa.Column("game_id", sa.Text(), index=True),
        sa.Column("outcome", sa.Text()),
        sa.Column("correction", sa.Text()),
        sa.Column("ended_at", sa.BigInteger()),
    )
    op.create_index("ix_bouts_outcome", "bouts", ["code", "outcome"])
