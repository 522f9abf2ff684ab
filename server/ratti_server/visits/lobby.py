"""The `Lobby` that the screens, text mode and the protocol use. It joins the parts that each do one thing."""

from collections.abc import Awaitable, Callable, Collection
from contextlib import AbstractContextManager, ExitStack

from ratti_engine.record import Record
from ratti_tui.i18n import Message
from ratti_tui.settings import Abilities, Preferences
from ratti_values.addresses import WayIn
from ratti_values.lobby import GameSummary, MyGame, Person
from ratti_values.seasons import Season
from ratti_values.settings import Settings
from ratti_values.standings import Profile, Standing

from ..club import codes, summaries
from ..club.games import bot_games, logs
from ..club.lobby import overview, pairing, presence, profiles
from ..club.lobby.presence import Arrival
from ..club.people import seasons
from ..live.services import Services, Visitor
from .account import OwnAccount
from .challenges import OwnChallenges
from .chat import RoomChat
from .news import OwnInbox
from .notices import OwnNotices
from .player_table import PlayerTable
from .progress import OwnProgress
from .seating import Seating
from .tournaments import OwnTournaments
from .watching import Glancing, Watching
from .whereabouts import Whereabouts

LOBBY_ROOM = "lobby"
MOST_TO_WATCH = 200


class ServedLobby:
    come_back_as: Callable[[str], Awaitable[None]]  # the guest with a resume code; the visit sets it

    def __init__(
        self,
        services: Services,
        visitor: Visitor,
        arrival: Arrival,
        notices: OwnNotices,
        abilities: Abilities,
        language: str | None,
    ) -> None:
        self._services, self.visitor, self.own_notices = services, visitor, notices
        self.resources = ExitStack()  # closed once the visitor has left
        caller = visitor.caller
        self.changed, self.deck = visitor.changed, services.config.deck
        self.overview = services.overview
        self.thinker = services.thinker_for(visitor)
        self.preferences = Preferences(arrival.settings, abilities, language=language, save=self._save)
        self.seating, self.watcher = Seating(services, visitor, notices, self.preferences), Watching(services, visitor)
        self.seating.lobby = self
        self.seek, self.play_bot, self.open_game = self.seating.seek, self.seating.play_bot, self.seating.open_game
        self.watch, self.featured, self.watching = self.watcher.watch, self.watcher.featured, self.watcher.counted
        self.on_show = Glancing(services, visitor).featured
        self.challenges, self.inbox = OwnChallenges(services, visitor, notices), OwnInbox(services, visitor)
        self.tournaments = OwnTournaments(
            services, visitor, self.watcher, lambda: services.lobby_changed.tell(self._look)
        )
        self.arrival, self.whereabouts = arrival, Whereabouts()
        self.at = self.whereabouts.at
        self.account: OwnAccount | None = None
        if caller.fingerprint and arrival.sign_in:
            self.account = OwnAccount(services, visitor, notices, self.preferences, caller.fingerprint)
        self.progress = OwnProgress(services, visitor, is_guest=self.account is None)
        self.chat: RoomChat | None = None
        if not caller.program and not caller.only_watching:
            self.chat = RoomChat(services, visitor, [LOBBY_ROOM], lambda: services.lobby_changed.tell(self._look))
            self.resources.callback(self.chat.close)
        self.resources.callback(self.seating.close)
        visitor.after_reading += [self._follow_queue, self.seating.follow, self.challenges.follow]

    def _save(self, settings: Settings) -> None:
        self.visitor.unsaved_settings = settings
        self._services.start_once((self.visitor.id, "settings"), self.visitor.keep_saving_settings())

    async def _follow_queue(self) -> None:
        if self.own_notices.explain_delay(pairing.delay_ms(self.visitor.row, self._services.uptime())):
            self.changed.fire()

    def showing(self) -> AbstractContextManager[None]:
        self.overview = self._services.overview
        return self._services.lobby_changed.listening(self._look)

    def _look(self) -> None:
        self.overview = self._services.overview
        self.tournaments.catch_up()
        self.changed.fire()

    @property
    def me(self) -> Person:
        return summaries.person(self.visitor.row)

    @property
    def table(self) -> PlayerTable | None:
        return self.seating.table

    @property
    def waiting(self) -> bool:
        return self.visitor.row.waiting_at is not None

    @property
    def pairing_delay(self) -> Message | None:
        return self.own_notices.warnings.get("pairing_delayed")

    @property
    def my_games(self) -> list[MyGame]:
        return summaries.my_games(self.visitor.affairs.games, self.visitor.row.player_id, self._services.uptime())

    @property
    def has_bot_game(self) -> bool:
        return bool(bot_games.kept(self.visitor.affairs.games))

    def notices(self) -> list[Message]:
        return [*self.own_notices.warnings.values(), *self.own_notices.reminders()]

    @property
    def members_only(self) -> bool:
        return self._services.config.members_only

    def ssh_line(self, command: str = "") -> str:
        return self._services.config.ssh_line(command)

    def way_in(self, command: str = "", *, on_wall: bool = False) -> WayIn:
        is_for_a_room = on_wall and self.preferences.visual and not self.preferences.abilities.touch
        return self._services.config.way_in(command, in_browser=self.visitor.caller.in_browser and not is_for_a_room)

    async def name_guest(self, name: str) -> None:
        await self.visitor.write(presence.name_guest, name)

    async def stop_seeking(self) -> None:
        await self.visitor.write(pairing.stop_seeking)

    async def resume(self, code: str) -> bool:
        if is_resume_code := len(codes.as_typed(code)) == codes.RESUME_CODE:
            await self.come_back_as(code)
        return is_resume_code

    async def who_is_here(self, names: Collection[str]) -> set[str]:
        return await self._services.read(overview.who_is_here, names)

    async def live_games(self) -> list[GameSummary]:
        return await self._services.read(overview.live_games, MOST_TO_WATCH)

    async def leaderboard(self) -> list[Standing]:
        return await self._services.read(profiles.leaderboard)

    async def seasons(self) -> list[Season]:
        return await self._services.read(seasons.listed)

    async def season(self, name: str) -> Season:
        return await self._services.read(seasons.table, name)

    async def profile(self, name: str) -> Profile:
        return await self._services.read(profiles.profile, name, self.visitor.row.player_id, self.members_only)

    async def record(self, game_id: str) -> Record:
        return await self._services.read(logs.finished_record, game_id)
