"""What a player can do to their own account."""

from dataclasses import asdict

from ratti_engine.errors import Refusal
from ratti_tui.settings import Preferences

from ..club import browsers, keys
from ..club.challenges import blocks
from ..club.outbox import phones
from ..club.people import accounts, fingerprints
from ..live.services import AccountRow, Services, Visitor
from ..tournaments import departures
from .notices import OwnNotices


class OwnAccount:
    def __init__(
        self, services: Services, visitor: Visitor, notices: OwnNotices, preferences: Preferences, key: str
    ) -> None:
        self._services, self._visitor = services, visitor
        self._notices, self._preferences, self._key = notices, preferences, key

    @property
    def _id(self) -> str:
        return self._visitor.row.player_id

    async def rename(self, name: str) -> None:
        await self._services.write(accounts.rename, self._id, name)
        self._notices.about_names = []
        await self._visitor.catch_up()

    async def link_code(self) -> str:
        return await self._services.write(keys.issue_link_code, self._id)

    async def keys(self) -> dict[str, bool]:
        return {key: key == self._key for key in await self._services.read(keys.of_account, self._id)}

    def is_browsers(self, fingerprint: str) -> bool:
        return fingerprints.is_browsers(fingerprint)

    async def other_players(self) -> list[str]:
        if not (caller := self._visitor.caller).in_browser:
            return []
        policy = self._services.policy_for(caller)
        return [each.name for each in await self._services.read(browsers.other_players, policy, self._key, self._id)]

    async def switch_to(self, name: str) -> None:
        policy = self._services.policy_for(self._visitor.caller)
        await self._take_on(await self._visitor.write(browsers.switch, policy, self._key, name))

    async def _take_on(self, account: AccountRow) -> None:
        self._notices.about_names = []
        self._preferences.update(**asdict(accounts.settings_of(account)))
        self._visitor.blocked = await self._services.read(blocks.blocked_by, account.id)

    async def remove_key(self, fingerprint: str) -> None:
        if (caller := self._visitor.caller).in_browser:
            policy = self._services.policy_for(caller)
            await self._services.write(browsers.remove_key, policy, self._id, self._key, fingerprint)
        else:
            await self._services.write(keys.remove, self._id, self._key, fingerprint)

    async def link(self, code: str) -> str | None:
        caller = self._visitor.caller
        if caller.weak_key:
            raise Refusal("This key is too weak to be linked. Get the code here, and enter it with a newer key.")
        with self._services.guards.guessing(caller):
            if caller.in_browser:
                account = await self._visitor.write(browsers.link, self._services.policy_for(caller), self._key, code)
            else:
                account = await self._visitor.write(keys.link, self._key, caller.user, code)
        await self._take_on(account)
        next_time = await self._services.read(accounts.find, self._key, caller.user)
        return next_time.name if next_time and next_time.id != account.id else None

    async def blocked(self) -> list[str]:
        self._visitor.blocked = await self._services.read(blocks.blocked_by, self._id)
        return sorted(self._visitor.blocked.values())

    async def set_blocked(self, name: str, blocked: bool) -> None:
        await self._services.write(blocks.set_blocked, self._id, name, blocked)
        await self.blocked()
        await self._visitor.catch_up()

    async def delete(self) -> None:
        await self._services.write(departures.delete_account, self._id)

    @property
    def offers_nudges(self) -> bool:
        return self._services.config.ntfy is not None

    async def nudges_url(self) -> str | None:
        return await self._services.read(phones.url_of, self._services.config, self._id)

    async def set_nudges(self, on: bool) -> None:
        if on:
            await self._services.write(phones.switch_on, self._services.config, self._id, self._preferences.language)
        else:
            await self._services.write(phones.switch_off, self._id)
