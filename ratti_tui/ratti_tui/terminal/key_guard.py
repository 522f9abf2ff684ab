"""Decides whether a key was meant for the decision on the screen, or is left over from before it."""

from enum import Enum, auto

REPEAT_GAP = 0.12  # seconds; keyboards repeat faster than this, and fingers do not
FIRST_REPEAT_DELAY = 0.8  # the longest that a keyboard waits before it starts to repeat


class Verdict(Enum):
    ACCEPT = auto()
    IGNORE = auto()
    WAIT = auto()  # a second press and the first repeat look alike, until another repeat follows or does not


class KeyGuard:
    def __init__(self) -> None:
        self._decision: object = None
        self._shown_at = 0.0
        self._key = ""
        self._pressed_at = self._held_since = 0.0

    def present(self, decision: object, now: float) -> bool:
        """Notes what the player is being asked, and returns whether that is new."""
        new = decision != self._decision
        if new:
            self._decision, self._shown_at = decision, now
        return new

    def judge(self, key: str, time: float, repeated: bool = False) -> Verdict:
        """Says whether a key was meant. Every key must come through here, whether or not it is a move."""
        gap = time - self._pressed_at if key == self._key else float("inf")
        self._key, self._pressed_at = key, time
        if gap < REPEAT_GAP or repeated:
            return Verdict.ACCEPT if self._held_since >= self._shown_at else Verdict.IGNORE
        if time >= self._shown_at and gap < FIRST_REPEAT_DELAY and self._held_since < self._shown_at:
            return Verdict.WAIT
        self._held_since = time
        return Verdict.ACCEPT if time >= self._shown_at else Verdict.IGNORE
