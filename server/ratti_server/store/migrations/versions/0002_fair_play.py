"""Look-alike names, settled ratings, first moves and no-shows."""

import sqlalchemy as sa
from alembic import op

from ratti_server.store.names import looks_of

revision = "0002"
down_revision = "0001"

# Ten rated games of at least ten turns, against three accounts or all the other rated ones.
_SETTLE = """
UPDATE accounts SET settled = TRUE WHERE id IN (
    SELECT mine.player_id
    FROM seats AS mine
    JOIN seats AS theirs ON theirs.game_id = mine.game_id AND theirs.seat <> mine.seat
    JOIN games ON games.id = mine.game_id
    WHERE mine.rating_after IS NOT NULL AND games.turn >= 10
    GROUP BY mine.player_id
    HAVING count(*) >= 10 AND count(DISTINCT theirs.player_id) >= :opponents
)
"""


def upgrade() -> None:
    for table, flag in (
        ("accounts", "settled"),
        ("accounts", "unlisted"),
        ("visitors", "provisional"),
        ("visitors", "text_mode"),
    ):
        op.add_column(table, sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false()))
    for look in ("look", "lower_look"):
        op.add_column("accounts", sa.Column(look, sa.Text(), nullable=False, server_default=""))
        op.create_index(f"ix_accounts_{look}", "accounts", [look])
    op.create_index("ix_accounts_leaderboard", "accounts", ["settled", "rating"])
    op.add_column("visitors", sa.Column("network", sa.Text()))
    op.add_column("visitors", sa.Column("pairable_at", sa.BigInteger()))
    op.add_column("visitors", sa.Column("queue_rank", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("games", sa.Column("first_move_at", sa.BigInteger()))
    op.add_column("games", sa.Column("unplayed_at", sa.BigInteger()))
    op.create_index("ix_games_unplayed_at", "games", ["unplayed_at"])
    op.add_column("seats", sa.Column("first_move_ms", sa.Integer()))
    op.create_table(
        "pairings",
        sa.Column("game_id", sa.Text(), primary_key=True),
        sa.Column("seat", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("player_id", sa.Text(), nullable=False, index=True),
        sa.Column("opponent_id", sa.Text(), nullable=False),
        sa.Column("network", sa.Text(), index=True),
        sa.Column("voided_at", sa.BigInteger()),
        sa.Column("at_fault", sa.Boolean(), nullable=False),
    )

    connection = op.get_bind()
    named = connection.execute(sa.text("SELECT id, name FROM accounts")).all()
    if rows := [{"id": account_id, **looks_of(name)._asdict()} for account_id, name in named]:
        connection.execute(
            sa.text("UPDATE accounts SET look = :as_written, lower_look = :in_lower_case WHERE id = :id"), rows
        )
    rated = connection.execute(sa.text("SELECT count(rating) FROM accounts")).scalar_one()
    connection.execute(sa.text(_SETTLE), {"opponents": min(3, rated - 1)})
