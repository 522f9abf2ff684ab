"""Who is on a server, and what they are playing."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from ratti_engine.events import Reason
from ratti_engine.record import Player, PlayerKind

from .seasons import Season
from .terms import Challenge
from .tournaments import Listed


class Activity(IntEnum):
    """What a visitor is doing, in the order that the lobby lists people. The numbers are stored."""

    WAITING = 0
    LOBBY = 1
    PLAYING = 2
    WATCHING = 3
    WALL = 4  # a screen, and not a person


@dataclass(frozen=True, slots=True)
class Person:
    name: str
    kind: PlayerKind
    rating: int | None  # None for a guest
    activity: Activity
    provisional: bool = False


@dataclass(frozen=True, slots=True)
class GameSummary:
    id: str
    players: tuple[Player, Player]
    life: tuple[int, int]
    turn: int
    watchable: bool
    winner: int | None = None
    reason: Reason | None = None
    ended_utc: int | None = None  # milliseconds since 1970


@dataclass(frozen=True, slots=True)
class Club:
    """What the operator has said of this server. All of it is optional."""

    name: str = ""
    notice: str = ""
    time_zone: str = "UTC"  # a name in the IANA database


@dataclass(frozen=True, eq=False)
class Overview:
    """What the lobby shows: one page of each list. Everyone gets the same object, so it is put into words once."""

    people: tuple[Person, ...] = ()
    games: tuple[GameSummary, ...] = ()
    results: tuple[GameSummary, ...] = ()
    posted: tuple[Challenge, ...] = ()
    people_count: int = 0
    game_count: int = 0
    leaders: tuple[Person, ...] = ()
    tournaments: tuple[Listed, ...] = ()  # public and unfinished
    club: Club = Club()
    season: Season | None = None  # today's, with the top of its table


@dataclass(frozen=True, slots=True)
class MyGame:
    """An unfinished game against a person."""

    id: str
    opponent: str
    my_move: bool
    seconds_left: int | None  # for whoever must move; None without a clock
    turn: int
    waits: bool  # see `Terms.waits`
    tournament: str | None = None  # its code


class NewsKind(StrEnum):
    WON = "won"
    LOST = "lost"
    TIED = "tied"
    VOID = "void"
    WON_BY_FORFEIT = "won_by_forfeit"  # a void game, in its tournament
    LOST_BY_FORFEIT = "lost_by_forfeit"
    CHALLENGED = "challenged"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    EXPIRED = "expired"
    SERIES_ABANDONED = "series_abandoned"
    PLACE_LOST = "place_lost"  # in a tournament
    SAID = "said"  # a stock phrase
    TYPED = "typed"


TALK = (NewsKind.SAID, NewsKind.TYPED)


@dataclass(frozen=True, slots=True)
class News:
    """Something that a player did not see happen."""

    kind: NewsKind
    name: str  # the other player's
    game_id: str | None = None
    code: str | None = None  # a challenge's, or a tournament's
    reason: Reason | None = None
    rating_before: int | None = None
    rating_after: int | None = None
    text: str | None = None  # what was said
