"""The challenges that one connection has been sent, and which of them to accept."""

import time
from dataclasses import dataclass

from .games import note
from .link import PASSING, Link, Message, explained, shown

PUT_OFF_SECONDS = 10.0
_STAYS_OPEN = {"host_away", "host_busy", "in_game", "too_many_games"}


@dataclass
class _Challenge:
    host: str
    is_slow: bool  # any other seats the bot, even one with no clock
    put_off_until: float = 0


class Challenges:
    def __init__(self, *, live: bool, slow: bool) -> None:
        self._live, self._slow = live, slow
        self._open: dict[str, _Challenge] = {}  # by code, the oldest first

    def add(self, challenge: Message) -> None:
        host, is_slow = shown(challenge["from"]), challenge["days"] is not None
        if challenge["clock"] is None and not self._slow:
            note(f"Leaving the challenge from {host}: a game that is slow or has no clock needs --slow.")
        elif is_slow or self._live:
            self._open[challenge["code"]] = _Challenge(host, is_slow)

    def remove(self, code: str) -> None:
        self._open.pop(code, None)

    def next(self, *, is_busy: bool) -> str | None:
        """Returns the code of one to accept now."""
        ready = (code for code, each in self._open.items() if each.put_off_until <= time.monotonic())
        return next((code for code in ready if self._open[code].is_slow or not is_busy), None)

    def accept(self, link: Link, code: str) -> Message | None:
        challenge, refusal = self._open[code], link.ask("accept", code=code)
        if refusal and refusal["code"] in PASSING:
            return refusal
        if refusal and not challenge.put_off_until:
            note(f"The challenge from {challenge.host} cannot start. {explained(refusal)}")
        if refusal and refusal["code"] in _STAYS_OPEN:
            challenge.put_off_until = time.monotonic() + PUT_OFF_SECONDS
        else:
            self.remove(code)
        return None
