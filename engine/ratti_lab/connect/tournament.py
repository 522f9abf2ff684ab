"""Keeps the bot entered in a tournament, on one connection, until the tournament is over."""

import time

from .games import note
from .link import Fatal, Link, Message, shown

CHECK_SECONDS = 60.0  # the server does not say when the host removes a player


class Entry:
    def __init__(self, code: str, *, plays_slow: bool) -> None:
        self._code, self._plays_slow = code, plays_slow
        self._check_at = 0.0
        self._has_entered = self._is_in = self.is_over = False

    @property
    def is_due(self) -> bool:
        return not self.is_over and time.monotonic() >= self._check_at

    def doubt(self) -> None:
        """Brings the next check forward."""
        self._check_at = 0

    def check(self, link: Link) -> Message | None:
        """Reads the standings, and enters if need be. Each connection enters, so that the games come to it."""
        self._check_at = time.monotonic() + CHECK_SECONDS  # first, since news during the answer may bring it forward
        refusal = link.ask("standings", code=self._code)
        if not (refusal or self.is_over or (self._has_entered and self._is_in)):
            refusal = link.ask("enter", code=self._code)
            if refusal is None:
                self._has_entered = True
                note(f"Entered tournament {shown(self._code)}.")
        if refusal:
            self.doubt()
        return None if refusal and refusal["code"] == "finished" else refusal

    def update(self, tournament: Message, name: str) -> None:
        players = tournament["players"]
        mine = next((player for player in players if player["name"] == name), None)
        self._is_in = mine is not None and mine["status"] == "in"
        if tournament["finished"]:
            self.is_over = True
            place = f": rank {mine['rank']} of {len(players)}, points {mine['points']}" if mine else ""
            print(shown(f"Tournament {tournament['code']} is over{place}"), flush=True)
        elif tournament["format"] == "slow" and not self._plays_slow:
            raise Fatal("That is a slow tournament. Add --slow, which plays all of this player's slow games.")
