"""Tells a page where its visitor is, and whether to keep the screen on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ratti_values.tournaments import Attendance, Format, Stage

from ..terminals.terminal import Terminal
from .commands import CommandLine
from .lobby import ServedLobby
from .player_table import PlayerTable
from .whereabouts import Place


def command_for(place: Place, request: CommandLine) -> str:
    """Writes a place as a command, in the request's mode and language."""
    language = ("--lang", request.language) if request.language else ()
    return " ".join(filter(None, ("text" * request.text, *place, *language)))


class PageNews:
    def __init__(self, terminal: Terminal, lobby: ServedLobby, request: CommandLine) -> None:
        self._terminal, self._lobby, self._request = terminal, lobby, request
        self._place: Place | None = None
        self._is_awake = False
        self._table: PlayerTable | None = None
        self._stop_following_table: Callable[[], None] = lambda: None

    @contextmanager
    def told(self) -> Iterator[None]:
        with self._lobby.changed.listening(self._look), self._lobby.whereabouts.moved.listening(self._look):
            try:
                self._look()
                yield
            finally:
                self._stop_following_table()

    def _look(self) -> None:
        page, table = self._terminal.page, self._lobby.table
        if page is None or self._terminal.hung_up.done():  # the flows unwind, but the visitor has gone nowhere
            return
        if table is not self._table:
            self._stop_following_table()
            self._table = table
            self._stop_following_table = table.changed.listen(self._look) if table else lambda: None
        if (place := self._place_now()) and place != self._place:
            self._place = place
            page.tell("place", command=command_for(place, self._request))
        if self._wants_the_screen_on() != self._is_awake:
            self._is_awake = not self._is_awake
            page.tell("awake", on=self._is_awake)

    def _place_now(self) -> Place | None:
        """Returns None between two places, when the last one still serves."""
        lobby, table, place = self._lobby, self._lobby.table, self._lobby.whereabouts.place
        if lobby.visitor.caller.only_watching or lobby.visitor.caller.resuming:
            return Place(self._request.command.word, self._request.argument)
        if table:
            place = Place("page", table.tournament) if table.tournament and table.seat.is_over else None
            place = place or Place("game", table.id)
        if place and place.word == "page" and any(each.code == place.argument for each in lobby.tournaments.mine):
            return Place("tournament", place.argument)  # the address to pass on, which only returns one who is in it
        return Place("waiting") if place == Place("lobby") and lobby.waiting else place

    def _wants_the_screen_on(self) -> bool:
        lobby, table = self._lobby, self._lobby.table
        if lobby.watcher.is_watching or lobby.waiting or (table and not (table.waits or table.seat.is_over)):
            return True
        return any(
            each.attendance is Attendance.IN and each.format is not Format.SLOW and each.stage is not Stage.FINISHED
            for each in lobby.tournaments.mine
        )
