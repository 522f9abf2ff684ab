"""Tables whose session runs in this process."""

import asyncio
import os
import random
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from ratti_engine import Deck, Drew, Play
from ratti_engine.bots.faults import BotFault
from ratti_engine.bots.thinker import play_seat
from ratti_engine.cards import Spin
from ratti_engine.errors import Refusal
from ratti_engine.events import visible_to
from ratti_engine.game import random_source
from ratti_engine.options import user_folder
from ratti_engine.rats import BOT_RATS, LADDER_RATS
from ratti_engine.record import Player, PlayerKind, Record, Setup
from ratti_engine.series import Series
from ratti_engine.session import Seat, Session, Step

from ..flows.giving_up import confirm_leaving, resigning
from ..flows.hints import hinting
from ..flows.ladder import climbing
from ..flows.look_ahead import looking_ahead
from ..flows.study.opening import coaching
from ..flows.table import rematch_command, sequel_command
from ..i18n import N_, Message, later
from ..ports.dialogs import Command, Placement
from ..ports.table import Pause, Table, TableFrontend
from ..settings import Preferences
from ..words.names import card_label
from .bot_output import BotOutput
from .bot_process import BotProcess
from .own_bot import OwnBot
from .progress import ProgressFile
from .storage import GameFolders, SavedGame

BOT_PAUSE = 0.6  # seconds, at the normal pace: a reply that comes at once is easy to miss


@dataclass
class Dealer:
    """Starts and resumes local games."""

    preferences: Preferences
    folders: GameFolders
    deck: Deck
    seed: int | None = None
    bot_pause: float = BOT_PAUSE
    progress: ProgressFile = field(default_factory=ProgressFile)
    own_bot: OwnBot | None = None
    bot_output: BotOutput = field(default_factory=BotOutput)

    def deal(self, players: tuple[Player, Player], spins: tuple[Spin, Spin], series: Series | None = None) -> Table:
        return self.seat(self._shuffle(players, spins, self.deck, series), self.folders.new())

    def deal_against(self, level: str, name: str, best_of: int = 1) -> Table:
        settings = self.preferences.settings
        players = Player(name, settings.rat), Player(level, BOT_RATS[level], PlayerKind.BOT)
        return self.deal(players, (Spin(settings.spin), Spin.CCW), Series.of(best_of))

    def deal_against_own(self, bot: OwnBot, name: str) -> Table:
        settings = self.preferences.settings
        players, spins = (Player(name, settings.rat), bot.player), (Spin(settings.spin), Spin.CCW)
        return self.seat(self._shuffle(players, spins, self.deck, None, bot.label), self.folders.new())

    def with_seats_swapped(self, earlier: Setup, series: Series | None) -> Record:
        (first, second), (first_spin, second_spin) = earlier.players, earlier.spins
        return self._shuffle((second, first), (second_spin, first_spin), earlier.deck, series, earlier.own_bot)

    def _shuffle(
        self,
        players: tuple[Player, Player],
        spins: tuple[Spin, Spin],
        deck: Deck,
        series: Series | None,
        own_bot: str | None = None,
    ) -> Record:
        with_bot = any(player.kind is PlayerKind.BOT for player in players)
        setup = Setup.dealt(players, spins, deck, stall_rule=with_bot, seed=self.seed, series=series)
        return Record(replace(setup, own_bot=own_bot))

    def pause(self) -> float:
        """Returns the least that a bot's move takes, in seconds."""
        return self.bot_pause * self.preferences.pace

    def seat(self, record: Record, save: SavedGame) -> Table:
        session = Session(record, source=random_source(self.seed))
        bots = [seat for seat, player in enumerate(record.setup.players) if player.kind is PlayerKind.BOT]
        table: Table
        if not bots:
            table = HotSeatTable(self, session, save)
        elif record.setup.own_bot and self.own_bot:
            table = OwnBotTable(self, session, save, 1 - bots[0], self.own_bot)
        else:
            table = BotTable(self, session, save, 1 - bots[0])
        if self.seed is not None:
            self.seed += 1  # the next game is a new one, and still repeatable
        return table


def _shortened(path: Path) -> Path:
    home = user_folder(Path.home)
    return "~" / path.relative_to(home) if home and os.name == "posix" and path.is_relative_to(home) else path


class LocalTable(Table):
    def __init__(self, dealer: Dealer, session: Session, save: SavedGame, seat: int | None) -> None:
        super().__init__(Seat(session, seat))
        self._dealer, self._session, self._save = dealer, session, save
        self.series = session.setup.series
        self._sequel: tuple[Record, SavedGame] | None = None

    def notices(self) -> list[Message]:
        return [self._save.warning] if self._save.warning else []

    def game_changed(self) -> None:
        self._save.save(self._session.record(), finished=self.seat.is_over)
        if (series := self._session.match.sequel) and not self._sequel:
            self._deal_sequel(series)
        super().game_changed()

    def _deal_sequel(self, series: Series) -> None:
        """Deals the next game of a series. It is saved at once, so that the series can be continued like any game."""
        record, save = self._dealer.with_seats_swapped(self._session.setup, series), self._dealer.folders.new()
        save.save(record, finished=False)
        self._sequel = record, save

    def commands(self, frontend: TableFrontend) -> list[Command]:
        _ = frontend.preferences.words
        if not self.seat.is_over:
            return [*hinting(frontend, self), *looking_ahead(frontend, self), *resigning(frontend, self)]
        if self._sequel:
            return [*coaching(frontend, self), sequel_command(_, self._play_sequel), *self._finding(frontend)]
        upward = climbing(_, self, self._play_bot)
        again = rematch_command(_, self._rematch)
        return [*upward, *coaching(frontend, self), again, *self._finding(frontend)]

    def _finding(self, frontend: TableFrontend) -> list[Command]:
        """Offers to say where the record is, if it could be saved."""
        _, path = frontend.preferences.words, _shortened(self._save.finished_path)
        tell = partial(frontend.menu, _("This game's record"), [_("Recorded in {path}", path=path)])
        return [] if self._save.warning else [Command(N_("file"), "f", _("where it is saved"), tell, Placement.MORE)]

    async def leave(self, frontend: TableFrontend) -> None:
        _ = frontend.preferences.words
        kept = _("The game is kept, and you can continue it later.")
        unsaved = _("The latest moves could not be saved, and would be lost.")
        if self.seat.is_over or await confirm_leaving(frontend, [unsaved if self._save.warning else kept]):
            self.close()

    async def _play_sequel(self) -> None:
        if self._sequel:
            self.successor = self._dealer.seat(*self._sequel)
            self.close()

    async def _play_bot(self, level: str, best_of: int) -> None:
        self.successor = self._dealer.deal_against(level, self.players[self.home].name, best_of)
        self.close()

    async def _rematch(self) -> None:
        setup, dealer = self._session.setup, self._dealer
        self.successor = dealer.seat(dealer.with_seats_swapped(setup, Series.of(setup.best_of)), dealer.folders.new())
        self.successor.continue_run(self)
        self.close()

    def close(self) -> None:
        self._save.close()
        if self._sequel and not self.successor:
            self._sequel[1].close()
        super().close()


class BotTable(LocalTable):
    def __init__(self, dealer: Dealer, session: Session, save: SavedGame, seat: int) -> None:
        super().__init__(dealer, session, save, seat)
        self.wanted_rat = dealer.preferences.settings.rat
        if (level := self.players[1 - seat].name) in LADDER_RATS:
            self.rung = level
        self._bot = asyncio.create_task(play_seat(Seat(session, 1 - seat), self.thinker, dealer.pause, dealer.seed))

    def notices(self) -> list[Message]:
        warning = self._dealer.progress.warning if self.seat.is_over and self.rung else None
        return [warning, *super().notices()] if warning else super().notices()

    def game_changed(self) -> None:
        super().game_changed()
        if self.seat.is_over and self.rung:
            self._dealer.progress.change(lambda progress: progress.after_game(self._session.match))
            self.changed.fire()  # for any warning

    def close(self) -> None:
        self._bot.cancel()
        super().close()


class OwnBotTable(LocalTable):
    """A game against the own bot that the command line names. It resigns for a bot that commits a fault."""

    may_wait_for_ever = True

    def __init__(self, dealer: Dealer, session: Session, save: SavedGame, seat: int, bot: OwnBot) -> None:
        super().__init__(dealer, session, save, seat)
        self._bot, self._has_failed = bot, False
        # The deal's own seed would tell the bot every hidden card.
        self._seed = random.Random(None if dealer.seed is None else f"{dealer.seed}:bot").getrandbits(32)
        self._process = BotProcess(bot.maker, self._seed, dealer.bot_output.add_print)
        self._playing = asyncio.create_task(self._play(Seat(session, 1 - seat)))

    async def _play(self, seat: Seat) -> None:
        try:
            while True:
                await seat.changed.until(lambda: seat.must_act)
                step = seat.step()
                action, _ = await asyncio.gather(self._process.choose(step.view), asyncio.sleep(self._dealer.pause()))
                with suppress(Refusal):  # the player has taken a move back
                    await seat.move(action, step.seq)
        except BotFault as fault:
            self._has_failed = True
            self._process.stop()  # so that all its prints come before the report
            _ = self._dealer.preferences.words
            heading = _("{name}, made with seed={seed}, lost a game:", name=self._bot.label, seed=self._seed)
            self._dealer.bot_output.add_report(f"{heading}\n{fault.report()}")
            with suppress(Refusal):  # the player has just resigned
                await seat.resign()

    def notices(self) -> list[Message]:
        if not self._has_failed:
            return super().notices()
        if self._dealer.bot_output.is_held:
            return [later("The bot failed. Quit to read the report."), *super().notices()]
        return [later("The bot failed. The report is on standard error."), *super().notices()]

    def game_changed(self) -> None:
        if self.seat.is_over:
            self._stop()
        super().game_changed()

    def close(self) -> None:
        self._stop()
        super().close()

    def _stop(self) -> None:
        self._playing.cancel()
        self._process.stop()


class HotSeatTable(LocalTable):
    """Two people at one keyboard. The seat is that of whoever holds it, and a spectator's while it changes hands."""

    plays_both_sides = True

    def __init__(self, dealer: Dealer, session: Session, save: SavedGame) -> None:
        super().__init__(dealer, session, save, None)
        self._drawn: Drew | None = None
        self._hand_to_mover()

    @property
    def pause(self) -> Pause | None:
        to_act = self._session.match.game.to_act
        if self._drawn and self._drawn.card:
            card = card_label(self._dealer.preferences.words, self.deck, self._drawn.card)
            name = self.players[self._drawn.seat].name
            return Pause(later("{name}, you drew {card}.", name=name, card=card), later("hide my hand"), self._proceed)
        if to_act is None or self.seat.index == to_act:
            return None
        name = self.players[to_act].name
        text = later("Pass the keyboard to {name}.", name=name)
        if self._session.match.game.state.cheese is not None:
            text = later("Cheese in mid-chain! Pass the keyboard to {name}.", name=name)
        return Pause(text, later("show my hand"), self._proceed)

    @property
    def home(self) -> int:
        return 0

    def step(self, index: int = -1) -> Step:
        """Returns a step with a spectator's events, since both players read the log."""
        step = super().step(index)
        return replace(step, events=visible_to(None, step.events))

    def game_changed(self) -> None:
        drawn = [event for event in self.seat.step().events if isinstance(event, Drew) and event.card]
        if drawn and self._dealer.preferences.settings.hand_over and not self.seat.is_over:
            self._drawn = drawn[0]
        else:
            self._hand_to_mover()
        super().game_changed()

    def _proceed(self) -> None:
        if self._drawn:
            self._drawn = None
            self._hand_to_mover()
        else:
            self.seat = Seat(self._session, self._session.match.game.to_act)
        self.changed.fire()

    @property
    def may_take_back(self) -> bool:
        """Whether the last move played a card, which has revealed nothing to its player."""
        entry = self._session.match.entry
        return entry is not None and isinstance(entry.action, Play) and not self.seat.is_over

    async def take_back(self) -> None:
        if self.may_take_back:
            self.seat = Seat(self._session, None)
            self._session.rewind(self._session.length - 1)

    def _hand_to_mover(self) -> None:
        to_act = self._session.match.game.to_act
        covered = self._dealer.preferences.settings.hand_over and to_act != self.seat.index
        self.seat = Seat(self._session, None if covered else to_act)
