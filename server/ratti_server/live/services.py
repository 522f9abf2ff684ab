"""All that a visit may ask of its process. It is the only file of `live/` that `visits/` imports."""

from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, nullcontext

from ratti_engine.session import Seat
from ratti_values.lobby import Overview
from ratti_values.tournaments import Tournament

from ..club.browsers import Policy
from ..club.lobby import pairing, talk
from ..club.lobby.featuring import Contender
from ..club.lobby.presence import Arrival, Caller
from ..store.kinds import Dismissal
from ..store.lobby.remarks import RemarkRow
from ..store.people.accounts import AccountRow
from .bot_pool import Analyst
from .dismissals import dismissed
from .following import Listener
from .guards import Guards
from .hub import Hub
from .rooms import Room
from .sessions import OpenGame
from .tournament_feed import OpenTournament
from .visitor import TerminalHandle, Visitor

__all__ = [
    "AccountRow",
    "Dismissal",
    "OpenGame",
    "OpenTournament",
    "RemarkRow",
    "Room",
    "Services",
    "Visitor",
    "dismissed",
]


class Services:
    """The process, as a visit sees it. A game, tournament or room is kept while a `follow_` method listens to it."""

    def __init__(self, hub: Hub, vouches: Callable[[str, str], bool] | None = None) -> None:
        self._vouches = vouches  # with --allowed-keys: whether a key lets in a browser at an address
        self._hub, self.config, self.load = hub, hub.config, hub.load
        self.guards = Guards(hub.config, hub.quotas)
        self.read, self.write = hub.database.read, hub.database.write
        self.start, self.start_once = hub.background.start, hub.background.once
        self.uptime, self.beaten = hub.heartbeat.uptime, hub.heartbeat.beaten
        self.lobby_changed = hub.feed.changed
        self.queue_changed, self.rival_of = hub.matchmaker.changed, hub.matchmaker.rival_of
        self.load_game, self.follow_game = hub.sessions.load, hub.sessions.follow
        self.load_tournament = hub.tournaments.load

    async def admit(self, caller: Caller, terminal: TerminalHandle) -> None:
        """Refuses a banned caller. Any other pays from now on, and first waits for the time that they owe."""
        if self._hub.heartbeat.bans.apply_to(caller.address, caller.fingerprint):
            raise dismissed(Dismissal.BANNED)
        terminal.meter.shares = self._hub.quotas.core_shares(caller.payer)
        await terminal.meter.wait_for_debts()

    def policy_for(self, browser: Caller) -> Policy:
        vouches = self._vouches
        return Policy(self.config.members_only, (lambda key: vouches(key, browser.address)) if vouches else None)

    async def arrive(self, caller: Caller, terminal: TerminalHandle, stay: ExitStack) -> tuple[Visitor, Arrival]:
        """Brings a caller into the lobby, until `stay` is closed."""
        roster = self._hub.roster
        visitor = Visitor(caller, terminal, self._hub.database, roster.reader)
        stay.callback(roster.leave, visitor)
        with self.guards.guessing(caller, resuming=True) if caller.resuming else nullcontext():
            arrival = await roster.arrive(visitor, may_register=self.guards.may_register(caller))
        self.guards.count_sign_in(caller, arrival.sign_in)
        return visitor, arrival

    @property
    def overview(self) -> Overview:
        return self._hub.feed.overview

    def thinker_for(self, visitor: Visitor) -> Analyst:
        return Analyst(self._hub.bots, self._hub.quotas, visitor.caller.payer)

    async def seek(self, visitor: Visitor) -> None:
        """Joins the queue, and waits for one pairing, so that whoever is paired at once never sees the lobby."""
        await visitor.write_only(pairing.seek, self.config.timing)
        await self._hub.matchmaker.reader.settled()
        await self._hub.roster.reader.settled()

    def follow_room(self, name: str, listener: Listener) -> AbstractContextManager[Room]:
        return self._hub.rooms.open.follow(name, Room(), listener)

    async def say(self, visitor: Visitor, room: str, text: str, typed: bool) -> None:
        self.guards.count_remark(visitor.caller)
        await visitor.write_only(talk.say, room, text, typed)
        await self._hub.rooms.reader.settled()

    async def read_tournament(self, code: str) -> Tournament:
        return (await self._hub.tournaments.read(code)).tournament

    def follow_tournament(self, loaded: OpenTournament, listener: Listener) -> AbstractContextManager[OpenTournament]:
        return self._hub.tournaments.open.follow(loaded.tournament.code, loaded, listener)

    async def read_contenders(self) -> list[Contender]:
        """Ranks the games for a wall, the best first."""
        return await self._hub.walls.fresh()

    def contenders(self) -> list[Contender]:
        """Returns the latest ranking for a wall, and asks for the next."""
        self._hub.walls.reader.want()
        return self._hub.walls.contenders

    def watch_exhibition(self) -> AbstractContextManager[Seat]:
        return self._hub.exhibition.watch()
