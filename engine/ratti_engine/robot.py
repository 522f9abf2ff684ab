"""One player's side of the table, secrets included."""

from dataclasses import dataclass

from .cards import Cards, Slots, Spin
from .view import RobotView


@dataclass(slots=True)
class Robot:
    life: int
    spin: Spin
    flips: tuple[int, ...]  # highest first
    hand: Cards
    slots: Slots

    def copy(self) -> "Robot":
        return Robot(self.life, self.spin, self.flips, self.hand, self.slots)

    @property
    def uncovered_flips(self) -> tuple[int, ...]:
        return tuple(life for life in self.flips if life >= self.life)

    def view(self, *, owner: bool, game_over: bool) -> RobotView:
        flips = self.flips if game_over else self.uncovered_flips
        hand = self.hand if owner or game_over else None
        return RobotView(self.life, self.spin, flips, hand, len(self.hand), self.slots)
