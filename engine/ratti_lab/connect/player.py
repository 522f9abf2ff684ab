"""Decides what to ask of the server on one connection."""

from dataclasses import dataclass

from ratti_engine import InvalidData

from .games import MOST_FAULTS, Games, OnlineGame, note
from .link import PASSING, BackOff, Fatal, Link, Message, explained, shown

_OVERTAKEN = {"stale", "not_your_turn", "game_over", "out_of_time", "no_game"}


@dataclass(frozen=True)
class Wishes:
    opponent: str | None
    games: int


class Player:
    """Works out each request from how things stand, so one that fails, or is lost with a connection, comes up again."""

    def __init__(self, wishes: Wishes, games: Games) -> None:
        self._wishes, self._games = wishes, games
        self.resume_code = ""  # a guest's
        self._has_asked_to_play = False
        self._retries = BackOff()
        for game in games.running.values():
            game.is_open, game.answered = False, None

    def play(self, link: Link) -> None:
        """Returns when all that was wished for is done."""
        while not self._is_done():
            games = self._games.running.values()
            if game := next((game for game in games if game.is_due), None):
                refusal = self._move(link, game)
            elif game := next((game for game in games if not game.is_open), None):
                refusal = self._open(link, game)
            elif not games and not self._has_asked_to_play:
                refusal = self._ask_to_play(link)
            else:
                link.listen()
                continue
            self._settle(link, refusal)

    def _is_done(self) -> bool:
        games = self._games
        if games.faults_in_a_row >= MOST_FAULTS and not any(game.has_failed for game in games.running.values()):
            raise Fatal(f"The bot failed in {MOST_FAULTS} games in a row.")
        return games.played >= self._wishes.games and not games.running

    def _settle(self, link: Link, refusal: Message | None) -> None:
        if refusal is None:
            self._retries.reset()
        elif refusal["code"] in PASSING or refusal["code"] == "in_game":
            note(f"{explained(refusal)} Trying again.")
            link.listen(self._retries.next())
        else:
            raise Fatal.of(refusal)

    # Requests. Each returns the refusal that it has not dealt with.

    def _move(self, link: Link, game: OnlineGame) -> Message | None:
        seq, action = game.seq, self._games.action(game)
        refusal = link.ask("move", game=game.id, seq=seq, action=action) if action else link.ask("resign", game=game.id)
        if refusal is None:
            game.answered = seq
        elif refusal["code"] in _OVERTAKEN:
            game.is_open = False
            link.listen(self._retries.next())
            return None
        return refusal

    def _open(self, link: Link, game: OnlineGame) -> Message | None:
        refusal = link.ask("open", game=game.id)
        if refusal is None:
            game.is_open = True
        elif refusal["code"] in ("unknown_game", "damaged"):  # a guest whose game has ended comes back as someone else
            self._games.finish_from(link.record(game.id), game)
            return None
        return refusal

    def _ask_to_play(self, link: Link) -> Message | None:
        self._has_asked_to_play = True  # first, since the game may even end before the answer does
        if refusal := link.ask("play", bot=self._wishes.opponent):
            self._has_asked_to_play = False
        elif not self._wishes.opponent and not self._games.running:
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
                self.resume_code = str(message.get("resume", ""))
                note(f"Connected as {shown(message['name'])}{', a guest' if 'resume' in message else ''}.")
            case "state":
                self._games.update(message)
            case "over":
                self._games.finish(message["game"], message["winner"], message["reason"])
                self._has_asked_to_play = False
            case "warning":
                note(shown(message["message"]))
