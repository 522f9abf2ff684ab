"""What one player has done alone: the ladder and the puzzles. `docs/formats.md` describes the JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import pairwise
from typing import Any, NamedTuple

from ratti_engine import Deck, InvalidData, fields
from ratti_engine.bots.ladder import RUNGS
from ratti_engine.deck_file import standard_deck
from ratti_engine.events import Reason
from ratti_engine.match import Match
from ratti_engine.puzzles.puzzle import LONGEST_ID, MOST_PUZZLES
from ratti_engine.record import PlayerKind

VERSION = 1
FIRST_PUZZLE_RATING = 900
EASIEST = 700  # the difficulty that a newcomer starts at
EASY_PUZZLES = 5  # to solve before they get harder
_MOST = 10**9


class RungScore(NamedTuple):
    wins: int = 0
    losses: int = 0
    ties: int = 0
    beaten: bool = False  # at least once with the standard deck, and without a hint or a take-back


class Attempt(NamedTuple):
    """A try at a puzzle, once it is solved or has gone wrong."""

    puzzle_id: str
    difficulty: int
    solved: bool
    day: date | None = None  # of which it is the daily puzzle
    shown: bool = False  # the player asked for the solution
    hinted: bool = False  # it then is no first try, and leaves the rating as it is


class Solver(NamedTuple):
    name: str
    first_try: bool
    program: bool


class DailySolvers(NamedTuple):
    total: int
    names: tuple[Solver, ...]  # the earliest


@dataclass(frozen=True, slots=True)
class Progress:
    ladder: Mapping[str, RungScore] = field(default_factory=dict)
    puzzle_rating: int = FIRST_PUZZLE_RATING
    tried: Mapping[str, bool] = field(default_factory=dict)  # by puzzle, whether the first try solved it
    last_daily: date | None = None  # the latest that was solved
    streak: int = 0  # up to that day
    best_streak: int = 0
    missed_daily: date | None = None  # the latest that took a hint, or more than one try
    shown_daily: date | None = None  # the latest whose solution was shown, and so earns nothing

    def score(self, level: str) -> RungScore:
        return self.ladder.get(level, RungScore())

    @property
    def next_rung(self) -> str | None:
        """The rung to try next: the one above the highest beaten, or after the champion the lowest skipped."""
        levels = list(RUNGS)
        above = max((index + 1 for index, level in enumerate(levels) if self.score(level).beaten), default=0)
        return next((level for level in (*levels[above:], *levels) if not self.score(level).beaten), None)

    @property
    def is_new_to_puzzles(self) -> bool:
        return sum(self.tried.values()) < EASY_PUZZLES

    @property
    def next_difficulty(self) -> int:
        """The difficulty to serve next. It starts at the easiest, and climbs to the rating as puzzles are solved."""
        solved = sum(self.tried.values())
        return min(self.puzzle_rating, EASIEST + 15 * solved + 60 * max(0, solved - EASY_PUZZLES + 1))

    def streak_on(self, day: date) -> int:
        return self.streak if self.last_daily and self.last_daily >= day - timedelta(1) else 0

    def after_game(self, last: Match) -> "Progress":
        """Returns the progress after a game. Only a finished game against a rung changes anything."""
        if (seat := rung_seat(last)) is None:
            return self
        level, winner = last.setup.players[seat].name, last.game.winner
        wins, losses, ties, beaten = self.score(level)
        won = winner == 1 - seat
        is_ticked = won and not last.helped and earns_ticks(last.setup.deck)
        score = RungScore(wins + won, losses + (winner == seat), ties + (winner is None), beaten or is_ticked)
        return replace(self, ladder={**self.ladder, level: score})

    def after_attempt(self, attempt: Attempt) -> "Progress":
        progress, day, is_clean = self, attempt.day, attempt.solved and not attempt.hinted
        if attempt.puzzle_id not in self.tried:
            tried = {**self.tried, attempt.puzzle_id: is_clean}
            rating = self.puzzle_rating if attempt.hinted else self._rating_after(attempt)
            progress = replace(self, puzzle_rating=rating, tried=tried)
        if day and not is_clean and day != self.last_daily:
            progress = replace(progress, missed_daily=day, shown_daily=day if attempt.shown else self.shown_daily)
        if day and attempt.solved and day != self.shown_daily and (self.last_daily is None or day > self.last_daily):
            streak = self.streak_on(day) + 1
            progress = replace(progress, last_daily=day, streak=streak, best_streak=max(streak, self.best_streak))
        return progress

    def _rating_after(self, attempt: Attempt) -> int:
        """Returns the new puzzle rating, by Elo's formula, with big steps while little is known of the player."""
        expected = 1 / (1 + 10 ** ((attempt.difficulty - self.puzzle_rating) / 400))
        step = max(32, 160 - 8 * len(self.tried))
        return max(0, round(self.puzzle_rating + step * (attempt.solved - expected)))

    def as_json(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            "ladder": {level: score._asdict() for level, score in self.ladder.items()},
            "puzzle_rating": self.puzzle_rating,
            "tried": dict(self.tried),
            "last_daily": self.last_daily and self.last_daily.isoformat(),
            "streak": self.streak,
            "best_streak": self.best_streak,
            "missed_daily": self.missed_daily and self.missed_daily.isoformat(),
            "shown_daily": self.shown_daily and self.shown_daily.isoformat(),
        }

    @classmethod
    def from_json(cls, value: object) -> "Progress":
        data = fields.mapping(value, "progress", required=("version",))
        fields.check_version(data["version"], VERSION)
        data = {**cls().as_json(), **data}
        ladder, tried = fields.mapping(data["ladder"], "ladder"), fields.mapping(data["tried"], "tried")
        fields.sequence(list(tried), "tried", 0, MOST_PUZZLES)
        return cls(
            {fields.one_of(level, "ladder", RUNGS): _score(each, f"ladder.{level}") for level, each in ladder.items()},
            fields.integer(data["puzzle_rating"], "puzzle_rating", 0, _MOST),
            {fields.text(key, "tried", LONGEST_ID): fields.flag(solved, "tried") for key, solved in tried.items()},
            _day(data, "last_daily"),
            fields.integer(data["streak"], "streak", 0, _MOST),
            fields.integer(data["best_streak"], "best_streak", 0, _MOST),
            _day(data, "missed_daily"),
            _day(data, "shown_daily"),
        )


def earns_ticks(deck: Deck) -> bool:
    """Says whether a deck plays as the standard one does, whatever it and its cards are called."""
    standard = standard_deck()
    return (deck.cards, deck.life_cards) == (standard.cards, standard.life_cards)


def rung_above(level: str) -> str | None:
    return dict(pairwise(RUNGS)).get(level)


def rung_seat(last: Match) -> int | None:
    """Returns the seat of the ladder's bot, or None if the game has no result on the ladder."""
    if last.game.reason in (None, Reason.VOID):
        return None
    players = enumerate(last.setup.players)
    return next((seat for seat, player in players if player.kind is PlayerKind.BOT and player.name in RUNGS), None)


def _score(value: object, place: str) -> RungScore:
    data = fields.mapping(value, place, required=RungScore._fields)
    wins, losses, ties = (fields.integer(data[key], f"{place}.{key}", 0, _MOST) for key in ("wins", "losses", "ties"))
    return RungScore(wins, losses, ties, fields.flag(data["beaten"], f"{place}.beaten"))


def _day(data: Mapping[str, Any], key: str) -> date | None:
    try:
        return None if data[key] is None else date.fromisoformat(fields.text(data[key], key, 10))
    except ValueError as error:
        raise InvalidData("{place} must be a date, such as 2027-01-31.", place=key) from error
