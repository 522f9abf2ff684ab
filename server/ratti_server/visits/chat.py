"""One visitor's ear and voice."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack

from ratti_engine.errors import Refusal
from ratti_engine.text import clean
from ratti_tui.flows.talk import LONGEST_REMARK
from ratti_tui.ports.table import PHRASES, Remark

from ..club.lobby import talk
from ..live.services import RemarkRow, Room, Services, Visitor

REMEMBERED = 20


class RoomChat:
    """The talk that a visitor follows. They speak in the first of its rooms, and hear all."""

    def __init__(
        self,
        services: Services,
        visitor: Visitor,
        rooms: Sequence[str],
        changed: Callable[[], None],
        step: Callable[[], int] = lambda: 0,
    ) -> None:
        self._services, self._visitor, self._room = services, visitor, rooms[0]
        self._changed, self._step = changed, step
        self._heard: dict[int, tuple[bool, Remark]] = {}  # by number, each with whether it is my own
        self._following = ExitStack()
        for name in rooms:
            self._follow(name)

    def _follow(self, name: str) -> None:
        room: Room = self._following.enter_context(self._services.follow_room(name, lambda: self._hear(room.latest)))

    @property
    def muted(self) -> bool:
        return self._visitor.muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._visitor.muted = muted
        self._changed()

    @property
    def free(self) -> bool:
        return self._services.config.free_chat

    @property
    def remarks(self) -> list[Remark]:
        return [remark for mine, remark in self._heard.values() if mine or not self.muted]

    def _hear(self, row: RemarkRow) -> None:
        mine = row.player_id == self._visitor.row.player_id
        readable = self.free if row.typed else row.text in PHRASES
        if readable and (mine or not self.muted) and row.player_id not in self._visitor.blocked:
            remark = Remark(row.speaker, row.text, row.typed, self._step() if row.step is None else row.step)
            self._heard.setdefault(row.number, (mine, remark))
            self._heard = dict(sorted(self._heard.items())[-REMEMBERED:])
            self._changed()

    async def recall(self, step: int) -> None:
        """Hears what was said in a game that waits, since its log had that length."""
        for row in await self._services.read(talk.said_since, self._room, step):
            self._hear(row)

    async def say(self, text: str, *, typed: bool) -> None:
        text = clean(text, LONGEST_REMARK)
        if not text or not (self.free if typed else text in PHRASES):
            raise Refusal("That cannot be said here.")
        await self._services.say(self._visitor, self._room, text, typed)

    def close(self) -> None:
        self._following.close()
