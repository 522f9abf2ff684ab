"""Gives a visitor a table for the seat that the store says they hold, and asks for seats."""

import asyncio

from ratti_tui.flows.online.hosting import hosting
from ratti_tui.i18n import Message, Translator
from ratti_tui.ports.dialogs import Command
from ratti_tui.ports.lobby import Lobby
from ratti_tui.ports.table import TableFrontend
from ratti_tui.settings import Preferences

from ..club import summaries
from ..club.challenges import rematches
from ..club.games import bot_games, seats, series
from ..live.services import Services, Visitor
from ..metering.load import Strain
from .notices import OwnNotices
from .player_table import PlayerTable
from .tournament_table import SlowTournamentTable, TournamentTable


class Seating:
    lobby: Lobby  # which sets it

    def __init__(self, services: Services, visitor: Visitor, notices: OwnNotices, preferences: Preferences) -> None:
        self._services, self._visitor, self._notices, self._preferences = services, visitor, notices, preferences
        self.table: PlayerTable | None = None
        self.unseated_tables: set[PlayerTable] = set()  # a program's; see `seats.open_game`
        self.left_unfinished = False
        self.paced = not visitor.caller.program  # whether bots wait before they reply
        self._left_game: str | None = None  # its table is closed, and the store may not have heard yet
        self._wanted_a_person = False  # as the latest bot game was asked for
        self._rematch_asked: str | None = None
        self._changing_seat = asyncio.Lock()

    async def follow(self) -> None:
        seat = self._visitor.situation.seat
        if seat and seat.game_id == self._left_game:
            self._stand_up_soon(seat.game_id)
            return
        self._left_game = None
        if seat and not self._is_at(seat.game_id):
            if self.table and self.table.may_have_ended:
                await self.table.game.session.refresh()  # its last entry may be in another process's notice
            game = await self._services.load_game(seat.game_id)
            if not self._visitor.has_left and not self._is_at(seat.game_id):
                previous = self.table
                in_tournament = SlowTournamentTable if game.row.waits else TournamentTable
                kind = in_tournament if game.row.tournament else PlayerTable
                self.table = kind(self._services, self._visitor, self, game, seat.seat, seat.seen)
                self._notices.warnings.clear()
                if self._wanted_a_person and game.row.against_bot:
                    self.table.tell_of_newcomers()
                if previous and previous.id == self._rematch_asked and self.table.is_rematch_of(previous):
                    self.table.continue_run(previous)
                if previous:
                    previous.close()
                self._visitor.changed.fire()

    def _is_at(self, game_id: str) -> bool:
        return self.table is not None and self.table.id == game_id

    async def unseated_table(self, game_id: str, seat: int) -> PlayerTable:
        table = PlayerTable(self._services, self._visitor, self, await self._services.load_game(game_id), seat, None)
        self.unseated_tables.add(table)
        return table

    def left(self, table: PlayerTable) -> None:
        self.unseated_tables.discard(table)
        self._notices.about_names = []
        if table is self.table:
            self.table, self.left_unfinished = None, not table.seat.is_over and table.game.row.days is None
            if not (self._visitor.has_left or self._visitor.was_cut_off):
                self._left_game = table.id
                self._stand_up_soon(table.id)
                self._visitor.changed.fire()

    def _stand_up_soon(self, game_id: str) -> None:
        async def stand_up() -> None:
            async with self._changing_seat:
                if game_id == self._left_game:
                    await self._visitor.write_only(seats.stand_up, game_id)

        self._services.start_once((self._visitor.id, game_id), stand_up())

    async def _sit_down_again(self, game_id: str | None) -> None:
        """Waits for the table of a seat just taken. Call it before letting go of `_changing_seat`."""
        if game_id == self._left_game:
            self._left_game = None
        await self._visitor.catch_up()

    def close(self) -> None:
        for table in [*self.unseated_tables, self.table]:
            if table:
                table.close()

    # Asking for a seat

    async def seek(self) -> None:
        await self._notices.wait_for_new_game(self._services, self._visitor)
        await self._services.seek(self._visitor)

    async def play_bot(self, level: str | None = None, best_of: int = 1) -> None:
        await self._notices.wait_for_new_game(self._services, self._visitor)
        self._wanted_a_person = self._visitor.row.waiting_at is not None
        async with self._changing_seat:
            await self._sit_down_again(
                await self._visitor.write_only(bot_games.play, self._services.config, level, best_of)
            )

    async def open_game(self, game_id: str) -> tuple[str, int]:
        """Asks for a seat at one of the player's games. Returns the game's id, and the seat."""
        async with self._changing_seat:
            game_id, seat = await self._visitor.write_only(seats.open_game, game_id)
            await self._sit_down_again(game_id)
        return game_id, seat

    async def rematch(self, game_id: str) -> None:
        self._rematch_asked = game_id
        await self._notices.wait_for_new_game(self._services, self._visitor)
        await self._visitor.write(rematches.ask, self._services.config, game_id)

    async def play_sequel(self, game_id: str) -> None:
        await self._visitor.write(series.go_on, self._services.config, game_id)

    # What a table asks

    @property
    def words(self) -> Translator:
        return self._preferences.words

    def reminders(self) -> list[Message]:
        return self._notices.reminders()

    def host_commands(self, frontend: TableFrontend, tournament: str | None) -> list[Command]:
        return hosting(frontend, self.lobby, tournament)

    def next_game_id(self) -> str | None:
        """Returns the most urgent of the other games that wait for this player's move."""
        games = summaries.my_games(self._visitor.affairs.games, self._visitor.row.player_id, 0)
        return next((game.id for game in games if game.my_move and game.waits and not self._is_at(game.id)), None)

    def bot_pause(self) -> float:
        """Returns how long a bot waits. Instant replies let one client fill the core, so they stop under strain."""
        pace = self._preferences.pace if self.paced else 0
        return self._services.config.timing.bot_pause * (
            pace if self._services.load.strain is Strain.CALM else max(pace, 0.5)
        )
