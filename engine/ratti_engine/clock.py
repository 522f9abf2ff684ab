"""Two players' remaining time, as a value."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Clock:
    """Both players' time left, in milliseconds. `since` and `now` count from the deal."""

    left: tuple[int, int]  # as of `since`
    running: int | None
    since: int = 0

    def remaining(self, seat: int, now: int) -> int:
        spent = max(0, now - self.since) if seat == self.running else 0
        return max(0, self.left[seat] - spent)

    @property
    def runs_out_at(self) -> int | None:
        return None if self.running is None else self.since + self.left[self.running]

    def pressed(self, now: int, bonus: int, next_to_act: int | None) -> "Clock":
        first, second = (self.remaining(seat, now) + bonus * (seat == self.running) for seat in (0, 1))
        return Clock((first, second), next_to_act, now)
