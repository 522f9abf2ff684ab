"""Decides what to ask of the server on one connection."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ratti_engine import InvalidData

from .challenges import Challenges
from .games import MOST_FAULTS, Games, OnlineGame, note
from .link import PASSING, BackOff, Fatal, Link, Message, explained, shown
from .tournament import Entry

SEQUEL_SECONDS = 60  # to wait for the next game of a series, which the server deals within 20
_OVERTAKEN = {"stale", "not_your_turn", "game_over", "out_of_time", "no_game"}

# Asks something of the server, and returns any refusal that it has not dealt with.
Request = Callable[[Link], Message | None]


@dataclass(frozen=True)
class Wishes:
    """The command's options that say what to play, and for how long."""

    opponent: str | None
    games: int | None
    challenges: bool
    slow: bool
    tournament: str | None
    once: bool

    @property
    def seeks_games(self) -> bool:
        return not (self.challenges or self.slow or self.tournament)

    def back_off(self) -> BackOff:
        """Makes a back-off. That of a run from cron gives up, or else the runs would pile up."""
        return BackOff(most_tries=5 if self.once else None)


class Planner:
    """Works out each request from how things stand, so one that fails, or is lost with a connection, comes up again."""

    def __init__(self, wishes: Wishes, games: Games) -> None:
        self._wishes, self._games = wishes, games
        self._name = self.resume_code = ""  # only a guest has a code
        self._challenges = Challenges(live=not wishes.once, slow=wishes.slow)
        self._entry = Entry(wishes.tournament, plays_slow=wishes.slow) if wishes.tournament else None
        self._has_asked_to_play = self._is_following = False
        self._sequel_due_by = 0.0
        self._retries = wishes.back_off()
        for game in games.running.values():
            game.is_open, game.answered = False, None

    def play(self, link: Link) -> None:
        """Returns when all that was wished for is done."""
        if link.is_old and (self._wishes.slow or self._entry):
            raise Fatal("That server is too old for --slow and --tournament.")
        if self._wishes.slow and self.resume_code:
            raise Fatal("Slow games need an account, and so an SSH key and a user name other than guest.")
        if self._wishes.challenges and not self._wishes.once:
            note("Waiting for challenges. Ctrl-C stops.")
        while True:
            if request := self._next_request():
                self._settle(link, request(link))
            elif self._is_busy or not (self._wishes.once or self._has_had_enough):
                link.listen()
            else:
                return

    @property
    def _is_busy(self) -> bool:
        """Whether the bot is in a game that does not wait, or between two of a series."""
        return any(not game.waits for game in self._games.running.values()) or time.monotonic() < self._sequel_due_by

    @property
    def _has_had_enough(self) -> bool:
        if self._entry:
            return self._entry.is_over
        return self._wishes.games is not None and self._games.played >= self._wishes.games

    def _next_request(self) -> Request | None:
        games = sorted(self._games.running.values(), key=lambda game: (not game.has_failed, game.waits))
        if self._games.faults_in_a_row >= MOST_FAULTS and not any(game.has_failed for game in games):
            raise Fatal(f"The bot failed in {MOST_FAULTS} games in a row.")
        if self._wishes.slow and not self._is_following:
            return self._follow
        if game := next((game for game in games if not game.is_open), None):
            return partial(self._open, game)
        if game := next((game for game in games if game.is_due), None):
            return partial(self._move, game)
        if self._has_had_enough:
            return None
        if code := self._challenges.next(is_busy=self._is_busy):
            return partial(self._challenges.accept, code=code)
        if self._is_busy:
            return None
        if self._entry and self._entry.is_due:
            return self._entry.check
        return self._ask_to_play if self._wishes.seeks_games and not self._has_asked_to_play else None

    def _settle(self, link: Link, refusal: Message | None) -> None:
        if refusal is None:
            self._retries.reset()
        elif refusal["code"] in {*PASSING, *_OVERTAKEN, "in_game"}:
            if refusal["code"] not in _OVERTAKEN:
                note(f"{explained(refusal)} Trying again.")
            link.listen(self._retries.next())
        else:
            raise Fatal.of(refusal)

    # Requests

    def _move(self, game: OnlineGame, link: Link) -> Message | None:
        seq, action = game.seq, self._games.action(game)
        refusal = link.ask("move", game=game.id, seq=seq, action=action) if action else link.ask("resign", game=game.id)
        if refusal is None:
            game.answered = seq
        elif refusal["code"] in _OVERTAKEN:
            game.is_open = False  # opening it again shows how it stands
        return refusal

    def _open(self, game: OnlineGame, link: Link) -> Message | None:
        refusal = link.ask("open", game=game.id)
        if refusal is None:
            game.is_open = True
        elif refusal["code"] in ("unknown_game", "damaged"):  # a guest whose game has ended comes back as someone else
            self._games.finish_from(link.record(game.id), game)
            return None
        return refusal

    def _follow(self, link: Link) -> Message | None:
        refusal = link.ask("follow")
        self._is_following = refusal is None
        return refusal

    def _ask_to_play(self, link: Link) -> Message | None:
        self._has_asked_to_play = True  # first, since the game may even end before the answer does
        if refusal := link.ask("play", bot=self._wishes.opponent):
            self._has_asked_to_play = False
        elif not self._wishes.opponent and not self._is_busy:
            note("Waiting for an opponent.")
        return refusal

    # What the server says

    def hear(self, message: Message) -> None:
        try:
            self._hear(message)
        except (InvalidData, LookupError, TypeError) as error:
            raise Fatal(f"The server's {shown(message['type'])} cannot be read: {shown(error)}") from error

    def _hear(self, message: Message) -> None:
        match message["type"]:
            case "hello":
                self._name, self.resume_code = message["name"], str(message.get("resume", ""))
                note(f"Connected as {shown(self._name)}{', a guest' if self.resume_code else ''}.")
            case "state":
                self._games.update(message)
            case "over":
                self._finish(message)
            case "series_abandoned":
                self._sequel_due_by = 0
            case "challenge" if self._wishes.challenges:
                self._challenges.add(message)
            case "challenge_closed":
                self._challenges.remove(message["code"])
            case "tournament" if self._entry:
                self._entry.update(message, self._name)
            case "tournament_over" if self._entry:
                self._entry.doubt()
            case "host_line":
                note(f"The tournament's host says: {shown(message['text'])}")
            case "warning":
                note(shown(message["message"]))
                if message["code"] == "series_goes_on":
                    self._sequel_due_by = time.monotonic() + SEQUEL_SECONDS
                elif message["code"] == "paused" and self._entry:
                    self._entry.doubt()

    def _finish(self, over: Message) -> None:
        if (game := self._games.running.get(over["game"])) and not game.waits:
            goes_on = "series" in over and not over["series"]["finished"]
            self._sequel_due_by = time.monotonic() + SEQUEL_SECONDS if goes_on else 0
        self._games.finish(over["game"], over["winner"], over["reason"])
        self._has_asked_to_play = False
