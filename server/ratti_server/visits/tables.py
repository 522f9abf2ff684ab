"""What every table on a server has, whether it is played at or watched."""

import math
from contextlib import ExitStack

from ratti_engine.record import Player
from ratti_engine.session import Seat
from ratti_engine.signal import Signal
from ratti_tui.i18n import Message, later
from ratti_tui.ports.table import Table
from ratti_tui.words.tournaments import host_lines

from ..config import milliseconds
from ..live.services import OpenGame, Services, Visitor
from .chat import RoomChat


class HostedTable(Table):
    """A table on a server. It looks again when something that it follows changes, and repaints only for news."""

    def __init__(self, services: Services, visitor: Visitor, seat: Seat, resources: ExitStack) -> None:
        super().__init__(seat)
        self._services, self._visitor, self._resources = services, visitor, resources
        self.thinker = services.thinker_for(visitor)
        self._said: object = None
        self._host_lines: list[Message] = []
        resources.callback(services.beaten.listen(self._on_beat))
        for signal in (services.beaten, visitor.changed):
            resources.callback(signal.listen(self._follow_host_lines))

    def host_lines(self) -> list[Message]:
        since = self._services.uptime() - milliseconds(self._services.config.timing.host_line_shown)
        fresh = [each for each in self._visitor.affairs.tournaments if each.host_line_at >= since]
        return host_lines(fresh)

    def _follow_host_lines(self) -> None:
        if (latest := self.host_lines()) != self._host_lines:
            self._host_lines = latest
            self.changed.fire()

    def _follow(self, signal: Signal) -> None:
        self._resources.callback(signal.listen(self._look_again))

    def _on_beat(self) -> None:
        """Is called at each beat of the server, for what changes with time alone."""

    def _what_it_says(self) -> object:
        return self.notices(), self.players, self.watchers

    def _look_again(self) -> None:
        if (said := self._what_it_says()) != self._said:
            self._said = said
            self.changed.fire()

    async def rest(self) -> None:
        await self._visitor.meter.rest()

    def close(self) -> None:
        self._resources.close()
        super().close()


class StoredTable(HostedTable):
    def __init__(self, services: Services, visitor: Visitor, game: OpenGame, index: int | None) -> None:
        resources = ExitStack()
        self.game = resources.enter_context(services.follow_game(game, self._look_again))
        self.id = game.row.id
        super().__init__(services, visitor, Seat(self.game.session, index), resources)
        self.series = self.game.session.setup.series

    @property
    def players(self) -> tuple[Player, Player]:
        return self.game.players  # not the session's, so that a rename shows at once

    def _open_chat(self, *rooms: str) -> RoomChat:
        self.chat = chat = RoomChat(self._services, self._visitor, rooms, self.changed.fire, lambda: self.length)
        self._resources.callback(chat.close)
        return chat

    def _on_beat(self) -> None:
        if self.game.row.forfeits_absence and not all(seat.holder_id for seat in self.game.row.seats):
            self._look_again()

    def notices(self) -> list[Message]:
        row = self.game.row
        if self.seat.is_over or row.waits:
            return []
        if row.against_bot:
            put_aside = row.is_put_aside and self.seat.index is None
            return [later("The player has put this game aside.")] if put_aside else []
        now = self._services.uptime()
        return [
            later("{name} is disconnected.", name=seat.name)
            if seat.first_move_ms and row.turn <= seat.seat + 1  # their first move is due sooner
            else later(
                "{name} is disconnected, and has {minutes} min to return.",
                name=seat.name,
                minutes=max(1, math.ceil((seat.absent_at + row.absence_ms - now) / 60_000)),
            )
            for seat in row.seats
            if seat.absent_at is not None and seat.seat != self.seat.index
        ]
