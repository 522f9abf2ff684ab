"""Reads one line of the protocol for programs."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, NamedTuple

from ratti_engine import Action, fields
from ratti_engine.actions import parse_action
from ratti_engine.bots import LEVELS
from ratti_engine.errors import InvalidData, Refusal, quoted
from ratti_engine.record import TimeControl
from ratti_engine.series import read_length
from ratti_tui.text.console import LONGEST_LINE
from ratti_values.terms import DEFAULT_CLOCK, SLOW_DAYS, Terms, slow_clock
from ratti_values.tournaments import (
    CORRECTIONS,
    DEFAULT_PAUSES,
    LONGEST_PAUSE,
    MOST_MINUTES,
    MOST_ROUNDS,
    Deed,
    Format,
    Outcome,
    Plan,
)

LONGEST_NAME = 100  # of a player, a code or a game
MOST_PING_ID = 2**53 - 1  # the last whole number that every reader of JSON holds exactly
MOST_SECONDS, MOST_INCREMENT = 3 * 3600, 180


class PlayNow(NamedTuple):
    bot: str | None


class Move(NamedTuple):
    game: str | None
    seq: int
    action: Action


class Resign(NamedTuple):
    game: str | None


class Tie(NamedTuple):
    game: str | None
    seq: int | None
    only_accepts: bool


class Open(NamedTuple):
    game: str


class MakeChallenge(NamedTuple):
    terms: Terms
    to: str | None
    posted: bool


class Accept(NamedTuple):
    code: str


class Decline(NamedTuple):
    code: str


class Withdraw(NamedTuple):
    code: str


class Mine:
    """Asks for the player's games and challenges."""


class Ping(NamedTuple):
    id: int | None


class Follow:
    """Asks to be sent every game of the player's that waits, now and from now on."""


class LeaveQueue:
    """Takes back a `play` that has found no opponent yet."""


class Watch(NamedTuple):
    game: str


class Unwatch:
    """Stops watching."""


class Standings(NamedTuple):
    code: str


class HostTournament(NamedTuple):
    plan: Plan


class AtTournament(NamedTuple):
    deed: Deed
    code: str


class SendLine(NamedTuple):
    code: str
    text: str


class Remove(NamedTuple):
    code: str
    name: str


class Correct(NamedTuple):
    code: str
    game: str
    result: Outcome


GameRequest = PlayNow | LeaveQueue | Move | Resign | Tie | Open | Follow
ChallengeRequest = MakeChallenge | Accept | Decline | Withdraw
TournamentRequest = HostTournament | AtTournament | Standings | SendLine | Remove | Correct
Request = Ping | Mine | Watch | Unwatch | GameRequest | ChallengeRequest | TournamentRequest


def parse_line(line: str | None) -> Request:
    if line is None:
        raise Refusal("That line is longer than {count} bytes, so it was ignored.", code="too_long", count=LONGEST_LINE)
    try:
        data = fields.parse_json(line)
    except InvalidData as error:
        error.code = "bad_json"
        raise
    try:
        return _request(fields.mapping(data, "the line", required=("type",)))
    except InvalidData as error:
        error.code = "bad_request"
        raise


def _request(data: Mapping[str, Any]) -> Request:
    match data["type"]:
        case "ping":
            return Ping(None if data.get("id") is None else fields.integer(data["id"], "id", 0, MOST_PING_ID))
        case "follow":
            return Follow()
        case "leave_queue":
            return LeaveQueue()
        case "play":
            return PlayNow(None if data.get("bot") is None else _level(data["bot"]))
        case "move":
            fields.mapping(data, "move", required=("seq", "action"))
            return Move(_game(data), _seq(data), parse_action(data["action"]))
        case "resign":
            return Resign(_game(data))
        case "offer_tie" | "accept_tie" as kind:
            return Tie(_game(data), None if data.get("seq") is None else _seq(data), only_accepts=kind == "accept_tie")
        case "open":
            return Open(_name(data, "game"))
        case "watch":
            return Watch(_name(data, "game"))
        case "unwatch":
            return Unwatch()
        case "challenge":
            best_of = 1 if data.get("best_of") is None else read_length(data["best_of"])
            terms = Terms(_clock(data), _flag(data, "rated", False), _flag(data, "watchable", True), best_of)
            return MakeChallenge(
                terms, None if data.get("to") is None else _name(data, "to"), _flag(data, "posted", False)
            )
        case "accept":
            return Accept(_name(data, "code"))
        case "decline":
            return Decline(_name(data, "code"))
        case "withdraw":
            return Withdraw(_name(data, "code"))
        case "mine":
            return Mine()
        case "host":
            return HostTournament(_plan(data))
        case deed if deed in tuple(Deed):
            return AtTournament(Deed(deed), _name(data, "code"))
        case "standings":
            return Standings(_name(data, "code"))
        case "send_line":
            fields.mapping(data, "send_line", required=("text",))
            return SendLine(_name(data, "code"), fields.text(data["text"], "text", LONGEST_LINE))
        case "remove":
            return Remove(_name(data, "code"), _name(data, "name"))
        case "correct":
            result = Outcome(fields.one_of(data.get("result"), "result", CORRECTIONS))
            return Correct(_name(data, "code"), _name(data, "game"), result)
    raise Refusal("There is no request of type {type}.", code="unknown_type", type=quoted(data["type"]))


def _name(data: Mapping[str, Any], key: str) -> str:
    return fields.text(fields.mapping(data, data["type"], required=(key,))[key], key, LONGEST_NAME)


def _game(data: Mapping[str, Any]) -> str | None:
    return None if data.get("game") is None else _name(data, "game")


def _seq(data: Mapping[str, Any]) -> int:
    return fields.integer(data["seq"], "seq", 0, 10**9)


def _flag(data: Mapping[str, Any], key: str, default: bool) -> bool:
    return default if data.get(key) is None else fields.flag(data[key], key)


def _clock(data: Mapping[str, Any]) -> TimeControl | None:
    days, clock = data.get("days"), data.get("clock")
    if days is not None:
        if clock is not None:
            raise InvalidData("A challenge has days or a clock, but not both.")
        return slow_clock(_days(days))
    if clock is None:
        return None if "clock" in data else DEFAULT_CLOCK
    return _live_clock(clock)


def _days(days: object) -> int:
    if type(days) is not int or days not in SLOW_DAYS:
        raise InvalidData("A slow game has 1, 3 or 7 days a move, not {value}.", value=quoted(days))
    return days


def _live_clock(clock: object) -> TimeControl:
    seconds, increment = fields.sequence(clock, "clock", 2, 2)
    return TimeControl(
        fields.integer(seconds, "clock[0]", 1, MOST_SECONDS), fields.integer(increment, "clock[1]", 0, MOST_INCREMENT)
    )


def _level(value: object) -> str:
    """Reads a bot's level. A rung may be given as a number."""
    return fields.one_of(str(value) if type(value) is int and 0 <= value < 100 else value, "bot", LEVELS)


def _plan(data: Mapping[str, Any]) -> Plan:
    kind = fields.choice(data.get("format", Format.SWISS), "format", Format)
    return replace(
        _slow_plan(data) if kind is Format.SLOW else _live_plan(data, kind),
        name="" if data.get("name") is None else _name(data, "name"),
        rated=_flag(data, "rated", False),
        public=_flag(data, "public", False),
        programs=_flag(data, "programs", True),
        starts_utc=None if data.get("starts") is None else _utc(_name(data, "starts")),
    )


def _slow_plan(data: Mapping[str, Any]) -> Plan:
    if data.get("clock") is not None:
        raise InvalidData("A slow tournament has days, and no clock.")
    return Plan.slow() if data.get("days") is None else Plan.slow(_days(data["days"]))


def _live_plan(data: Mapping[str, Any], kind: Format) -> Plan:
    if data.get("days") is not None or data.get("clock", ()) is None:
        raise InvalidData("A tournament needs a live clock, such as [300, 5], unless its format is slow.")
    usual = Plan()
    return Plan(
        format=kind,
        rounds=_number(data, "rounds", 1, MOST_ROUNDS, usual.rounds),
        minutes=_number(data, "minutes", 1, MOST_MINUTES, usual.minutes),
        clock=_live_clock(data["clock"]) if "clock" in data else usual.clock,
        pause=_number(data, "pause", 0, LONGEST_PAUSE, DEFAULT_PAUSES[kind]),
    )


def _number(data: Mapping[str, Any], key: str, low: int, high: int, default: int) -> int:
    return default if data.get(key) is None else fields.integer(data[key], key, low, high)


def _utc(text: str) -> int:
    try:
        moment = datetime.fromisoformat(text)
        return int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() * 1000)
    except (ValueError, OverflowError):
        raise InvalidData("{place} must be a time, such as 2027-01-31T20:30:00Z.", place="starts") from None
