"""How a server is set up. `docs/limits.md` explains each limit."""

import shlex
from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path

from ratti_engine import Deck
from ratti_engine.deck_file import standard_deck
from ratti_values.addresses import WayIn, url_of


class StartupError(Exception):
    """Raised with one line that tells the operator what is wrong."""


@dataclass(frozen=True)
class Limits:
    connections: int = 1200
    visitors: int = 800  # the rest of the connections are for players who come back to a game
    per_address: int = 100  # 0 lifts every limit that goes by address
    connections_per_second: float = 5  # for each address, after a burst of `per_address`
    handshakes: int = 400
    login_seconds: float = 120  # a person may be checking the fingerprint, or typing a passphrase
    login_tries: int = 100  # an agent offers each of its keys in turn
    no_channel_seconds: float = 20
    channels: int = 4
    request_seconds: float = 10  # for a browser's request and its answer, and again for its `hello`
    request_bytes: int = 32_000  # all that a browser sends up to its `hello`
    message_bytes: int = 16_384  # from a page, once inflated
    messages_per_second: int = 100
    requests_per_visit: int = 5  # the page, its manifest, its icon, its socket, and one that a browser keeps ready
    idle_seconds: float = 3600
    bytes_per_second: int = 500_000
    keys_per_second: int = 100
    lines_per_second: int = 200
    paste_characters: int = 500
    columns: int = 400
    rows: int = 120
    skip_frames_bytes: int = 64_000
    output_bytes: int = 1_000_000
    slow_games: int = 20  # for each player, with tables that have no clock
    own_challenges: int = 20
    received_challenges: int = 100  # past `own_challenges`, only one from each player
    posted_challenges: int = 3
    tournament_players: int = 256
    tournament_games: int = 4000  # of an arena; each reading of the standings goes through them all
    own_tournaments: int = 3  # unfinished, for each host
    tournaments_a_day: int = 20  # for each host
    tournaments: int = 200  # unfinished, in all
    entered_tournaments: int = 5  # unfinished, for each player
    wrong_codes_per_minute: int = 10
    remarks_per_minute: int = 10
    challenges_at_once: int = 30
    challenges_per_minute: int = 4
    own_announced_per_hour: int = 3  # posted challenges that go to the chat, for each player
    announced_per_hour: int = 20  # the same, for all together
    games_at_once: int = 20
    games_per_second: float = 0.5
    accounts_per_minute: float = 6  # for each address, after twice `per_address`
    core_share: float = 0.02  # a player needs under 0.01
    core_burst_seconds: float = 0.75
    spare_core_share: float = 0.05  # for all the callers who want more, together
    address_core_share: float = 0.4
    bot_share: float = 0.1
    bot_burst_seconds: float = 60
    thinking_share: float = 0.03  # hints and reviews
    thinking_burst_seconds: float = 15

    @property
    def posted_per_address(self) -> int:
        return max(self.posted_challenges, self.per_address // 8)

    @property
    def watchers_per_address(self) -> int:
        return max(self.channels, self.per_address // 8)


@dataclass(frozen=True)
class Timing:
    """How long the server waits for things and keeps them, in seconds."""

    beat: float = 1
    node_timeout: float = 10
    grace: float = 300
    first_move: float = 60  # in public pairing; twice this in text mode, and for a browser in a tournament
    no_show_wait: float = 30  # after the second; it then doubles
    paired_last: float = 5  # how long others wait for someone better than a guest who is paired last
    series_break: float = 20  # between two live games
    arena_patience: float = 45  # for someone other than the last opponent
    arena_closes: float = 60  # before its end, or a tenth of its length if that is less
    swiss_patience: float = 600  # with paused and busy players, when the others cannot be paired
    longest_hold: float = 12 * 3600  # of a round, so that a Swiss whose host has gone home still ends
    host_line_shown: float = 120  # at tables; the lobby and the tournament's page and wall keep it
    tournament_lingers: float = 24 * 3600  # once finished: a guest can still return, and the host add a round
    unstarted_tournament_kept: float = 14 * 24 * 3600
    unplayed_game_kept: float = 24 * 3600
    bot_game_kept: float = 7 * 24 * 3600
    quiet_table_kept: float = 30 * 24 * 3600
    slow_challenge_kept: float = 14 * 24 * 3600
    live_challenge_kept: float = 24 * 3600
    news_kept: float = 90 * 24 * 3600
    outbox_gathers: float = 5  # before a first item goes, so that several go as one
    outbox_rests: float = 30  # between two messages to one phone, or to the chat
    first_retry: float = 5  # it then doubles; also the rate of requests that ntfy allows by default
    longest_retry: float = 900
    sending: float = 10  # for ntfy to answer
    tidy: float = 20
    keepalive: float = 30
    bot_pause: float = 0.6
    exhibition_pause: float = 2.5
    wall_lingers: float = 8  # on a result
    wall_patience: float = 30  # with a game in which nobody moves
    wall_stays: float = 60  # on a game that its viewer chose


def line_as(lobby_line: str, user: str, command: str = "") -> str:
    """Adds a user name and a command, either of which may be empty, to the line that leads to the lobby."""
    ssh, *options, host = lobby_line.split()
    words = [ssh, "-t" if command else "", *options, f"{shlex.quote(user)}@{host}" if user else host, command]
    return " ".join(filter(None, words))


def milliseconds(seconds: float) -> int:
    return int(seconds * 1000)


@dataclass(frozen=True)
class NtfyServer:
    url: str  # as players are shown it
    login: tuple[str, str] | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Config:
    data_dir: Path
    host_keys: Path
    host: str = "127.0.0.1"
    port: int = 2222
    database: str | None = field(default=None, repr=False)  # it may hold a password
    deck: Deck = field(default_factory=standard_deck)
    public_address: tuple[str, int | None] | None = None
    language: str = "en"
    allowed_keys: Path | None = None
    members_only: bool = False
    free_chat: bool = False
    exhibition: bool = True
    ntfy: NtfyServer | None = None
    announce: str | None = field(default=None, repr=False)  # an Apprise URL, which holds secrets
    workers: int = 1
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = None
    limits: Limits = Limits()
    timing: Timing = Timing()
    web_port: int | None = None
    web_url: str | None = None  # a scheme and a host, with no slash at the end
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()

    @property
    def public_host(self) -> str:
        if self.public_address:
            return self.public_address[0]
        return "localhost" if self.host in ("127.0.0.1", "0.0.0.0", "::") else self.host

    def ssh_line(self, command: str = "") -> str:
        host, port = self.public_host, (self.public_address and self.public_address[1]) or self.port
        ssh = "ssh -t" if command else "ssh"
        place = host if port == 22 else f"-p {port} {host}"
        return f"{ssh} {place} {command}".strip()

    def web_address(self, command: str = "") -> str | None:
        """Returns the URL that runs a command in a browser, or None while that door is shut."""
        if self.web_port is None:
            return None
        host, port = self.public_host.lower(), "" if self.web_port == 80 else f":{self.web_port}"
        return url_of(self.web_url or (f"http://[{host}]{port}" if ":" in host else f"http://{host}{port}"), command)

    def way_in(self, command: str = "", *, in_browser: bool = False) -> WayIn:
        return WayIn(self.ssh_line(command), self.web_address(command), in_browser)
