"""Puts one process's parts together, and sends each topic to the part that follows it."""

from contextlib import suppress

from ratti_engine.errors import Refusal

from ..club import nodes
from ..config import Config
from ..metering.load import Load
from ..metering.quotas import Quotas
from ..store.database import Database
from ..store.location import PostgresServer
from ..store.notices import Notifier
from ..store.transaction import Subject, Topic
from .background import Background
from .bot_pool import BotPool
from .director import Director
from .exhibition import Exhibition
from .heartbeat import Heartbeat
from .lobby_feed import LobbyFeed
from .matchmaker import Matchmaker
from .rooms import Rooms
from .roster import Roster
from .sessions import Sessions
from .timekeeper import Timekeeper
from .tournament_feed import TournamentFeed
from .wall_feed import WallFeed


class Hub:
    def __init__(self, config: Config, database: Database) -> None:
        self.config, self.database = config, database
        self.background, self.load, self.bots = Background(), Load(), BotPool()
        self.quotas = Quotas(config.limits)
        self.heartbeat = Heartbeat(database, config.timing)
        self.roster = Roster(config, database, self.heartbeat, self.background, self.load)
        self.sessions = Sessions(database, self.heartbeat.uptime, self.background)
        self.feed, self.rooms = LobbyFeed(database, config.timing), Rooms(database)
        self.matchmaker, self._timekeeper = Matchmaker(database, config), Timekeeper(database, config, self.background)
        self.walls = WallFeed(database, config.timing)
        self.tournaments = TournamentFeed(database, config.timing)
        self.director = Director(database, config, self.background, self.bots, self.load)
        self.exhibition = Exhibition(config, self.bots, self.background)
        self.notices = (
            Notifier(database.location, self._hear) if isinstance(database.location, PostgresServer) else None
        )

    async def start(self) -> None:
        if self.notices is None:
            await self.database.write(nodes.start_alone)
        await self.heartbeat.beat()
        await self.feed.refresh()
        self.rooms.heard = self.heartbeat.latest.latest_remark
        self.database.on_commit = self._announce
        self.heartbeat.beaten.listen(self._look_round)
        for part in (self.roster, self.sessions, self.feed, self.walls, self.rooms, self.matchmaker, self.tournaments):
            self.background.supervise(part.reader.run)
        for loop in (self.heartbeat.run, self._timekeeper.keep_tidy, self.load.watch):
            self.background.supervise(loop)
        self.background.supervise(lambda: self.feed.changed.keep_telling(self.load))
        if self.notices:
            self.background.supervise(self.notices.run)

    async def stop(self) -> None:
        await self.background.stop()
        self.bots.close()
        with suppress(Refusal):
            await self.database.write(nodes.retire, self.heartbeat.node_id)

    def _announce(self, topics: set[Topic]) -> None:
        """Passes on the topics of our own commit. Its move is already in our session, and any pairing is ours to do."""
        if self.notices:
            self.notices.send(topic for topic in topics if topic.subject is not Subject.QUEUE)
        for topic in topics:
            if topic.subject is Subject.TOURNAMENT:
                self.director.look_at(topic.key)
            if topic.subject is not Subject.MOVE:
                self._hear(topic)

    def _hear(self, topic: Topic) -> None:
        match topic.subject:
            case Subject.MOVE:
                self.sessions.hear_of_move(topic.key)
            case Subject.TABLE if topic.key in self.sessions.open:
                self.sessions.reader.want(topic.key)
            case Subject.PLAYER if topic.key in self.roster.players:
                self.roster.reader.want(topic.key)
            case Subject.TOURNAMENT if topic.key in self.tournaments.open:
                self.tournaments.reader.want(topic.key)
            case Subject.LOBBY:
                self.feed.reader.want()
            case Subject.QUEUE:
                self.matchmaker.reader.want()
            case Subject.TALK:
                self.rooms.reader.want()

    def _look_round(self) -> None:
        """Looks, with each beat, for what no topic announces: time passing, the operator's commands, lost notices."""
        beat = self.heartbeat.latest
        self._timekeeper.act_on(beat)
        for code in beat.tournaments:
            self.director.look_at(code)
        for code in self.tournaments.open:
            self.tournaments.reader.want(code)
        if beat.latest_remark > self.rooms.heard:
            self.rooms.reader.want()
        self.feed.reader.want()
        self.roster.reader.sweep(self.roster.players)
        self.sessions.reader.sweep(self.sessions.open)
        if self.roster.visitors:
            self.matchmaker.reader.want()
