"""The tables. A change here needs a migration in `migrations/versions`.

Times named `*_at` are milliseconds of uptime (see `club/nodes.py`); `*_utc` are milliseconds since 1970.
"""

from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text, false

from ratti_engine.events import Reason
from ratti_engine.record import PlayerKind
from ratti_values.lobby import Activity, NewsKind
from ratti_values.tournaments import Attendance, Ending, Format, Outcome, Stage

from .kinds import Absence, Dismissal, Occasion, Status, StoredTerms, stored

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

# A row for each field of `Club` that the operator has set.
club_settings = Table(
    "club_settings", metadata, Column("name", Text, primary_key=True), Column("value", Text, nullable=False)
)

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
    Column("removed_utc", BigInteger),  # when the operator ended its membership
    Column("invited_utc", BigInteger),  # when an invitation let its browsers past --allowed-keys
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

invitations = Table(
    "invitations",
    metadata,
    Column("id", Text, primary_key=True),  # no secret: the operator revokes by it
    Column("digest", Text, nullable=False, unique=True),
    Column("account_id", Text, ForeignKey("accounts.id")),  # the one that gets the key, in place of a new one
    Column("for_wall", Boolean, nullable=False),
    Column("uses", Integer, nullable=False),
    Column("used", Integer, nullable=False),
    Column("made_utc", BigInteger, nullable=False),
    Column("expires_utc", BigInteger, nullable=False),
)

# The keys that may only watch, on a server for members.
wall_keys = Table(
    "wall_keys", metadata, Column("fingerprint", Text, primary_key=True), Column("name", Text, nullable=False)
)

# One row, for the operator's commands, which are not given the server's options.
last_start = Table(
    "last_start",
    metadata,
    Column("ssh_line", Text, primary_key=True),
    Column("members_only", Boolean, nullable=False),
    Column("lists_keys", Boolean, nullable=False),
    Column("web_url", Text),
)

bans = Table("bans", metadata, Column("target", Text, primary_key=True))  # a key's fingerprint, or a network

blocks = Table(
    "blocks",
    metadata,
    Column("account_id", Text, primary_key=True),
    Column("blocked_id", Text, primary_key=True, index=True),
)

# One for each caller who is in the lobby.
visitors = Table(
    "visitors",
    metadata,
    Column("id", Text, primary_key=True),
    Column("node_id", Text, nullable=False, index=True),
    Column("player_id", Text, nullable=False, index=True),  # an account's id, or the digest of a guest's code
    Column("name", Text, nullable=False, index=True),
    Column("kind", stored(PlayerKind), nullable=False),
    Column("fingerprint", Text),
    Column("address", Text, nullable=False),
    Column("rat", Text, nullable=False),
    Column("spin", Text, nullable=False),
    Column("watching", Boolean, nullable=False),
    Column("arrived_at", BigInteger, nullable=False),
    Column("waiting_at", BigInteger, index=True),
    Column("dismissal", stored(Dismissal)),
    Column("text_mode", Boolean, nullable=False),
    Column("network", Text),  # what limits go by; null where the operator has lifted them
    Column("pairable_at", BigInteger),  # see `club/games/no_shows.py`
    Column("queue_rank", Integer, nullable=False),
    Column("can_play", Boolean, nullable=False),  # false for the `watch` command
    Column("seated", Boolean, nullable=False),
    Column("watched_game", Text, index=True),
    Column("activity", stored(Activity), nullable=False),
    Index("ix_visitors_listed", "activity", "arrived_at"),
)

challenges = Table(
    "challenges",
    metadata,
    Column("code", Text, primary_key=True),
    Column("host_id", Text, nullable=False, index=True),
    Column("host_name", Text, nullable=False),
    Column("host_kind", stored(PlayerKind), nullable=False),
    Column("visitor_id", Text),  # the connection that made it, which may be long gone
    Column("network", Text, index=True),  # only of a posted one
    Column("target_id", Text, index=True),
    Column("target_name", Text),
    Column("posted", Boolean, nullable=False),
    Column("terms", StoredTerms),
    Column("per_move", Boolean, nullable=False),  # repeats the terms, for queries
    Column("rematch_of", Text),
    Column("made_at", BigInteger, nullable=False),
    Column("expires_at", BigInteger, nullable=False, index=True),
    Index("ix_challenges_posted", "posted", "made_at"),
)

# What a player has yet to be told.
news = Table(
    "news",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True),
    Column("kind", stored(NewsKind), nullable=False),
    Column("other_id", Text, index=True),
    Column("other_name", Text, nullable=False),
    Column("made_at", BigInteger, nullable=False, index=True),
    Column("game_id", Text),
    Column("code", Text),
    Column("reason", stored(Reason)),
    Column("rating_before", Integer),
    Column("rating_after", Integer),
    Column("text", Text),  # what the other player said
)

# The accounts that have switched nudges on.
phones = Table(
    "phones",
    metadata,
    Column("account_id", Text, primary_key=True),
    Column("ntfy_topic", Text, nullable=False),
    Column("language", Text, nullable=False),  # for a player whose settings name none
    Column("rests_until", BigInteger, nullable=False),  # an uptime
)

# What has yet to be sent. An item holds no text: that is written as it is sent, from what is true then.
outbox = Table(
    "outbox",
    metadata,
    Column("id", Text, primary_key=True),
    Column("account_id", Text, index=True),  # null for the club's chat
    Column("occasion", stored(Occasion), nullable=False),
    Column("about", Text, nullable=False, index=True),  # a game's id, or the code of a challenge or a tournament
    Column("made_at", BigInteger, nullable=False),
    Column("due_at", BigInteger, nullable=False, index=True),
    Column("due_utc", BigInteger, nullable=False),  # it waits for both, since a start time does not go by uptime
    Column("expires_at", BigInteger, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("retry_at", BigInteger, nullable=False),
    Column("node_id", Text),  # the one that is sending it
)

progress = Table(
    "progress",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("body", Text, nullable=False),  # the same JSON as at home
    Column("expires_at", BigInteger, index=True),  # a guest's
)

daily_solves = Table(
    "daily_solves",
    metadata,
    Column("day", Text, primary_key=True),  # such as 2027-01-31
    Column("account_id", Text, primary_key=True, index=True),
    Column("first_try", Boolean, nullable=False),
    Column("solved_utc", BigInteger, nullable=False),
)

# Beside its setup and its terms, a game's row only summarises its log, so that lists need no replay.
games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("setup", Text, nullable=False),  # the deck and the deal, as in a record
    Column("terms", StoredTerms),  # `watchable` and `days` repeat them, for queries
    Column("status", stored(Status), nullable=False),
    Column("watchable", Boolean, nullable=False),
    Column("started_at", BigInteger, nullable=False),
    Column("touched_at", BigInteger, nullable=False),
    Column("deadline_at", BigInteger),  # when the running clock runs out
    Column("length", Integer, nullable=False),
    Column("turn", Integer, nullable=False),
    Column("winner", Integer),
    Column("reason", stored(Reason)),
    Column("ended_utc", BigInteger, index=True),
    Column("first_move_at", BigInteger),
    Column("unplayed_at", BigInteger, index=True),  # when it ended before both had moved
    Column("absence", stored(Absence), nullable=False),
    Column("absence_ms", BigInteger, nullable=False),
    Column("days", Integer),  # for each move of a slow game
    Column("to_act", Integer),
    Column("due_at", BigInteger, index=True),  # when the first of all its limits passes
    Column("follows", Text),  # the game before it in a series
    Column("break_at", BigInteger, index=True),  # set while the next game of its series has yet to start
    Column("tournament", Text),  # its code
    Column("forfeited_by", Integer),  # the seat that loses a void game in its tournament's standings
    Index("ix_games_status", "status", "touched_at"),
    Index("ix_games_listed", "status", "started_at"),
)

seats = Table(
    "seats",
    metadata,
    Column("game_id", Text, ForeignKey("games.id"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("player_id", Text),  # null for a bot, and once the account is deleted
    Column("name", Text, nullable=False, index=True),
    Column("kind", stored(PlayerKind), nullable=False),
    Column("rat", Text, nullable=False),
    Column("life", Integer, nullable=False),
    Column("holder_id", Text, index=True),  # the visitor who sits here
    Column("absent_at", BigInteger),
    Column("ended_utc", BigInteger),
    Column("rating_before", Integer),
    Column("rating_after", Integer),
    Column("first_move_ms", Integer),  # the time allowed for it, in public pairing and tournaments
    Column("seen", Integer),  # the length of the log when its player last got up
    Column("goes_on", Boolean),  # during that break: ready for the next game, or has left the series
    Column("last_holder_id", Text),  # who got up during that break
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
    Column("room", Text, nullable=False, index=True),
    Column("player_id", Text, nullable=False),
    Column("speaker", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("typed", Boolean, nullable=False),
    Column("said_at", BigInteger, nullable=False),
    Column("step", Integer),  # in a game that waits, the length of its log; such a remark is kept for the opponent
    Index("ix_remarks_age", "step", "said_at"),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("code", Text, primary_key=True),
    Column("host_id", Text, index=True),  # null once the account is deleted
    Column("host_name", Text, nullable=False),
    Column("network", Text),  # the host's, until it finishes
    Column("name", Text, nullable=False),
    Column("format", stored(Format), nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("minutes", Integer, nullable=False),
    Column("seconds", Integer, nullable=False),
    Column("increment", Integer, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("programs", Boolean, nullable=False),
    Column("pause", Integer, nullable=False),
    Column("starts_utc", BigInteger),
    Column("made_utc", BigInteger, nullable=False),
    Column("stage", stored(Stage), nullable=False),
    Column("round", Integer, nullable=False),  # the latest of a Swiss to be paired
    Column("started_at", BigInteger, nullable=False),  # or was opened again, for an added round
    Column("ending", stored(Ending)),
    Column("ended_utc", BigInteger),
    Column("reserve", Text),  # see `tournaments/swiss.py`
    Column("plain_tie_breaks", Boolean, nullable=False, server_default=false()),  # see `tournaments/tie_breaks.py`
    Column("held_at", BigInteger),  # while its next round, or its start, waits for the host
    Column("released_at", BigInteger),  # when the host last called for a round
    Column("host_line", Text, nullable=False, server_default=""),
    Column("host_line_at", BigInteger, nullable=False, server_default="0"),
    Index("ix_tournaments_stage", "stage", "ended_utc"),
)

entrants = Table(
    "entrants",
    metadata,
    Column("code", Text, ForeignKey("tournaments.code"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("player_id", Text, index=True),  # null once the account is deleted
    Column("name", Text, nullable=False, index=True),
    Column("visitor_id", Text, nullable=False),  # the connection that entered, which may be long gone
    Column("kind", stored(PlayerKind), nullable=False),
    Column("rat", Text, nullable=False),
    Column("spin", Text, nullable=False),
    Column("text_mode", Boolean, nullable=False),
    Column("network", Text),  # until it finishes
    Column("attendance", stored(Attendance), nullable=False),
    Column("rank", Integer),  # once it has finished, so that a profile needs no standings
)

# A tournament's pairings, in order. Its standings are worked out from these alone.
bouts = Table(
    "bouts",
    metadata,
    Column("code", Text, ForeignKey("tournaments.code"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("round", Integer, nullable=False),
    Column("first", Integer, nullable=False),  # entrants' numbers; a bye has no second
    Column("second", Integer),
    Column("game_id", Text, index=True),
    Column("outcome", stored(Outcome)),
    Column("correction", stored(Outcome)),
    Column("ended_at", BigInteger),
    Index("ix_bouts_outcome", "code", "outcome"),
)

# A season's table is worked out from the games and tournaments that ended in it.
seasons = Table(
    "seasons",
    metadata,
    Column("name_key", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("first_day", Text, nullable=False),  # such as 2027-01-31
    Column("last_day", Text, nullable=False),
)
