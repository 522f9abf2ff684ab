"""A seat at a game."""

from functools import partial
from typing import Protocol

from ratti_engine.bots.ladder import RUNGS
from ratti_engine.bots.thinker import play_seat
from ratti_engine.events import Reason
from ratti_engine.record import EntryKind
from ratti_engine.session import Seat
from ratti_tui.flows.giving_up import confirm_leaving, end_game, resigning
from ratti_tui.flows.hints import hinting
from ratti_tui.flows.ladder import climbing
from ratti_tui.flows.look_ahead import looking_ahead
from ratti_tui.flows.study.opening import coaching
from ratti_tui.flows.table import rematch_command, sequel_command
from ratti_tui.flows.talk import talking
from ratti_tui.i18n import N_, Message, Translator, later
from ratti_tui.ports.dialogs import Command, Placement
from ratti_tui.ports.table import TableFrontend
from ratti_values.lobby import Activity

from ..club.games import deadlines, series
from ..club.people.ratings import LONG_GAME_TURN
from ..live.services import OpenGame, Services, Visitor
from .tables import StoredTable

LAST_CALL_SHARE = 1 / 3  # of the time for a first move


class Owner(Protocol):
    """Whoever gave out the table, and knows the player's other tables."""

    @property
    def words(self) -> Translator: ...

    def reminders(self) -> list[Message]: ...

    def host_commands(self, frontend: TableFrontend, tournament: str | None) -> list[Command]: ...

    def bot_pause(self) -> float: ...

    def next_game_id(self) -> str | None: ...

    def left(self, table: "PlayerTable") -> None: ...

    async def seek(self) -> None: ...

    async def play_bot(self, level: str, best_of: int) -> None: ...

    async def open_game(self, game_id: str) -> object: ...

    async def rematch(self, game_id: str) -> None: ...

    async def play_sequel(self, game_id: str) -> None: ...


class PlayerTable(StoredTable):
    def __init__(
        self, services: Services, visitor: Visitor, owner: Owner, game: OpenGame, index: int, seen: int | None
    ) -> None:
        super().__init__(services, visitor, game, index)
        self._owner, self._index = owner, index
        self.label = later("game {id}", id=self.id)
        self.unseen_steps = self._steps_since(seen)
        self.wanted_rat = visitor.row.rat
        self._here_before: set[str] | None = None
        self._resumed_at = self.length if game.row.against_bot and self.seat.counts else None
        self.waits = game.row.waits
        if game.row.against_bot:
            if (level := self.players[1 - index].name) in RUNGS:
                self.rung = level
            self._start_bot()
            self._follow(services.queue_changed)
        else:
            chat = self._open_chat(self.id)
            if game.row.waits and not visitor.caller.program:
                self._resources.callback(services.start(chat.recall(seen or 0), visitor.meter).cancel)
            self._follow(visitor.changed)
        self._look_again()

    def _steps_since(self, seen: int | None) -> int:
        """Counts the steps that the player has not seen.

        One who has moved since has looked since, though their server was killed before it could note that.
        """
        entries = self.game.session.record().entries[self.length if seen is None else seen :]
        mine = [age for age, entry in enumerate(reversed(entries)) if entry.action and entry.seat == self._index]
        return min(mine, default=len(entries))

    def _start_bot(self) -> None:
        bot = play_seat(Seat(self.game.session, 1 - self._index), self.thinker.for_moves, self._owner.bot_pause)
        self._resources.callback(self._services.start(bot, self._visitor.meter).cancel)

    def is_rematch_of(self, earlier: "PlayerTable") -> bool:
        return [seat.player_id for seat in self.game.row.seats] == [
            seat.player_id for seat in earlier.game.row.seats[::-1]
        ]

    @property
    def may_have_ended(self) -> bool:
        """Whether the store no longer lists the game as unfinished, though its log here has no end yet."""
        return not self.seat.is_over and all(game.id != self.id for game in self._visitor.affairs.games)

    def tell_of_newcomers(self) -> None:
        """Starts telling of those who come to the lobby, for a player who plays a bot only while they wait."""
        self._here_before = {self._visitor.row.name, *(person.name for person in self._services.overview.people)}
        self._resources.callback(self._services.lobby_changed.listen(self._look_again))

    @property
    def watchers(self) -> int:
        return self.game.watchers

    @property
    def _has_sequel(self) -> bool:
        return bool(self.game.session.match.sequel) and all(seat.goes_on is not False for seat in self.game.row.seats)

    def game_changed(self) -> None:
        if self.seat.is_over:
            self._look_again()  # the row follows a moment later
        super().game_changed()

    def _on_beat(self) -> None:
        if self._first_move:
            self._look_again()
        else:
            super()._on_beat()

    def _what_it_says(self) -> object:
        return super()._what_it_says(), [command.word for command in self._other_games()]

    # What the player is told

    def notices(self) -> list[Message]:
        if self.seat.is_over and not self.game.row.against_bot:
            what_next = self._about_the_break() if self.game.session.match.sequel else self._about_a_rematch()
            return [*what_next, *self._about_a_void(), *self._about_the_rating()]
        notices = [*self._about_the_first_move(), *super().notices(), *self._about_waiting()]
        if self.length < 3:
            notices += self._owner.reminders()
        if invitation := self._invitation():
            notices.append(invitation)
        if self._resumed_at == self.length:
            notices.append(later("This is the game that you left unfinished. Resign it to start afresh."))
        return notices

    def host_lines(self) -> list[Message]:
        """Holds a host's line back during a last call, which it could push off a small screen."""
        return [] if self.warnings() else super().host_lines()

    def warnings(self) -> dict[str, Message]:
        """Returns the urgent notices, each under a code that programs get too."""
        owed = self._first_move
        if not (owed and owed.seat == self._index and self._is_nearly_due(owed)):
            return {}
        seconds = round(owed.allowed_ms * LAST_CALL_SHARE / 1000)
        return {"first_move_due": self._last_call(seconds)}

    def _last_call(self, seconds: int) -> Message:
        return later("Move now! In under {count} seconds the game is void.", count=seconds)

    def _last_call_for(self, name: str) -> Message:
        return later("Unless {name} moves soon, the game is void.", name=name)

    @property
    def _first_move(self) -> deadlines.FirstMove | None:
        return deadlines.first_move(self.game.row) if self.game.row.length == self.length else None

    def _is_nearly_due(self, owed: deadlines.FirstMove) -> bool:
        return owed.due_at - self._services.uptime() <= owed.allowed_ms * LAST_CALL_SHARE

    def _about_the_first_move(self) -> list[Message]:
        owed = self._first_move
        if owed and owed.seat == self._index:
            usual = later("A first move is due within {count} seconds.", count=round(owed.allowed_ms / 1000))
            return list(self.warnings().values()) or [usual]
        if owed and self._is_nearly_due(owed):
            return [self._last_call_for(self.players[owed.seat].name)]
        return []

    def _about_waiting(self) -> list[Message]:
        theirs = self.game.row.seats[1 - self._index]
        if self.waits and theirs.holder_id is None and not self.seat.must_act:
            return [later("{name} is not at the table. You can leave: the game will wait.", name=theirs.name)]
        return []

    def _invitation(self) -> Message | None:
        """Returns the notice that a person could be played in place of this bot, if one could."""
        if not self.game.row.against_bot:
            return None
        if name := self._services.rival_of(self._visitor.row.player_id):
            return later("{name} is waiting for an opponent. You can switch: this game will be kept.", name=name)
        for person in self._services.overview.people if self._here_before else ():
            if person.activity is Activity.LOBBY and person.name not in (self._here_before or ()):
                return later(
                    "{name} has arrived. You can wait for them instead: this game will be kept.", name=person.name
                )
        return None

    def _about_a_void(self) -> list[Message]:
        last = self.game.session.match.entry
        if last and last.kind is EntryKind.LEAVE and not self.seat.counts:
            return [later("{name} made no first move in time.", name=self.players[last.seat].name)]
        return []

    def _about_the_rating(self) -> list[Message]:
        row = self.game.row
        before, after = row.seats[self._index].rating_before, row.seats[self._index].rating_after
        if after is not None:
            return [later("Your rating goes from {before} to {after}.", before=before, after=after)]
        if self.seat.rated and row.reason not in (None, Reason.VOID) and row.turn < LONG_GAME_TURN:
            return [later("It ended before turn {turn}, so your rating stays.", turn=LONG_GAME_TURN)]
        return []

    def _about_the_break(self) -> list[Message]:
        mine, theirs = self.game.row.seats[self._index], self.game.row.seats[1 - self._index]
        if not self._has_sequel:
            return [later("The series was left undecided."), *self._about_a_rematch()]
        if self.game.row.days:
            return [later("The next game waits in My games.")]
        if mine.goes_on:
            return [later("Waiting for {name}. The next game starts in a moment.", name=theirs.name)]
        return [
            later(
                "The next game starts within {count} seconds.", count=round(self._services.config.timing.series_break)
            )
        ]

    def _about_a_rematch(self) -> list[Message]:
        theirs = self.game.row.seats[1 - self._index]
        if theirs.holder_id is None and self.game.row.days is None:
            return [later("Your opponent has left the table.")]
        for challenge in self._visitor.affairs.challenges:
            if challenge.rematch_of == self.id:
                if challenge.host_id == theirs.player_id:
                    return [later("{name} wants a rematch.", name=theirs.name)]
                return [later("Waiting for {name} to accept the rematch.", name=theirs.name)]
        return []

    # What the player can do besides moving

    def commands(self, frontend: TableFrontend) -> list[Command]:
        return [
            *self._upward(),
            *coaching(frontend, self),
            *self._other_games(),
            *(hinting(frontend, self) if self.game.row.against_bot else []),
            *looking_ahead(frontend, self),
            *talking(frontend, self.chat),
            *self._tying(frontend),
            *self._owner.host_commands(frontend, self.game.row.tournament),
            *resigning(frontend, self, self._cost_of_a_void()),
        ]

    def _upward(self) -> list[Command]:
        return [] if self._has_sequel else climbing(self._owner.words, self, self._owner.play_bot)

    def _other_games(self) -> list[Command]:
        """Offers the games that the player may go on to from here."""
        _, owner, commands = self._owner.words, self._owner, []
        if self._invitation():
            commands.append(Command(N_("join"), "j", _("play them"), self._meet_person, Placement.HINTS))
        is_free = (self.waits or self.game.row.reason) and not self._has_sequel
        if is_free and (due := owner.next_game_id()) and due != self.id:
            label = _("next game") if self.waits else _("my move elsewhere")  # after a live game, it is no next round
            commands.append(Command(N_("next"), "k", label, partial(owner.open_game, due), Placement.HINTS))
        if self._has_sequel:
            commands.append(sequel_command(_, partial(owner.play_sequel, self.id)))
        elif self.seat.is_over and self._may_rematch:
            commands.append(rematch_command(_, partial(owner.rematch, self.id)))
        return commands

    @property
    def _may_rematch(self) -> bool:
        row, theirs = self.game.row, self.game.row.seats[1 - self._index]
        return bool(row.against_bot or theirs.holder_id or (row.days and theirs.player_id))

    async def _meet_person(self) -> None:
        await self._owner.seek()
        self.close()

    def _tying(self, frontend: TableFrontend) -> list[Command]:
        _, seat = self._owner.words, self.seat
        if seat.is_over or self.game.row.against_bot:
            return []
        tie = partial(
            end_game, frontend, seat, seat.offer_tie, _("Call it a tie?"), _("Yes, a tie"), *self._cost_of_a_tie()
        )
        if self.step().tie_offer in (None, self._index):
            return [Command(N_("tie"), "e", _("offer a tie"), tie)]
        return [Command(N_("tie"), "e", _("accept the tie"), tie, Placement.HINTS)]

    def _cost_of_a_tie(self) -> tuple[list[str], list[str]]:
        """Returns what to say of a tie in a game that counts, and in one that does not yet."""
        return [], self._cost_of_a_void()

    def _cost_of_a_void(self) -> list[str]:
        _ = self._owner.words
        lines = [_("It has hardly begun, so it will not count.")]
        if self.game.row.seats[self._index].first_move_ms:  # the players were paired in public
            lines.append(_("If you keep leaving games unplayed, you will wait longer to be paired."))
        return lines

    async def leave(self, frontend: TableFrontend) -> None:
        _ = self._owner.words
        if self.game.row.against_bot:
            kept = _("The game is kept, and you can continue it later.")
            leaving = self.seat.is_over or await confirm_leaving(frontend, [kept])
        else:
            leaving = self.waits or await self._leave_live_game(frontend)
        if leaving:
            self.close()

    async def _leave_live_game(self, frontend: TableFrontend) -> bool:
        """Resigns the game and gives up its series, if the player agrees. Returns whether they did."""
        _, seat = self._owner.words, self.seat
        ends_series = [_("The series then ends undecided.")] if self.series else []
        if seat.is_over:
            leaving = not self._has_sequel or await confirm_leaving(frontend, ends_series)
        else:
            question, lines = _("Leave this game?"), [_("Leaving resigns the game."), *ends_series]
            leaving = await end_game(
                frontend, seat, seat.resign, question, _("Yes, leave"), lines, self._cost_of_a_void()
            )
        if leaving and self.series:
            await self._visitor.write_only(series.leave, self.id)
        return leaving

    def close(self) -> None:
        if not self.closed:
            self._owner.left(self)
        super().close()
