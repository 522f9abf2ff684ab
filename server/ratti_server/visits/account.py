"""What a player can do to their own account."""

from dataclasses import asdict

from ratti_engine.errors import Refusal
from ratti_tui.settings import Preferences

from ..club import keys
from ..club.challenges import blocks
from ..club.people import accounts
from ..live.hub import Hub
from ..live.visitor import Visitor
from ..store.people import logins
from ..tournaments import departures
from . import guards
from .notices import OwnNotices


class OwnAccount:
    def __init__(self, hub: Hub, visitor: Visitor, notices: OwnNotices, preferences: Preferences, key: str) -> None:
        self._hub, self._database, self._visitor = hub, hub.database, visitor
        self._notices, self._preferences, self._key = notices, preferences, key

    @property
    def _id(self) -> str:
        return self._visitor.row.player_id

    async def rename(self, name: str) -> None:
        await self._database.write(accounts.rename, self._id, name)
        self._notices.about_names = []
        await self._hub.roster.reader.settled()

    async def link_code(self) -> str:
        return await self._database.write(keys.issue_link_code, self._id)

    async def keys(self) -> dict[str, bool]:
        return {key: key == self._key for key in await self._database.read(logins.keys_of, self._id)}

    async def remove_key(self, fingerprint: str) -> None:
        await self._database.write(keys.remove, self._id, self._key, fingerprint)

    async def link(self, code: str) -> str | None:
        caller = self._visitor.caller
        if caller.weak_key:
            raise Refusal("This key is too weak to be linked. Get the code here, and enter it with a newer key.")
        with guards.guessing(self._hub, caller):
            account = await self._visitor.write(keys.link, self._key, caller.user, code)
        self._notices.about_names = []
        self._preferences.update(**asdict(accounts.settings_of(account)))
        self._visitor.blocked = await self._database.read(blocks.blocked_by, account.id)
        next_time = await self._database.read(accounts.find, self._key, caller.user)
        return next_time.name if next_time and next_time.id != account.id else None

    async def blocked(self) -> list[str]:
        self._visitor.blocked = await self._database.read(blocks.blocked_by, self._id)
        return sorted(self._visitor.blocked.values())

    async def set_blocked(self, name: str, blocked: bool) -> None:
        await self._database.write(blocks.set_blocked, self._id, name, blocked)
        await self.blocked()
        await self._hub.roster.reader.settled()

    async def delete(self) -> None:
        await self._database.write(departures.delete_account, self._id)
