"""A puzzle, and a file of them. `docs/formats.md` describes the JSON."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from .. import fields
from ..actions import Action, parse_action
from ..deck import Deck
from ..errors import InvalidData, MalformedAction
from ..game import Game
from ..text import clean
from ..view import View

FORMAT = "ratti-puzzles"
VERSION = 1
MOST_BYTES = 50_000_000
MOST_PUZZLES = 100_000
MOST_TURNS = 3
LONGEST_ID = 16
HARDEST_EASY = 850  # a difficulty


class Theme(StrEnum):
    CHAIN = "chain"
    CHEESE = "cheese"
    FLIP_PROOF = "flip-proof"
    QUIET_MOVE = "quiet move"
    DEFENCE = "defence"
    SHIELD_BREAKER = "shield breaker"
    SACRIFICE = "sacrifice"
    STACKING = "stacking"
    DIRECT = "direct"  # none of the others


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str
    position: Mapping[str, Any]
    turns: int
    solution: Action  # the first action
    themes: tuple[Theme, ...]
    difficulty: int  # on the scale of a puzzle rating

    @property
    def is_easy(self) -> bool:
        return self.difficulty <= HARDEST_EASY

    def view(self) -> View:
        game = Game.from_position(self.position)
        return game.view(game.to_act)

    def as_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "position": self.position,
            "turns": self.turns,
            "solution": str(self.solution),
            "themes": list(self.themes),
            "difficulty": self.difficulty,
        }

    @classmethod
    def from_json(cls, value: object, place: str) -> "Puzzle":
        data = fields.mapping(value, place, required=("id", "position", "turns", "solution", "themes", "difficulty"))
        try:
            game, solution = Game.from_position(data["position"]), parse_action(data["solution"])
        except (InvalidData, MalformedAction) as error:
            raise InvalidData("{place}: {cause}", place=place, cause=error) from error
        if solution not in game.legal_actions():
            raise InvalidData("The solution of {place} is not a legal move.", place=place)
        themes = fields.sequence(data["themes"], f"{place}.themes", 0, len(Theme))
        return cls(
            clean(fields.text(data["id"], f"{place}.id", LONGEST_ID), LONGEST_ID),
            data["position"],
            fields.integer(data["turns"], f"{place}.turns", 1, MOST_TURNS),
            solution,
            tuple(fields.choice(theme, f"{place}.themes", Theme) for theme in themes),
            fields.integer(data["difficulty"], f"{place}.difficulty", 0, 9999),
        )


@dataclass(frozen=True, slots=True)
class PuzzleFile:
    """The puzzles that the first `games` games from a seed gave, so that mining can go on from there."""

    deck: Deck
    seed: int
    games: int = 0
    puzzles: tuple[Puzzle, ...] = ()

    def dumps(self) -> str:
        """Returns the file's JSON, with a line for each puzzle."""
        head = {"format": FORMAT, "version": VERSION, "deck": self.deck.as_json(), "seed": self.seed}
        lines = ",\n".join(json.dumps(puzzle.as_json(), separators=(",", ":")) for puzzle in self.puzzles)
        return f'{json.dumps(head)[:-1]}, "games": {self.games}, "puzzles": [\n{lines}\n]}}\n'

    @classmethod
    def loads(cls, text: str) -> "PuzzleFile":
        data = fields.parse_json(text)
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise InvalidData("This is not a file of puzzles.")
        fields.check_version(data.get("version"), VERSION)
        listed = fields.sequence(data.get("puzzles"), "puzzles", 0, MOST_PUZZLES)
        return cls(
            Deck.from_json(data.get("deck")),
            fields.integer(data.get("seed"), "seed", 0, 2**63),
            fields.integer(data.get("games"), "games", 0, 10**9),
            tuple(Puzzle.from_json(each, f"puzzles[{index}]") for index, each in enumerate(listed)),
        )


def read_puzzles(path: Path) -> PuzzleFile:
    try:
        return PuzzleFile.loads(fields.read_text(path, MOST_BYTES))
    except InvalidData as error:
        raise InvalidData("{place}: {cause}", place=path, cause=error) from error
