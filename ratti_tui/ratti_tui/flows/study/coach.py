"""What the coach thinks of the place where a student is, and its questions about their worst mistakes."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import NamedTuple

from ratti_engine.bots.thinker import Thinker
from ratti_engine.coach.chances import RatedMove, rated_moves
from ratti_engine.coach.judging import BEST_MOVES_KEPT, JudgedMove, judge
from ratti_engine.coach.moments import Moment
from ratti_engine.coach.review import Review, growing_review
from ratti_engine.errors import Refusal
from ratti_engine.record import Record
from ratti_engine.signal import Signal

from ...i18n import Translator
from ...words import review as words
from ...words.names import short_names
from .line import StudyLine

QUESTIONS = 3


class Topical(NamedTuple):
    """The move that the coach is talking about."""

    move: JudgedMove
    before: tuple[Moment, ...]  # the variation that led up to it
    was_tried: bool  # by the student, rather than played in the game


class StudyCoach:
    def __init__(
        self, thinker: Thinker, record: Record, line: StudyLine, seats: tuple[int, ...], changed: Signal
    ) -> None:
        """`seats` are those of the players whose mistakes it points out."""
        self._thinker, self._record, self._line, self._changed = thinker, record, line, changed
        self.seats, self.review = seats, Review()
        self.questions: list[int] = []  # the numbers of the mistakes to be tried again
        self.in_variation: Topical | None = None
        self._rated: tuple[Moment, list[RatedMove]] | None = None
        self._failure: Refusal | None = None

    @property
    def mistakes(self) -> list[int]:
        """The numbers of the mistakes found so far, the worst first."""
        return self.review.mistakes(self.seats)

    @property
    def is_asking(self) -> bool:
        return self._line.at in self.questions

    @property
    def topical(self) -> Topical | None:
        if self._line.tried:
            return self.in_variation
        moves = self.review.moves
        return (
            Topical(moves[self._line.at], (), False)
            if self._line.at < len(moves) and not self._line.is_untouched
            else None
        )

    @property
    def is_at_a_mistake(self) -> bool:
        topical = self.topical
        return topical is not None and topical.move.grade is not None and topical.move.seat in self.seats

    async def finish_review(self) -> None:
        self._failure = None
        async for review in growing_review(self._thinker, self._record):
            self.review = review
            self._changed.fire()

    async def review_in_background(self) -> None:
        try:
            await self.finish_review()
        except Refusal as refusal:
            self._failure = refusal
            self._changed.fire()

    async def progress(self, _: Translator) -> AsyncIterator[str]:
        """Keeps saying how far the review in the background has got, until it ends or fails."""

        def has_news() -> bool:
            return self.review is not told or self._failure is not None

        while not ((told := self.review).is_whole or self._failure):
            yield self.overview(_)
            await self._changed.until(has_news)

    async def moves(self) -> list[RatedMove]:
        """Rates the moves of whoever must act."""
        now = self._line.now
        if not self._rated or self._rated[0] is not now:
            self._rated = now, await self._thinker.run(rated_moves, now.game.view(now.game.to_act))
        return self._rated[1]

    async def judge_latest(self) -> None:
        """Judges the move that the student has just tried."""
        line = self._line
        before, action, earlier = line.moment(line.length - 1).game, line.now.action, line.tried[:-1]
        with suppress(Refusal):  # asking for the best moves says why
            self.in_variation = Topical(await self._thinker.run(judge, before.position(), action), earlier, True)

    async def rate_position(self) -> None:
        if not self._line.now.game.is_over:
            with suppress(Refusal):
                await self.moves()

    def sentences(self, _: Translator) -> list[str]:
        """Returns what it has to say of the present move and position."""
        deck, names, topical = self._record.setup.deck, short_names(_, self._record.setup.players), self.topical
        if topical is None:
            said = []
        elif topical.was_tried:
            said = [words.answer(_, deck, topical.move, keep_secret=self.is_asking)]
        elif self.is_asking and not self._line.tried:
            number = 1 + self.questions.index(self._line.at)
            said = [words.question(_, names, deck, topical.move, number, len(self.questions))]
        else:
            said = [words.comment(_, names, deck, topical.move, with_reason=topical.move.seat in self.seats)]
        is_rated = self._rated is not None and self._rated[0] is self._line.now
        if self._rated and is_rated and not self.is_asking and (topical is None or topical.was_tried):
            said.append(
                words.best_line(_, names[self._line.now.game.to_act or 0], deck, self._rated[1][:BEST_MOVES_KEPT])
            )
        return said

    def overview(self, _: Translator) -> str:
        """Sums the game up, or says how far the review has got."""
        if self._failure:
            return _(self._failure)
        if not self.review.is_whole:
            return _(
                "The coach is reading the game: move {done} of {count}.",
                done=len(self.review.moves),
                count=self._line.last,
            )
        names = short_names(_, self._record.setup.players)
        said = words.tally_lines(_, names, self.review, self.seats)
        if self._line.now.game.is_over:
            said.append(words.luck_line(_, names, self.review, self.seats[0]))
        else:
            how = _("Learn from the worst: see the menu.") if _.touch else _("Press l to learn from the worst.")
            said.append(how if self.mistakes else "")
            said.append(_("Make any move to try it out."))
        return " ".join(filter(None, said))
