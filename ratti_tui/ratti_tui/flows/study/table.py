"""The table at which a game is studied, and its commands."""

import asyncio
from functools import partial

from ratti_engine.actions import Action
from ratti_engine.bots.thinker import Thinker
from ratti_engine.errors import Refusal
from ratti_engine.events import visible_to
from ratti_engine.record import Record
from ratti_engine.session import Seat, Session, Step

from ...i18n import N_, Message, later
from ...ports.dialogs import Command, Option, Placement
from ...ports.table import Table, TableFrontend
from ...words import review as words
from ..hints import hinting
from .study import Study, in_background


class StudyTable(Table):
    """A record or a position, with the coach beside it. A game that is still running can only be stepped through."""

    plays_both_sides = is_recording = True
    has_figures = False

    def __init__(
        self,
        frontend: TableFrontend,
        thinker: Thinker,
        record: Record,
        seats: tuple[int, ...],
        *,
        is_position: bool = False,
    ) -> None:
        """Opens at the deal. `seats` are those of the players to be coached, and the first is drawn on the left."""
        session = Session(record)
        super().__init__(Seat(session, None))
        self.thinker, self._frontend = thinker, frontend
        self.study = Study(frontend, thinker, session, seats)
        self.line, self.coach = self.study.line, self.study.coach
        self.has_review = self.seat.is_over and self.seat.counts
        self.hides_nothing = is_position or self.seat.is_over
        self._reviewing: asyncio.Task[None] | None = None
        if self.has_review and frontend.visual:  # in text mode it would interrupt the reader
            self._reviewing = in_background(self.coach.review_in_background())
        self.study.changed.listen(self.game_changed)
        self.game_changed()

    @property
    def home(self) -> int:
        return self.coach.seats[0]

    @property
    def length(self) -> int:
        return self.line.length

    @property
    def may_move(self) -> bool:
        return self.hides_nothing and self.line.now.game.to_act not in (None, self.study.coach_plays)

    @property
    def may_take_back(self) -> bool:
        return bool(self.line.tried)

    @property
    def is_off_the_game(self) -> bool:
        """Whether the student is trying moves, rather than looking at those that were played."""
        return bool(self.line.tried) or self.study.coach_plays is not None or not self.line.last

    def step(self, index: int = -1) -> Step:
        game, _action, events, seq, clock = self.line.now if index == -1 else self.line.moment(index)
        if not self.hides_nothing:
            return Step(game.view(None), visible_to(None, events), seq, clock, None)
        viewer = game.to_act if self.study.coach_plays is None else 1 - self.study.coach_plays
        return Step(game.view(viewer), events, seq, clock, None)

    def game_changed(self) -> None:
        if self.is_off_the_game:
            self.label = later("variation") if self.line.last else later("analysis")
        else:
            self.label = later("replay {step}/{steps}", step=self.line.at, steps=self.line.last)
        super().game_changed()

    def notices(self) -> list[Message]:
        _, coach = self._frontend.preferences.words, self.coach
        sentences = coach.sentences(_)
        if self.study.coach_plays is not None and not self.line.tried:
            sentences = [_("Play on from here. The coach answers for the other side.")]
        elif self._reviewing and not (self.line.tried or coach.topical):
            sentences = [coach.overview(_)]
        return [later("{text}", text=sentence) for sentence in sentences]

    async def move(self, action: Action, seq: int) -> None:
        if not self.hides_nothing:
            raise Refusal("That game is still running.", code="unfinished")
        await self.study.try_move(action)

    async def take_back(self) -> None:
        await self.study.take_back()

    def close(self) -> None:
        self.study.stop()
        if self._reviewing:
            self._reviewing.cancel()
        super().close()

    # Commands

    def commands(self, frontend: TableFrontend) -> list[Command]:
        return [*self._stepping(), *self._about_mistakes(), *self._trying()]

    def _stepping(self) -> list[Command]:
        _, study, last = self._frontend.preferences.words, self.study, self.line.last
        place = Placement.MENU if self.is_off_the_game or self.coach.is_asking else Placement.HINTS
        back, forward = (
            (_("step"), _("step")) if self._frontend.visual and place is Placement.HINTS else (_("back"), _("forward"))
        )
        commands = [
            Command(N_("back"), "left", back, partial(study.step_by, -1), place),
            Command(N_("forward"), "right", forward, partial(study.step_by, 1), place),
            Command(N_("first"), "home", _("to the start"), partial(study.step_by, -last - 1)),
            Command(N_("last"), "end", _("to the end"), partial(study.step_by, last)),
            Command(N_("autoplay"), "p space", _("stop") if study.is_playing else _("autoplay"), study.toggle_autoplay),
            Command(N_("hit"), "", _("next hit"), study.next_hit),
        ]
        if self.is_off_the_game:
            way_back = _("try again") if self.coach.is_asking else _("to the game")
            commands.append(Command(N_("return"), "escape", way_back, self.return_to_game, Placement.HINTS))
        return commands if last else []

    def _about_mistakes(self) -> list[Command]:
        _, study, coach, commands = self._frontend.preferences.words, self.study, self.coach, []
        if (topical := coach.topical) and (explanation := topical.move.explanation):
            wrong, better = (partial(study.play_out, trial) for trial in (explanation.played, explanation.better))
            place = Placement.MENU if coach.is_asking and not self.line.tried else Placement.HINTS
            commands.append(Command(N_("better"), "b", _("better move"), better, Placement.HINTS))
            commands.append(Command(N_("why"), "w", _("why"), wrong, place))
        if self.has_review and (coach.mistakes or not coach.review.is_whole):
            place = Placement.MENU if commands or self.is_off_the_game else Placement.HINTS
            onward = _("next") if commands or coach.is_asking else _("next mistake")
            commands.append(
                Command(
                    N_("mistake"),
                    "n",
                    onward if self._frontend.visual else _("next mistake"),
                    study.next_mistake,
                    Placement.HINTS,
                )
            )
            commands.append(Command(N_("learn"), "l", _("learn from your mistakes"), study.learn, place))
        return commands

    def _trying(self) -> list[Command]:
        _ = self._frontend.preferences.words
        if not self.may_move:
            return []
        place = Placement.HINTS if self.hint or not self.line.last else Placement.MENU
        return [
            *(command._replace(place=place) for command in hinting(self._frontend, self, searching=False)),
            Command(N_("best"), "", _("best moves"), self._pick_a_move),
            Command(N_("retry"), "", _("play on against the coach"), self.play_on),
        ]

    async def _pick_a_move(self) -> None:
        _ = self._frontend.preferences.words
        self.study.stop()
        asked_at, moves = self.line.now, await self.coach.moves()
        if self.line.now is not asked_at:  # a click on the chart has moved the board meanwhile
            return
        options = [Option(words.rated_label(_, self.deck, move), move.action) for move in moves]
        if action := await self._frontend.menu(_("Moves, by the chance to win"), options=options):
            await self.study.try_move(action)

    async def play_on(self) -> None:
        self.study.play_on()

    async def return_to_game(self) -> None:
        self.study.seek(self.line.at)
