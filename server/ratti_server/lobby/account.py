"""What a player can do to their own account."""

from typing import TYPE_CHECKING

from ..store import accounts

if TYPE_CHECKING:
    from .visitor import Visitor


class OwnAccount:
    def __init__(self, visitor: "Visitor", fingerprint: str) -> None:
        self._visitor, self._fingerprint = visitor, fingerprint
        self._database = visitor.hub.database

    async def rename(self, name: str) -> None:
        await self._database.write(accounts.rename, self._visitor.row.player_id, name)
        await self._visitor.hub.sync()

    async def link_code(self) -> str:
        return await self._database.write(accounts.issue_link_code, self._visitor.row.player_id)

    async def link(self, code: str) -> None:
        visitor = self._visitor
        with visitor.hub.wrong_codes.counted(visitor.caller):
            account = await visitor.write(
                accounts.link, visitor.row.player_id, self._fingerprint, visitor.caller.user, code
            )
        visitor.adopt(accounts.settings_of(account))

    async def delete(self) -> None:
        await self._database.write(accounts.delete, self._visitor.row.player_id)
