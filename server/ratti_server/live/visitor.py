"""A caller who is in the lobby: who they are, what concerns them, and their way to change the store."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol

from ratti_engine.errors import Refusal
from ratti_engine.signal import Signal
from ratti_values.settings import Settings

from ..club import codes
from ..club.lobby.affairs import Affairs, Situation
from ..club.lobby.presence import Caller
from ..club.people import accounts
from ..metering.cpu_time import Meter
from ..store.database import Arguments, Database, Result
from ..store.kinds import Dismissal
from ..store.lobby.visitors import VisitorRow
from ..store.transaction import Transaction
from .dismissals import dismissed
from .rereader import Rereader

SETTINGS_SECONDS = 1


class TerminalHandle(Protocol):
    """What this layer knows of a terminal."""

    meter: Meter
    was_cut_off: bool

    def hang_up(self, why: Refusal) -> None: ...


class Visitor:
    situation: Situation  # once it has arrived

    def __init__(
        self,
        caller: Caller,
        terminal: TerminalHandle,
        database: Database,
        reader: Rereader,
    ) -> None:
        self.id = codes.new_code(codes.ROW_ID)
        self.caller, self.meter, self._terminal = caller, terminal.meter, terminal
        self.changed = Signal()
        self.after_reading: list[Callable[[], Awaitable[None]]] = []  # steps that end before `changed` fires
        self.has_arrived = self.has_left = self.muted = False
        self.blocked: dict[str, str] = {}  # names, by id
        self.unsaved_settings: Settings | None = None
        self._database, self._reader = database, reader

    @property
    def row(self) -> VisitorRow:
        return self.situation.row

    @property
    def affairs(self) -> Affairs:
        return self.situation.affairs

    @property
    def was_cut_off(self) -> bool:
        return self._terminal.was_cut_off

    def dismiss(self, why: Dismissal) -> None:
        self._terminal.hang_up(dismissed(why))

    async def write(self, work: Callable[[Transaction, str, *Arguments], Result], *args: *Arguments) -> Result:
        """Changes the store as this visitor, and waits to see the effect."""
        result = await self.write_only(work, *args)
        await self._reader.settled()
        return result

    async def write_only(self, work: Callable[[Transaction, str, *Arguments], Result], *args: *Arguments) -> Result:
        await self._store_settings()  # a game must start with the rat just picked
        return await self._database.write(work, self.id, *args)

    async def catch_up(self) -> None:
        """Reads the visitor's situation again, and waits for that."""
        self._reader.want(self.row.player_id)
        await self._reader.settled()

    async def keep_saving_settings(self) -> None:
        """Saves the settings, at most once a second, however fast they change."""
        while self.unsaved_settings:
            await self._store_settings()
            await asyncio.sleep(SETTINGS_SECONDS)

    async def _store_settings(self) -> None:
        if settings := self.unsaved_settings:
            await self._database.write(accounts.save_settings, self.id, settings)
            if self.unsaved_settings is settings:
                self.unsaved_settings = None
