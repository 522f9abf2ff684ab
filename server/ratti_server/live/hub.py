"""One process's lobby. The store is the truth; the hub reads it, and brings its visitors into line."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Any

from ratti_engine.errors import Refusal
from ratti_engine.signal import Signal
from ratti_values.lobby import Overview

from ..club import matchmaking, moderation, no_shows, presence, referee, snapshot
from ..club.moderation import Bans
from ..club.presence import Caller
from ..club.snapshot import Snapshot
from ..config import Config
from ..metering.load import Load, Strain
from ..metering.metrics import GAMES
from ..metering.quotas import Quotas
from ..store import games
from ..store.database import LOBBY, LONGEST_BEAT_MS, Database, Row, Transaction
from .background import Background
from .bot_pool import BotPool
from .exhibition import Exhibition
from .guesses import WrongCodes
from .rooms import Rooms
from .sessions import Sessions

if TYPE_CHECKING:
    from ..visits.visitor import Visitor

_log = logging.getLogger(__name__)
READING_SHARE = 0.04  # of the time, at most, goes to reading the lobby
MOST_BEATS_UNREAD = 6
SMALL_CROWD = 10
# The least time between two lobby repaints, for each visitor: a crowd changes all the time.
_SECONDS_PER_VISITOR = {Strain.CALM: 0.01, Strain.BUSY: 0.02, Strain.HEAVY: 0.05, Strain.FULL: 0.05}


class Hub:
    def __init__(self, config: Config, database: Database) -> None:
        self.config, self.database = config, database
        self.background, self.load, self.bots, self.rooms = Background(), Load(), BotPool(), Rooms()
        self.sessions = Sessions(database, self.uptime)
        self.exhibition = Exhibition(config, self.bots, self.background)
        self.visitors: dict[str, Visitor] = {}
        self.snapshot, self.overview, self.bans = Snapshot(), Overview(), Bans()
        self.pairable: list[Row] = []  # those in the queue who are not being made to wait
        self.readings = 0  # snapshots begun
        self.read = Signal()  # after every snapshot
        self.wrong_codes, self.quotas = WrongCodes(config.limits), Quotas(config.limits)
        self._news = asyncio.Event()
        self._waiters: list[asyncio.Future[None]] = []
        self._uptime, self._beaten = 0, 0.0
        self._under_way: set[object] = set()

    def uptime(self) -> int:
        return self._uptime + min(LONGEST_BEAT_MS, int((time.monotonic() - self._beaten) * 1000))

    def lack_of_room(self, caller: Caller) -> Refusal | None:
        """For a newcomer who is already among `visitors`. Watchers never get more than half the places."""
        limits, here = self.config.limits, [visitor.caller for visitor in self.visitors.values()]
        watchers = [other for other in here if other.only_watching] if caller.only_watching else []
        if (
            len(here) > limits.visitors
            or len(watchers) > max(1, limits.visitors / 2)
            or self.load.strain is Strain.FULL
        ):
            return Refusal("The server is full. Please try again in a few minutes.", code="server_full")
        for others, most in ((here, limits.per_address), (watchers, limits.watchers_per_address)):
            if caller.network and sum(other.network == caller.network for other in others) > most:
                return Refusal("Too many sessions from your address. Close one, and try again.", code="server_full")
        return None

    async def start(self, *, alone: bool) -> None:
        if alone:
            await self.database.write(presence.start_alone)
        await self._beat()
        await self._read()
        self.database.on_topic = self._notice
        for loop in (self._keep_beating, self._keep_reading, self._keep_tidy, self.database.listen, self.load.watch):
            self.background.supervise(loop)

    async def stop(self) -> None:
        await self.background.stop()
        self.bots.close()
        with suppress(Refusal):
            await self.database.write(presence.retire_node, self.database.id)

    async def sync(self) -> None:
        """Wait until this process has seen everything written so far."""
        self._waiters.append(waiter := asyncio.get_running_loop().create_future())
        self._news.set()
        await waiter

    def once(self, key: object, work: Coroutine[Any, Any, object]) -> None:
        """Start `work` unless the same is under way. If it is refused, a later snapshot asks again."""
        if key in self._under_way:
            work.close()
        else:
            self._under_way.add(key)
            self.background.start(work).add_done_callback(partial(self._allow_again, key))

    def _allow_again(self, key: object, done: asyncio.Task[object]) -> None:
        """A fault would only fail again with every beat."""
        if done.cancelled() or isinstance(done.exception(), Refusal | None):
            self._under_way.discard(key)

    def _notice(self, topic: str) -> None:
        if topic == LOBBY:
            self._news.set()
        elif game := self.sessions.open.get(topic):
            self.background.start(self.sessions.catch_up(game))

    async def _beat(self) -> None:
        timeout = int(self.config.timing.node_timeout * 1000)
        self._uptime = await self.database.write(presence.beat, self.database.id, timeout)
        self._beaten = time.monotonic()

    async def _keep_beating(self) -> None:
        for beats in count():
            await asyncio.sleep(self.config.timing.beat)
            with suppress(Refusal):
                await self._beat()
            # Reading a crowd every second would be most of an idle server's work.
            if beats % min(MOST_BEATS_UNREAD, 1 + len(self.visitors) // 40) == 0:
                self._news.set()

    async def _keep_reading(self) -> None:
        while True:
            await self._news.wait()
            self._news.clear()
            waiters, self._waiters = self._waiters, []
            try:
                await self._read()
            except Refusal:
                pass
            except Exception:
                _log.exception("Reading the lobby failed")
            for waiter in waiters:
                if not waiter.done():
                    waiter.set_result(None)
            await asyncio.sleep(min(self.config.timing.beat, self._reading_cost() / READING_SHARE))

    def _reading_cost(self) -> float:
        """In seconds, roughly. Timing it would count the wait for other work too.

        A small lobby counts as free, so that nobody there waits for their table.
        """
        return 0.00008 * max(0, len(self.snapshot.visitors) - 2 * SMALL_CROWD)

    async def _take(self) -> Snapshot:
        self.readings += 1
        return await self.database.read(snapshot.take, list(self.sessions.open), self.rooms.heard)

    async def _read(self) -> None:
        latest = await self._take()
        if len(self._pairable(latest)) > 1:
            with suppress(Refusal):
                await self.database.write(matchmaking.pair, self.config.deck, self.config.timing)
                latest = await self._take()
        self.snapshot, self.pairable = latest, self._pairable(latest)
        if latest.bans != self.bans.targets:
            self.bans = Bans(latest.bans)
        self.rooms.deliver(latest.remarks)
        self._follow_games()
        for row in latest.visitors.values():
            if row.node_id == self.database.id and row.id not in self.visitors:
                self.once(row.id, self.database.write(presence.depart, row.id))
        if vars(latest.overview) != vars(self.overview):
            self.overview = latest.overview
        for visitor in list(self.visitors.values()):
            try:
                await visitor.reconcile(latest)
            except Refusal:
                pass  # the store is down, and the next snapshot tries again
            except Exception:
                _log.exception("Following a visitor's game failed")
                visitor.dismiss("internal")
        self.read.fire()

    def _pairable(self, latest: Snapshot) -> list[Row]:
        return [row for row in latest.waiting if matchmaking.is_pairable(row, self.uptime())]

    def _follow_games(self) -> None:
        GAMES.set(len(self.snapshot.overview.games))
        now, grace = self.uptime(), self.config.timing.grace_ms
        for game_id, listed in self.snapshot.games.items():
            if live := self.sessions.open.get(game_id):
                live.update(listed)
                if live.is_behind:
                    self.once(("refresh", game_id), self.sessions.catch_up(live))
            if listed.first.status == games.RUNNING and referee.ruling(listed, now, grace):
                self.once(game_id, self.database.write(referee.rule, game_id, grace))

    @property
    def seconds_between_overviews(self) -> float:
        """For each visitor. They count from their own last one, so that a crowd's repaints do not fall together."""
        crowd = len(self.visitors)
        return 0 if crowd <= SMALL_CROWD else crowd * _SECONDS_PER_VISITOR[self.load.strain]

    async def _keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(self.config.timing.tidy)
            with suppress(Refusal):
                await self._tidy()

    async def _tidy(self) -> None:
        """One game at a time, since there may be hundreds."""
        database, timing = self.database, self.config.timing
        grace, kept = timing.grace_ms, int(timing.bot_game_kept * 1000)
        await database.write(_forget, int(timing.unplayed_game_kept * 1000))
        for game_id in await database.read(games.forgotten, games.DESERTED, self.uptime() - grace):
            await database.write(referee.rule, game_id, grace)
        for game_id in await database.read(games.forgotten, games.KEPT, self.uptime() - kept):
            await database.write(referee.close_if_forgotten, game_id, kept)


def _forget(transaction: Transaction, unplayed_game_kept_ms: int) -> None:
    moderation.forget_remarks(transaction)
    no_shows.forget_old(transaction)
    games.discard_unplayed(transaction, transaction.now - unplayed_game_kept_ms)
