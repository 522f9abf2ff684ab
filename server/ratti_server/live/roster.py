"""The visitors of this process. Each is brought up to date when something concerns its player."""

import asyncio
import logging
from functools import partial

from ratti_engine.errors import Refusal

from ..club.lobby import affairs, presence
from ..club.lobby.affairs import Affairs, Situation
from ..club.lobby.presence import Arrival, Caller
from ..config import Config
from ..metering.load import Load, Strain
from ..store.database import Database
from ..store.kinds import Dismissal
from .background import Background
from .heartbeat import Heartbeat
from .rereader import Rereader
from .visitor import Visitor

_log = logging.getLogger(__name__)


class Roster:
    def __init__(
        self, config: Config, database: Database, heartbeat: Heartbeat, background: Background, load: Load
    ) -> None:
        self._config, self._database, self._heartbeat = config, database, heartbeat
        self._background, self._load = background, load
        self.visitors: dict[str, Visitor] = {}
        self.players: dict[str, set[Visitor]] = {}  # those who have arrived, by their player's id
        self.reader = Rereader(self._reread)

    async def arrive(self, visitor: Visitor, *, may_register: bool) -> Arrival:
        """Signs a visitor in. Whatever comes of it, `leave` must follow."""
        self.visitors[visitor.id] = visitor
        caller, node_id = visitor.caller, self._heartbeat.node_id
        arrive = partial(
            presence.arrive,
            no_room=self._lack_of_room(caller),
            may_register=may_register,
            members_only=self._config.members_only,
        )
        arrival = await self._database.write(arrive, visitor.id, node_id, caller, self._config.timing)
        visitor.situation, visitor.blocked = Situation(arrival.visitor, None, Affairs.none()), arrival.blocked
        visitor.has_arrived = True
        self._list(visitor)
        if caller.resuming or (arrival.sign_in and not arrival.sign_in.new):
            self.reader.want(visitor.row.player_id)
            await self.reader.settled()
        return arrival

    def _lack_of_room(self, caller: Caller) -> Refusal | None:
        """Returns why a newcomer, already among `visitors`, does not fit. Watchers get half the places at most."""
        limits, everyone = self._config.limits, self.visitors.values()
        watchers = [other for other in everyone if other.caller.only_watching] if caller.only_watching else []
        if (
            len(everyone) > limits.visitors
            or len(watchers) > max(1, limits.visitors / 2)
            or self._load.strain is Strain.FULL
        ):
            return Refusal("The server is full. Please try again in a few minutes.", code="server_full")
        for others, most in ((everyone, limits.per_address), (watchers, limits.watchers_per_address)):
            if caller.network and sum(other.caller.network == caller.network for other in others) > most:
                return Refusal("Too many sessions from your address. Close one, and try again.", code="server_full")
        return None

    def leave(self, visitor: Visitor) -> None:
        visitor.has_left = True
        visitor.after_reading.clear()
        del self.visitors[visitor.id]
        if visitor.has_arrived:
            self._unlist(visitor)
        self._background.start(self._depart(visitor))

    async def _depart(self, visitor: Visitor) -> None:
        while True:
            try:
                return await visitor.write_only(partial(presence.depart, cut_off=visitor.was_cut_off))
            except Refusal:
                await asyncio.sleep(self._config.timing.beat)

    def _list(self, visitor: Visitor) -> None:
        self.players.setdefault(visitor.row.player_id, set()).add(visitor)

    def _unlist(self, visitor: Visitor) -> None:
        self.players[visitor.row.player_id].remove(visitor)
        if not self.players[visitor.row.player_id]:
            del self.players[visitor.row.player_id]

    async def _reread(self, player_ids: set[str]) -> None:
        concerned = [visitor for player_id in player_ids for visitor in self.players.get(player_id, ())]
        if not concerned:
            return
        latest = await self._database.read(affairs.of_visitors, [visitor.id for visitor in concerned])
        for visitor in concerned:
            try:
                if not visitor.has_left:
                    await self._update(visitor, latest.get(visitor.id))
            except Refusal:
                pass  # the store is down, and a later sweep tries again
            except Exception:
                _log.exception("Following a visitor's game failed")
                visitor.dismiss(Dismissal.INTERNAL)

    async def _update(self, visitor: Visitor, situation: Situation | None) -> None:
        if self._heartbeat.bans.apply_to(visitor.caller.address, visitor.caller.fingerprint):
            visitor.dismiss(Dismissal.BANNED)
        elif situation is None:
            visitor.dismiss(Dismissal.GONE)
        elif situation.row.dismissal:
            visitor.dismiss(situation.row.dismissal)
        else:
            is_new = situation != visitor.situation
            self._unlist(visitor)  # linking a key changes its player
            visitor.situation = situation
            self._list(visitor)
            for act in visitor.after_reading:
                await act()
            if is_new:
                visitor.changed.fire()
