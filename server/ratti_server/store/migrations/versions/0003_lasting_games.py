"""Slow games, lasting challenges, news and blocks. Stored games keep their terms."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_GRACE_MS, _BOT_GAME_KEPT_MS = 5 * 60 * 1000, 7 * 24 * 3600 * 1000


def upgrade() -> None:
    _upgrade_games()
    _upgrade_visitors()
    op.drop_table("invitations")  # each belonged to a connection, and ended with it
    op.create_table(
        "challenges",
        sa.Column("code", sa.Text(), primary_key=True),
        sa.Column("host_id", sa.Text(), nullable=False, index=True),
        sa.Column("host_name", sa.Text(), nullable=False),
        sa.Column("host_kind", sa.Text(), nullable=False),
        sa.Column("visitor_id", sa.Text()),
        sa.Column("network", sa.Text(), index=True),
        sa.Column("target_id", sa.Text(), index=True),
        sa.Column("target_name", sa.Text()),
        sa.Column("posted", sa.Boolean(), nullable=False),
        sa.Column("seconds", sa.Integer()),
        sa.Column("increment", sa.Integer()),
        sa.Column("per_move", sa.Boolean(), nullable=False),
        sa.Column("rated", sa.Boolean(), nullable=False),
        sa.Column("watchable", sa.Boolean(), nullable=False),
        sa.Column("rematch_of", sa.Text()),
        sa.Column("made_at", sa.BigInteger(), nullable=False),
        sa.Column("expires_at", sa.BigInteger(), nullable=False, index=True),
        sa.Index("ix_challenges_posted", "posted", "made_at"),
    )
    op.create_table(
        "news",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("player_id", sa.Text(), nullable=False, index=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("other_id", sa.Text(), index=True),
        sa.Column("other_name", sa.Text(), nullable=False),
        sa.Column("made_at", sa.BigInteger(), nullable=False, index=True),
        sa.Column("game_id", sa.Text()),
        sa.Column("code", sa.Text()),
        sa.Column("reason", sa.Text()),
        sa.Column("rating_before", sa.Integer()),
        sa.Column("rating_after", sa.Integer()),
    )
    op.create_table(
        "blocks",
        sa.Column("account_id", sa.Text(), primary_key=True),
        sa.Column("blocked_id", sa.Text(), primary_key=True, index=True),
    )


def _upgrade_games() -> None:
    op.add_column("games", sa.Column("absence", sa.Text(), nullable=False, server_default="forfeits"))
    op.add_column("games", sa.Column("absence_ms", sa.BigInteger(), nullable=False, server_default=str(_GRACE_MS)))
    op.add_column("games", sa.Column("days", sa.Integer()))
    op.add_column("games", sa.Column("to_act", sa.Integer()))
    op.add_column("games", sa.Column("due_at", sa.BigInteger()))
    op.execute(
        f"UPDATE games SET absence = 'pauses', absence_ms = {_BOT_GAME_KEPT_MS} "
        "WHERE id IN (SELECT game_id FROM seats WHERE kind = 'bot')"
    )
    # So the referee reads each one's log at once, and fills in who must act and when it is really due.
    op.execute("UPDATE games SET due_at = 0 WHERE reason IS NULL")
    op.create_index("ix_games_due_at", "games", ["due_at"])
    op.create_index("ix_games_listed", "games", ["status", "started_at"])
    op.add_column("seats", sa.Column("seen", sa.Integer()))
    op.drop_column("seats", "wants_rematch")  # a rematch is a challenge


def _upgrade_visitors() -> None:
    """Any rows are those of a killed server, and stay until their seats have been given up."""
    op.drop_column("visitors", "rating")
    op.drop_column("visitors", "provisional")
    for flag in ("can_play", "seated"):
        op.add_column("visitors", sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("visitors", sa.Column("watched_game", sa.Text()))
    op.add_column("visitors", sa.Column("activity", sa.Integer(), nullable=False, server_default="1"))
    for column in ("node_id", "player_id", "name", "waiting_at", "watched_game"):
        op.create_index(f"ix_visitors_{column}", "visitors", [column])
    op.create_index("ix_visitors_listed", "visitors", ["activity", "arrived_at"])
