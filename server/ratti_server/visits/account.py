"""What a player can do to their own account."""

from typing import TYPE_CHECKING

from ratti_engine.errors import Refusal

from ..club import accounts

if TYPE_CHECKING:
    from .visitor import Visitor


class OwnAccount:
    def __init__(self, visitor: "Visitor", fingerprint: str) -> None:
        self._visitor, self._fingerprint = visitor, fingerprint
        self._database = visitor.hub.database

    async def rename(self, name: str) -> None:
        await self._database.write(accounts.rename, self._visitor.row.player_id, name)
        self._visitor.forget_greetings()
        await self._visitor.hub.sync()

    async def link_code(self) -> str:
        return await self._database.write(accounts.issue_link_code, self._visitor.row.player_id)

    async def keys(self) -> dict[str, bool]:
        found = await self._database.read(accounts.keys_of, self._visitor.row.player_id)
        return {fingerprint: fingerprint == self._fingerprint for fingerprint in found}

    async def remove_key(self, fingerprint: str) -> None:
        await self._database.write(accounts.remove_key, self._visitor.row.player_id, self._fingerprint, fingerprint)

    async def link(self, code: str) -> str | None:
        visitor = self._visitor
        if visitor.caller.weak_key:
            raise Refusal("This key is too weak to be linked. Get the code here, and enter it with a newer key.")
        with visitor.hub.wrong_codes.counted(visitor.caller):
            account = await visitor.write(
                accounts.link, visitor.row.player_id, self._fingerprint, visitor.caller.user, code
            )
        visitor.forget_greetings()
        visitor.adopt(accounts.settings_of(account))
        next_time = await self._database.read(accounts.find, self._fingerprint, visitor.caller.user)
        return str(next_time.name) if next_time and next_time.id != account.id else None

    async def delete(self) -> None:
        await self._database.write(
            accounts.delete, self._visitor.row.player_id, self._visitor.hub.config.timing.grace_ms
        )
