"""What the screens and text mode know of a server's tournaments. Any method may raise `Refusal`."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from typing import Protocol

from ratti_values.tournaments import Deed, Listed, Outcome, Plan, Tournament

from .table import Table


class Followed(Protocol):
    @property
    def tournament(self) -> Tournament:
        """The tournament as last read. The lobby's `changed` fires when there is a newer one."""


class Tournaments(Protocol):
    @property
    def mine(self) -> list[Listed]:
        """The unfinished tournaments that I have entered or host."""

    async def past(self) -> list[Listed]: ...

    async def read(self, code: str) -> Tournament: ...

    def following(self, code: str) -> AbstractAsyncContextManager[Followed]:
        """Keeps a tournament up to date while the context lasts. Use it inside the lobby's `showing`."""

    async def featured(self, code: str, leaving: Table | None, step: int, beside: Sequence[Table]) -> Table | None:
        """Opens the best table of a tournament that is being followed, as the lobby's `featured` does."""

    async def do(self, deed: Deed, code: str) -> object: ...

    async def host(self, plan: Plan) -> Tournament: ...

    async def send_line(self, code: str, text: str) -> object:
        """Sends the host's line to every entrant and to the wall. An empty one takes the last one down."""

    async def remove(self, code: str, name: str) -> object: ...

    async def correct(self, code: str, game_id: str, result: Outcome) -> object: ...
