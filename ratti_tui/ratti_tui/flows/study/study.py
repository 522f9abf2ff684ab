"""Studying a game: stepping through it, trying other moves, and having the coach's lines played out."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from ratti_engine.actions import Action
from ratti_engine.bots.thinker import Thinker
from ratti_engine.coach.explaining import Trial
from ratti_engine.coach.moments import Moment, moments_of
from ratti_engine.errors import RattiError, Refusal
from ratti_engine.events import Hit
from ratti_engine.session import Session
from ratti_engine.signal import Signal

from ...ports.dialogs import Dialogs
from .coach import QUESTIONS, StudyCoach
from .line import StudyLine

STEP_SECONDS = 1.0  # between moves that play by themselves, at the normal pace
LINK_SECONDS = 0.8  # for each further event of a chain, which is about what its animation takes
FASTEST_PACE = 0.45  # where animation is off


def in_background(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Starts a task that nobody awaits. A fault in it goes at once to the loop's handler, and is not lost."""
    task = asyncio.create_task(work)
    task.add_done_callback(lambda done: done.cancelled() or done.result())
    return task


class Study:
    """All that a student can do with one game. Each thing stops whatever was playing or being thought about."""

    def __init__(self, frontend: Dialogs, thinker: Thinker, session: Session, seats: tuple[int, ...]) -> None:
        self._frontend, self.changed = frontend, Signal()
        self.line = StudyLine(moments_of(session))
        self.coach = StudyCoach(thinker, session.record(), self.line, seats, self.changed)
        self.is_playing = False  # by itself
        self.coach_plays: int | None = None  # the seat for which it answers the student's moves
        self._work: asyncio.Task[None] | None = None

    # Moving about the game

    def seek(self, number: int) -> None:
        """Shows a moment of the game, and ends any variation."""
        self.stop()
        self.line.seek(number)
        self.coach_plays = None
        if not self.coach.is_asking:
            self.coach.questions = []
        self.changed.fire()

    async def step_by(self, moves: int) -> None:
        if self.line.tried and moves == -1:
            await self.take_back()
        else:
            self.seek(self.line.at + moves)

    async def next_hit(self) -> None:
        for number in range(self.line.at + 1, self.line.last + 1):
            if any(isinstance(event, Hit) for event in self.line.played[number].events):
                return self.seek(number)
        raise Refusal("No hit comes after this.")

    async def next_mistake(self) -> None:
        """Goes to the next question, or else to the next mistake. After the last comes the first."""
        questions, at = self.coach.questions, -1 if self.line.is_untouched else self.line.at
        if self.coach.is_asking and at == questions[-1]:
            _ = self._frontend.preferences.words
            self.seek(self.line.last)
            await self._frontend.menu(_("Well done"), [_("Those were your worst mistakes in this game.")])
        elif self.coach.is_asking:
            self.seek(questions[1 + questions.index(at)])
        else:
            is_known = any(number > at for number in self.coach.mistakes)  # or else the review may yet find one
            if numbers := self.coach.mistakes if is_known else await self._all_mistakes():
                self.seek(min((number for number in numbers if number > at), default=min(numbers)))

    async def learn(self) -> None:
        """Starts the questions: the worst mistakes, in the order of play."""
        if mistakes := await self._all_mistakes():
            self.coach.questions = sorted(mistakes[:QUESTIONS])
            self.seek(self.coach.questions[0])

    async def _all_mistakes(self) -> list[int]:
        """Waits for the whole review, and lists its mistakes. The list is empty if the student gives up waiting."""
        frontend, _ = self._frontend, self._frontend.preferences.words
        must_wait = frontend.visual and not self.coach.review.is_whole
        if must_wait and not await frontend.wait_for(_("Review"), self.coach.progress(_)):
            return []
        await self.coach.finish_review()
        if not self.coach.mistakes:
            raise Refusal("The review found no mistake in this game.")
        return self.coach.mistakes

    async def toggle_autoplay(self) -> None:
        was_playing = self.is_playing
        self.seek(self.line.at if was_playing or self.line.at < self.line.last else 0)
        if not was_playing:
            self.is_playing, self._work = True, in_background(self._autoplay())

    async def _autoplay(self) -> None:
        while self.line.at < self.line.last:
            self.line.seek(self.line.at + 1)
            self.changed.fire()
            await self._let_it_be_seen(self.line.now)
        self.is_playing = False
        self.changed.fire()

    # Variations

    async def try_move(self, action: Action) -> None:
        self.line.try_move(action)
        self.coach.in_variation = None
        await self._go_on_with(self._answer())

    async def _answer(self) -> None:
        await self.coach.judge_latest()
        self.changed.fire()
        with suppress(Refusal):  # the variation is full, or the coach cannot think
            while self.coach_plays is not None and self.line.now.game.to_act == self.coach_plays:
                best = (await self.coach.moves())[0].action
                await self._let_it_be_seen(self.line.now)
                self.line.try_move(best)
                self.changed.fire()
        await self._rate_position()

    async def name_best_moves(self) -> None:
        await self._go_on_with(self._rate_position())

    async def _rate_position(self) -> None:
        """Has the coach name the best moves, unless the student is meant to find them."""
        if self.coach_plays is None and not self.coach.is_asking:
            await self.coach.rate_position()
            self.changed.fire()

    async def take_back(self) -> None:
        line = self.line
        if not line.tried:
            self.seek(line.at - 1)
            return
        line.tried, self.coach.in_variation = line.tried[:-1], None
        while line.tried and line.now.game.to_act == self.coach_plays:
            line.tried = line.tried[:-1]
        if line.now.game.to_act == self.coach_plays:  # the student made this move before the coach took the seat
            self.coach_plays = None
        await self.name_best_moves()

    def play_on(self) -> None:
        """Lets the student play on as whoever must act. The coach answers for the other side."""
        self.stop()
        self.coach_plays = int(not self.line.now.game.to_act)
        self.changed.fire()

    async def play_out(self, trial: Trial) -> None:
        """Shows one of the two lines that explain the mistake in view, as a variation."""
        topical = self.coach.topical
        assert topical is not None
        self.line.tried, self.coach.in_variation, self.coach_plays = topical.before, topical, None
        await self._go_on_with(self._play_moves(trial.actions))

    async def _play_moves(self, actions: tuple[Action, ...]) -> None:
        shown = Moment(self.line.now.game)
        with suppress(RattiError):  # the variation is full, or a reshuffle has dealt other cards
            for action in actions:
                await self._let_it_be_seen(shown)
                self.line.try_move(action)
                shown = self.line.now
                self.changed.fire()

    async def _go_on_with(self, work: Coroutine[Any, Any, None]) -> None:
        """Shows the new position at once. Text mode then waits for the work, so that its lines come in order."""
        self.stop()
        self.changed.fire()
        if self._frontend.visual:
            self._work = in_background(work)
        else:
            await work

    async def _let_it_be_seen(self, moment: Moment) -> None:
        if self._frontend.visual or self.is_playing:
            pace = self._frontend.preferences.pace or FASTEST_PACE
            await asyncio.sleep(pace * (STEP_SECONDS + LINK_SECONDS * max(0, len(moment.events) - 1)))

    def stop(self) -> None:
        if self._work:
            self._work.cancel()
        self._work, self.is_playing = None, False
