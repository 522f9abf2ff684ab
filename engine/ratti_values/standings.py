"""How a player has done."""

from dataclasses import dataclass

from .lobby import GameSummary


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    rating: int
    wins: int
    losses: int
    ties: int
    program: bool = False
    provisional: bool = False


@dataclass(frozen=True, slots=True)
class Profile:
    standing: Standing
    games: tuple[GameSummary, ...]
