"""A game as it is kept: its deal, and a numbered log. `docs/formats.md` describes the JSON."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from typing import Any

from . import fields
from .actions import Action, parse_action
from .cards import Cards, Spin
from .deck import MOST_CARDS, Deck, read_flips
from .errors import InvalidData, MalformedAction
from .game import Game
from .rats import LADDER_RATS, RATS, other_rat
from .series import Series
from .text import clean

FORMAT = "ratti-record"
VERSION = 3
FIRST_VERSION = 1  # a record is written in the oldest version that can hold it
MOST_BYTES = 50_000_000  # without the stall rule a game has no end, and what is saved must open again
MOST_ENTRIES = 500_000
LONGEST_NAME = 24  # a name, and the mark that tells two of them apart
LONGEST_BOT_LABEL = 200
_LONGEST_GAME_MS = 10**13


class PlayerKind(StrEnum):
    PERSON = "person"
    GUEST = "guest"
    PROGRAM = "program"
    BOT = "bot"  # its name is its level, unless it is an own bot


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    rat: str
    kind: PlayerKind = PlayerKind.PERSON


def with_different_rats(earlier: Player, later: Player) -> tuple[Player, Player]:
    """Lends the later player another rat if both have the same. A bot of the ladder always keeps its own."""
    if later.kind is PlayerKind.BOT and later.name in LADDER_RATS:
        return replace(earlier, rat=other_rat(earlier.rat, later.rat)), later
    return earlier, replace(later, rat=other_rat(later.rat, earlier.rat))


@dataclass(frozen=True, slots=True)
class TimeControl:
    seconds: int
    increment: int  # seconds gained with each turn
    per_move: bool = False  # every action has all the `seconds`, and none are saved up

    def as_json(self) -> dict[str, int]:
        times = {"seconds": self.seconds, "increment": self.increment}
        return {**times, "per_move": True} if self.per_move else times


@dataclass(frozen=True, slots=True)
class Setup:
    players: tuple[Player, Player]
    deck: Deck
    deal: Mapping[str, Any]  # a position, secrets and all
    clock: TimeControl | None = None
    rated: bool = False
    series: Series | None = None  # as it stood before this game
    own_bot: str | None = None  # the label of the own bot that plays, which is only ever compared and shown

    @classmethod
    def dealt(
        cls,
        players: tuple[Player, Player],
        spins: tuple[Spin, Spin],
        deck: Deck,
        *,
        stall_rule: bool,
        seed: int | None = None,
        clock: TimeControl | None = None,
        rated: bool = False,
        series: Series | None = None,
    ) -> "Setup":
        game = Game.new(seed, deck=deck, spins=spins, stall_rule=stall_rule)
        return cls(with_different_rats(*players), deck, game.position(), clock, rated, series)

    @property
    def spins(self) -> tuple[Spin, Spin]:
        """The way each robot spun at the deal."""
        first, second = (Spin(robot["spin"]) for robot in self.deal["robots"])
        return first, second

    @property
    def best_of(self) -> int:
        return self.series.best_of if self.series else 1

    def seats_own_bot(self, seat: int) -> bool:
        """Whether that seat may be an own bot's. It is a bot against a person, and a program in the lab."""
        return bool(self.own_bot) and self.players[seat].kind in (PlayerKind.BOT, PlayerKind.PROGRAM)

    def as_json(self) -> dict[str, Any]:
        """Returns the JSON of everything but the players, whose names a server must be able to change."""
        options: dict[str, object] = {"clock": self.clock and self.clock.as_json(), "rated": self.rated}
        if self.series:
            options["series"] = self.series.as_json()
        if self.own_bot:
            options["own_bot"] = self.own_bot
        return {
            "format": FORMAT,
            "version": FIRST_VERSION,
            "deck": self.deck.as_json(),
            "options": options,
            "deal": self.deal,
        }

    @classmethod
    def from_json(cls, value: object, players: tuple[Player, Player]) -> "Setup":
        data = fields.mapping(value, "record", required=("version", "deck", "options", "deal"))
        fields.check_version(data["version"], VERSION)
        options = fields.mapping(data["options"], "options", required=("clock", "rated"))
        clock = None
        if options["clock"] is not None:
            times = fields.mapping(options["clock"], "clock", required=("seconds", "increment"))
            seconds, increment = (fields.integer(times[key], key, 0, 10**7) for key in ("seconds", "increment"))
            clock = TimeControl(seconds, increment, fields.flag(times.get("per_move", False), "per_move"))
        deal = Game.from_position(data["deal"]).position()
        series = None if options.get("series") is None else Series.from_json(options["series"])
        own_bot = clean(fields.text(options.get("own_bot", ""), "own_bot", 5000), LONGEST_BOT_LABEL) or None
        deck, rated = Deck.from_json(data["deck"]), fields.flag(options["rated"], "rated")
        return cls(players, deck, deal, clock, rated, series, own_bot)


class EntryKind(StrEnum):
    MOVE = "move"
    OFFER_TIE = "offer_tie"  # accepts the other's offer, if one stands
    RESIGN = "resign"
    LEAVE = "leave"
    TIMEOUT = "timeout"
    CLOSE = "close"  # nobody came back
    HINT = "hint"  # the first that a player takes against a bot
    TAKE_BACK = "take_back"


HELP = (EntryKind.HINT, EntryKind.TAKE_BACK)  # from version 2


@dataclass(frozen=True, slots=True)
class Redeal:
    """All that was hidden from the player at the point that a take-back returns to, dealt afresh."""

    pile: Cards
    hand: Cards  # the opponent's
    flips: tuple[tuple[int, ...], tuple[int, ...]]  # by seat

    @classmethod
    def from_json(cls, value: object, place: str) -> "Redeal":
        data = fields.mapping(value, place, required=("pile", "hand", "flips"))
        pile, hand = (fields.cards(data[key], f"{place}.{key}", MOST_CARDS) for key in ("pile", "hand"))
        first, second = (read_flips(each, f"{place}.flips") for each in fields.sequence(data["flips"], place, 2, 2))
        return cls(pile, tuple(sorted(hand)), (first, second))


@dataclass(frozen=True, slots=True)
class Entry:
    kind: EntryKind
    seat: int
    at: int  # milliseconds since the deal
    action: Action | None = None
    pile: Cards | None = None  # the outcome of a reshuffle; a seed would not outlive a change of generator
    redeal: Redeal | None = None

    def as_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {"kind": self.kind.value, "seat": self.seat, "at": self.at}
        if self.action is not None:
            data["action"] = str(self.action)
        if self.pile is not None:
            data["pile"] = list(self.pile)
        if self.redeal is not None:
            data["redeal"] = asdict(self.redeal)
        return data

    @classmethod
    def from_json(cls, value: object, place: str = "entry") -> "Entry":
        data = fields.mapping(value, place, required=("kind", "seat", "at"))
        kind = fields.choice(data["kind"], f"{place}.kind", EntryKind)
        try:
            action = parse_action(data.get("action")) if kind is EntryKind.MOVE else None
        except MalformedAction as error:
            raise InvalidData("{place}: {cause}", place=place, cause=error) from error
        return cls(
            kind,
            fields.integer(data["seat"], f"{place}.seat", 0, 1),
            fields.integer(data["at"], f"{place}.at", 0, _LONGEST_GAME_MS),
            action,
            fields.cards(data["pile"], f"{place}.pile", MOST_CARDS) if "pile" in data else None,
            Redeal.from_json(data.get("redeal"), f"{place}.redeal") if kind is EntryKind.TAKE_BACK else None,
        )


@dataclass(frozen=True, slots=True)
class Record:
    setup: Setup
    entries: tuple[Entry, ...] = ()

    def dumps(self) -> str:
        data = {
            **self.setup.as_json(),
            "version": self._version(),
            "players": [asdict(player) for player in self.setup.players],
            "log": [entry.as_json() for entry in self.entries],
        }
        return json.dumps(data, separators=(",", ":")) + "\n"

    def _version(self) -> int:
        if self.setup.own_bot:  # an earlier release would call a game void that an early fault has lost
            return 3
        return 2 if any(entry.kind in HELP for entry in self.entries) else FIRST_VERSION

    @classmethod
    def loads(cls, text: str) -> "Record":
        """Reads a record, and checks its form. Whether the log obeys the rules shows when a `Session` replays it."""
        data = fields.parse_json(text)
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise InvalidData("This is not a record of a game.")
        fields.check_version(data.get("version"), VERSION)
        first, second = (_player(player) for player in fields.sequence(data.get("players"), "players", 2, 2))
        log = fields.sequence(data.get("log"), "log", 0, MOST_ENTRIES)
        entries = tuple(Entry.from_json(entry, f"log[{index}]") for index, entry in enumerate(log))
        return cls(Setup.from_json(data, (first, second)), entries)


def _player(value: object) -> Player:
    data = fields.mapping(value, "players", required=("name", "rat", "kind"))
    return Player(
        clean(fields.text(data["name"], "players.name", 500), LONGEST_NAME),
        fields.one_of(data["rat"], "players.rat", RATS),
        fields.choice(data["kind"], "players.kind", PlayerKind),
    )
