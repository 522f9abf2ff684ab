"""One connection's place in the lobby. It is the `Lobby` that the screens, text mode and the API use."""

import asyncio
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import asdict
from typing import Concatenate

from ratti_engine.errors import Refusal
from ratti_engine.record import PlayerKind, Record
from ratti_engine.signal import Signal
from ratti_tui.i18n import N_, Message, later
from ratti_tui.ports.table import Table
from ratti_tui.settings import Abilities, Preferences
from ratti_values.lobby import GameSummary, Person
from ratti_values.settings import Settings
from ratti_values.standings import Profile, Standing
from ratti_values.terms import Invitation, Terms

from ..club import accounts, codes, matchmaking, presence, ratings
from ..club.presence import Caller
from ..club.snapshot import Snapshot
from ..live.bot_pool import Analyst
from ..live.hub import Hub
from ..live.rooms import RoomChat
from ..metering.cpu_time import Meter
from ..metering.load import Strain
from ..metering.metrics import REFUSALS
from ..metering.rates import Who
from ..store import games
from ..store.database import LOBBY, Arguments, Result, Row, Transaction
from . import greetings
from .account import OwnAccount
from .tables import ExhibitionTable, FeaturedTable, PlayerTable, SpectatorTable, best_to_watch

SETTINGS_SECONDS = 1
DISMISSALS = {
    "kicked": N_("The operator has disconnected you."),
    "banned": N_("You are banned from this server."),
    "replaced": N_("Your game has moved to a newer connection."),
    "displaced": N_("You are now waiting on a newer connection. To play both sides, use two user names."),
    "internal": N_("Something went wrong on the server. Your game is kept: connect again."),
    "deleted": N_("Your account has been deleted."),
    "key_removed": N_("This key has been removed from the account."),
    "gone": N_("The connection to the lobby was lost. Please connect again."),
}


class Visitor:
    row: Row
    preferences: Preferences

    def __init__(self, hub: Hub, caller: Caller, who: Who, meter: Meter, dismiss: Callable[[Refusal], None]) -> None:
        self.hub, self.caller, self.who, self.meter = hub, caller, who, meter
        self.id = codes.new_code(codes.ROW_ID)
        self.changed = Signal()
        self.deck, self.thinker = hub.config.deck, Analyst(hub.bots, hub.quotas.thinking, who)
        self.account: OwnAccount | None = None
        self.chat: RoomChat | None = None
        self.table: PlayerTable | None = None
        self.invitation: Invitation | None = None
        self.challenges: list[Invitation] = []
        self.kept_game: GameSummary | None = None
        self.muted = self.left_unfinished = self.wanted_a_person = False
        self.resumed_game: str | None = None
        self.resume_line: str | None = None  # a guest's way back
        self.paced = not caller.program  # whether bots wait before they reply
        self.watches = int(caller.only_watching)
        self._dismiss = dismiss
        self.overview, self._overview_taken = hub.overview, time.monotonic()
        self._notices: list[Message] = []
        self._about_names: list[Message] = []
        self.warnings: dict[str, Message] = {}  # by code; programs get these too
        self._left_games: set[str] = set()
        self._writing = asyncio.Lock()  # keeps my own writes in order
        self._unsaved: Settings | None = None
        self._listed_from: int | None = None  # the first snapshot that must have me

    async def arrive(self, abilities: Abilities, language: str | None) -> None:
        hub, caller = self.hub, self.caller
        hub.visitors[self.id] = self
        registrations = hub.quotas.new_accounts[caller.network] if caller.network else None
        with hub.wrong_codes.counted(caller, resuming=True) if caller.resuming else nullcontext():
            arrival = await hub.database.write(
                presence.arrive,
                self.id,
                hub.database.id,
                caller,
                hub.config.timing.grace_ms,
                no_room=hub.lack_of_room(caller),
                may_register=not caller.weak_key and (registrations is None or registrations.tokens >= 1),
            )
        if registrations and arrival.sign_in and arrival.sign_in.new:
            registrations.borrow()
        self.row, self._listed_from = arrival.visitor, hub.readings + 1
        self.preferences = Preferences(arrival.settings, abilities, language=language, save=self._save)
        self.kept_game = arrival.kept.summary() if arrival.kept else None
        if self.caller.fingerprint and arrival.sign_in:
            self.account = OwnAccount(self, self.caller.fingerprint)
            self._about_names = greetings.about_names(arrival.sign_in, self.caller.user)
        self.warnings, self._ended_on_arrival = greetings.warnings(arrival, self.caller), arrival.ended
        if not self.caller.program and not self.caller.only_watching:
            self.chat = RoomChat(self, [LOBBY], self.changed.fire)
        if arrival.seated:
            await hub.sync()

    def leave(self) -> None:
        hub = self.hub
        hub.visitors.pop(self.id, None)
        for resource in (self.table, self.chat):
            if resource:
                resource.close()
        hub.once(self.id, self._write(presence.depart))

    async def reconcile(self, snapshot: Snapshot) -> None:
        """Make this connection agree with the store."""
        if self._take_overview() and not self.table:
            self.changed.fire()
        if self._listed_from is None or self.hub.readings < self._listed_from or self.id not in self.hub.visitors:
            return
        row = snapshot.visitors.get(self.id)
        banned = self.hub.bans.apply_to(self.caller.address, self.caller.fingerprint)
        if row is None or row.dismissal or banned:
            self.dismiss("banned" if banned else row.dismissal if row else "gone")
            return
        before = self._shown()
        self.row = row
        self._explain_wait()
        if snapshot.invitations or self.invitation or self.challenges:
            self._read_invitations(snapshot)
        await self._follow_seat(snapshot.seats.get(self.id))
        if before != self._shown():
            self.changed.fire()

    def _take_overview(self) -> bool:
        now = time.monotonic()
        if self.overview is self.hub.overview or now - self._overview_taken < self.hub.seconds_between_overviews:
            return False
        self.overview, self._overview_taken = self.hub.overview, now
        return True

    def _shown(self) -> object:
        return self.row, self.table, self.invitation, self.challenges, set(self.warnings)

    def _explain_wait(self) -> None:
        now = self.hub.uptime()
        if not self.waiting or matchmaking.is_pairable(self.row, now):
            self.warnings.pop("pairing_delayed", None)
        elif "pairing_delayed" not in self.warnings:
            seconds = math.ceil((self.row.pairable_at - now) / 1000)
            self.warnings["pairing_delayed"] = (
                later("You left games unplayed, so your pairing is put off by {count} s.", count=seconds)
                if seconds < 120
                else later("You left games unplayed, so your pairing is put off by {count} min.", count=seconds // 60)
            )

    @property
    def pairing_delay(self) -> Message | None:
        return self.warnings.get("pairing_delayed")

    def dismiss(self, reason: str) -> None:
        self._dismiss(Refusal(DISMISSALS.get(reason, DISMISSALS["gone"]), code=reason))

    def _read_invitations(self, snapshot: Snapshot) -> None:
        unanswered = self.invitation
        self.invitation, self.challenges = None, []
        for row in snapshot.invitations:
            if self.id in (row.host_id, row.challenged_id) and (host := snapshot.visitors.get(row.host_id)):
                challenged = snapshot.visitors.get(row.challenged_id)
                invitation = Invitation(
                    row.code, host.name, matchmaking.terms_of(row), challenged.name if challenged else None
                )
                if row.host_id == self.id:
                    self.invitation = invitation
                elif self.muted:
                    self.hub.once(("decline", row.code), self._write(matchmaking.decline, row.code))
                else:
                    self.challenges.append(invitation)
        if unanswered and unanswered.challenged and not self.invitation:
            self._notices = [later("{name} did not take up your challenge.", name=unanswered.challenged)]

    async def _follow_seat(self, seat: tuple[str, int] | None) -> None:
        self._left_games &= set(seat or ())
        if seat is None or (self.table and self.table.id == seat[0]):
            return
        if seat[0] in self._left_games:  # the store has not heard yet
            self.hub.once((self.id, seat[0]), self._stand_up(seat[0]))
            return
        game = await self.hub.sessions.load(seat[0])
        if self.id in self.hub.visitors:
            previous, self.table = self.table, PlayerTable(self, game, seat[1])
            self._notices, self.warnings = [], {}
            if self.kept_game and self.kept_game.id == seat[0]:
                self.kept_game = None
            if previous:
                previous.close()

    async def table_that_ended(self) -> PlayerTable | None:
        """The game that was ruled on as I arrived."""
        for listed in self._ended_on_arrival:
            with suppress(Refusal):  # it is damaged
                seat = next(seat.seat for seat in listed if seat.player_id == self.row.player_id)
                return PlayerTable(self, await self.hub.sessions.load(listed.id), seat)
        return None

    def left_table(self, table: PlayerTable) -> None:
        if self.table is table:
            self.table = None
        self.forget_greetings()
        self.left_unfinished = not table.seat.is_over
        if table.game.listed.against_bot and not table.seat.is_over:
            self.kept_game = table.game.listed.summary()
        if self.id in self.hub.visitors:
            self._left_games.add(table.id)
            self.hub.once((self.id, table.id), self._stand_up(table.id))
            self.changed.fire()

    async def _stand_up(self, game_id: str) -> None:
        async with self._writing:
            if game_id in self._left_games:
                await self.hub.database.write(presence.stand_up, self.id, game_id)

    async def _write(
        self,
        work: Callable[Concatenate[Transaction, str, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        async with self._writing:
            await self._store_settings()  # a game must start with the rat just picked
            return await self.hub.database.write(work, self.id, *args, **kwargs)

    async def write(
        self,
        work: Callable[Concatenate[Transaction, str, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Change the store as this visitor, and wait to see the effect."""
        result = await self._write(work, *args, **kwargs)
        await self.hub.sync()
        return result

    def _save(self, settings: Settings) -> None:
        self._unsaved = settings
        self.hub.once((self.id, "settings"), self._keep_saving())

    async def _keep_saving(self) -> None:
        """At most one write a second, however fast they change."""
        while self._unsaved:
            async with self._writing:
                await self._store_settings()
            await asyncio.sleep(SETTINGS_SECONDS)

    async def _store_settings(self) -> None:
        if settings := self._unsaved:
            await self.hub.database.write(accounts.save_settings, self.id, self.row.player_id, settings)
            if self._unsaved is settings:
                self._unsaved = None

    def adopt(self, settings: Settings) -> None:
        self.preferences.update(**asdict(settings))

    def bot_pause(self) -> float:
        """Instant replies let one quick client fill the core, so they stop when others need it."""
        pace = self.preferences.pace * self.paced
        return self.hub.config.timing.bot_pause * (pace if self.hub.load.strain is Strain.CALM else max(pace, 0.5))

    @contextmanager
    def watching(self) -> Iterator[None]:
        self._count_watch(1)
        try:
            yield
        finally:
            self._count_watch(-1)

    def _count_watch(self, change: int) -> None:
        before, self.watches = self.watches, self.watches + change
        if bool(before) != bool(self.watches) and self.id in self.hub.visitors:
            self.hub.background.start(self._write(presence.set_watching, bool(self.watches)), self.meter)

    @property
    def me(self) -> Person:
        return Person(self.id, self.row.name, PlayerKind(self.row.kind), self.row.rating, "lobby", self.row.provisional)

    @property
    def waiting(self) -> bool:
        return self.row.waiting_at is not None

    def notices(self) -> list[Message]:
        return [*self.warnings.values(), *self._notices, *self.reminders()]

    def greetings(self) -> list[Message]:
        return [*self.warnings.values(), *self._about_names]

    def forget_greetings(self) -> None:
        self._about_names = []

    def reminders(self) -> list[Message]:
        """Shown in the lobby, and as a game begins."""
        if self.resume_line:
            return [later("Your way back, if cut off: {line}", line=self.resume_line)]
        return self._about_names

    def ssh_line(self, command: str = "") -> str:
        return self.hub.config.ssh_line(command)

    async def wait_for_new_game(self) -> None:
        """Too many are slowed, not refused: a program may exit on any error."""

        def warn() -> None:
            self.warnings["slowed"] = later("You are starting games very fast, so this one waits a moment.")
            self.changed.fire()

        try:
            for bucket in self.hub.quotas.new_games.buckets(self.who):
                await bucket.wait_turn(warn)
        finally:
            self.warnings.pop("slowed", None)

    async def seek(self) -> None:
        await self.wait_for_new_game()
        await self.write(matchmaking.seek, self.hub.config.timing)

    async def withdraw(self) -> None:
        self.invitation = None
        await self.write(matchmaking.withdraw)

    async def invite(self, terms: Terms, person: Person | None = None) -> None:
        if person and not self.hub.quotas.challenges.take(self.who):
            REFUSALS.labels("challenge_rate").inc()
            raise Refusal("You are challenging too often. Wait a few seconds.", code="challenge_rate")
        await self.write(matchmaking.invite, terms, person.id if person else None, self.hub.config.limits)

    async def look_up(self, code: str) -> Invitation:
        with self.hub.wrong_codes.counted(self.caller):
            return await self.hub.database.read(matchmaking.look_up, self.id, code)

    async def join(self, code: str, *, rated: bool) -> None:
        await self.wait_for_new_game()
        await self.write(matchmaking.join, self.deck, code, rated)

    async def decline(self, code: str) -> None:
        await self.write(matchmaking.decline, code)

    async def play_bot(self, level: str | None) -> None:
        await self.wait_for_new_game()
        self.wanted_a_person = self.waiting
        async with self._writing:
            await self._store_settings()
            self.resumed_game = await self.hub.database.write(matchmaking.play_bot, self.id, self.deck, level)
            self._left_games -= {self.resumed_game}
        await self.hub.sync()

    async def resume_bot(self) -> None:
        self.kept_game = None
        await self.play_bot(None)

    async def watch(self, game_id: str) -> Table:
        game = await self.hub.sessions.load(codes.as_typed(game_id))
        if not game.listed.first.watchable:
            raise Refusal("That table is private.", code="private")
        return SpectatorTable(self, game)

    async def featured(self) -> Table | None:
        if best := best_to_watch(self.hub.snapshot.overview.games):
            return FeaturedTable(self, await self.hub.sessions.load(best.id))
        return ExhibitionTable(self) if self.hub.config.exhibition else None

    async def leaderboard(self) -> list[Standing]:
        return await self.hub.database.read(ratings.leaderboard)

    async def profile(self, name: str) -> Profile:
        return await self.hub.database.read(_profile, name, self.row.player_id)

    async def record(self, game_id: str) -> Record:
        return await self.hub.database.read(games.finished_record, game_id)


def _profile(transaction: Transaction, name: str, reader_id: str) -> Profile:
    account = accounts.by_name(transaction, name)
    past = games.finished(transaction, account.id)
    shown = [game for game in past if game.first.watchable or any(seat.player_id == reader_id for seat in game)]
    return Profile(ratings.standing(account), tuple(game.summary() for game in shown))
