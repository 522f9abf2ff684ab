"""A visitor's challenges, both ways."""

from ratti_values.terms import Challenge, Terms

from ..club import summaries
from ..club.challenges import challenges
from ..live.services import Services, Visitor
from .notices import OwnNotices


class OwnChallenges:
    def __init__(self, services: Services, visitor: Visitor, notices: OwnNotices) -> None:
        self._services, self._visitor, self._notices = services, visitor, notices

    @property
    def received(self) -> list[Challenge]:
        return [] if self._visitor.muted else self._received()

    def _received(self) -> list[Challenge]:
        me = self._visitor.row.player_id
        return [summaries.challenge(row) for row in self._visitor.affairs.challenges if row.target_id == me]

    @property
    def made(self) -> list[Challenge]:
        me = self._visitor.row.player_id
        return [summaries.challenge(row) for row in self._visitor.affairs.challenges if row.host_id == me]

    async def follow(self) -> None:
        """Declines live challenges for someone who has muted the others, so that no challenger is kept waiting."""
        for challenge in self._received() if self._visitor.muted else ():
            if not (challenge.terms.is_slow or challenge.rematch_of):
                self._services.start_once(challenge.code, self._visitor.write_only(challenges.decline, challenge.code))

    async def make(self, terms: Terms, name: str | None = None, *, posted: bool = False) -> Challenge:
        self._services.guards.count_challenge(self._visitor.caller)
        with self._services.guards.announcing(self._visitor.caller, posted=posted and name is None) as to_chat:
            return await self._visitor.write(challenges.make, self._services.config, terms, name, posted, to_chat)

    async def posted(self) -> list[Challenge]:
        return await self._services.read(challenges.list_posted)

    async def look_up(self, code: str) -> Challenge:
        with self._services.guards.guessing(self._visitor.caller):
            return await self._services.read(challenges.look_up, self._visitor.id, code)

    async def accept(self, code: str, *, rated: bool | None = None) -> str:
        await self._notices.wait_for_new_game(self._services, self._visitor)
        with self._services.guards.guessing(self._visitor.caller):
            return await self._visitor.write(challenges.accept, self._services.config, code, rated)

    async def decline(self, code: str) -> None:
        await self._visitor.write(challenges.decline, code)

    async def withdraw(self, code: str) -> None:
        await self._visitor.write(challenges.withdraw, code)
