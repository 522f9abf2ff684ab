"""The tables. A change here needs a migration in `migrations/versions`.

Times named `*_at` are milliseconds of uptime (see `presence.beat`); `*_utc` are milliseconds since 1970.
"""

from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text

metadata = MetaData()

pulse = Table(
    "pulse",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("uptime", BigInteger, nullable=False),
    Column("beat_utc", BigInteger, nullable=False),
    Column("remark_count", BigInteger, nullable=False),
)

nodes = Table("nodes", metadata, Column("id", Text, primary_key=True), Column("seen_at", BigInteger, nullable=False))

accounts = Table(
    "accounts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),
    Column("settings", Text, nullable=False),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("rating", Integer, index=True),  # null until the first rated game
    Column("wins", Integer, nullable=False),
    Column("losses", Integer, nullable=False),
    Column("ties", Integer, nullable=False),
    Column("program", Boolean, nullable=False),
    Column("settled", Boolean, nullable=False, default=False),  # the rating is no longer provisional
    Column("unlisted", Boolean, nullable=False, default=False),  # by the operator, from the leaderboard
    Column("look", Text, nullable=False, index=True),  # see `names.Looks`
    Column("lower_look", Text, nullable=False, index=True),
    Index("ix_accounts_leaderboard", "settled", "rating"),
)

logins = Table(
    "logins",
    metadata,
    Column("fingerprint", Text, primary_key=True),
    Column("login", Text, primary_key=True),
    Column("account_id", Text, ForeignKey("accounts.id"), nullable=False, index=True),
)

link_codes = Table(
    "link_codes",
    metadata,
    Column("account_id", Text, ForeignKey("accounts.id"), primary_key=True),
    Column("digest", Text, nullable=False, unique=True),
    Column("expires_utc", BigInteger, nullable=False),
)

bans = Table("bans", metadata, Column("target", Text, primary_key=True))  # a key's fingerprint, or a network

visitors = Table(
    "visitors",
    metadata,
    Column("id", Text, primary_key=True),
    Column("node_id", Text, nullable=False),
    Column("player_id", Text, nullable=False),  # an account's id, or the digest of a guest's code
    Column("name", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("rating", Integer),  # null for a guest
    Column("fingerprint", Text),
    Column("address", Text, nullable=False),
    Column("rat", Text, nullable=False),
    Column("spin", Text, nullable=False),
    Column("watching", Boolean, nullable=False),
    Column("arrived_at", BigInteger, nullable=False),
    Column("waiting_at", BigInteger),
    Column("dismissal", Text),
    Column("provisional", Boolean, nullable=False, default=False),
    Column("text_mode", Boolean, nullable=False, default=False),
    Column("network", Text),  # what limits go by; null where the operator has lifted them
    Column("pairable_at", BigInteger),  # see `no_shows`
    Column("queue_rank", Integer, nullable=False, default=0),
)

invitations = Table(
    "invitations",
    metadata,
    Column("host_id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("challenged_id", Text),
    Column("seconds", Integer),
    Column("increment", Integer),
    Column("rated", Boolean, nullable=False),
    Column("watchable", Boolean, nullable=False),
)

# Beside `terms`, a game's row only summarises its log, so that lists need no replay.
games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("terms", Text, nullable=False),
    Column("status", Text, nullable=False),  # see `games.RUNNING`
    Column("watchable", Boolean, nullable=False),
    Column("started_at", BigInteger, nullable=False),
    Column("touched_at", BigInteger, nullable=False),
    Column("deadline_at", BigInteger),
    Column("length", Integer, nullable=False),
    Column("turn", Integer, nullable=False),
    Column("winner", Integer),
    Column("reason", Text),
    Column("ended_utc", BigInteger),
    Column("first_move_at", BigInteger),
    Column("unplayed_at", BigInteger, index=True),  # when it ended before both had moved
    Index("ix_games_status", "status", "touched_at"),
)

seats = Table(
    "seats",
    metadata,
    Column("game_id", Text, ForeignKey("games.id"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("player_id", Text),  # null for a bot, and once the account is deleted
    Column("name", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("rat", Text, nullable=False),
    Column("life", Integer, nullable=False),
    Column("holder_id", Text, index=True),  # the visitor who sits here
    Column("absent_at", BigInteger),
    Column("ended_utc", BigInteger),
    Column("wants_rematch", Boolean, nullable=False),
    Column("rating_before", Integer),
    Column("rating_after", Integer),
    Column("first_move_ms", Integer),  # the time allowed for it, in public pairing
    Index("ix_seats_player", "player_id", "ended_utc"),
)

# A seat given by public pairing. It is forgotten when its game ends with a result, or a day after a void.
pairings = Table(
    "pairings",
    metadata,
    Column("game_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("player_id", Text, nullable=False, index=True),
    Column("opponent_id", Text, nullable=False),
    Column("network", Text, index=True),
    Column("voided_at", BigInteger),
    Column("at_fault", Boolean, nullable=False, default=False),
)

entries = Table(
    "entries",
    metadata,
    Column("game_id", Text, ForeignKey("games.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
)

remarks = Table(
    "remarks",
    metadata,
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("room", Text, nullable=False),
    Column("player_id", Text, nullable=False),
    Column("speaker", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("typed", Boolean, nullable=False),
    Column("said_at", BigInteger, nullable=False),
)
