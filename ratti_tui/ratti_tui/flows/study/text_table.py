"""The study table in text mode, which has words for what a screen shows or does with a variation."""

from functools import partial

from ...i18n import N_
from ...ports.dialogs import Command, Option
from ...ports.table import TableFrontend
from ...words import review as words
from ...words.names import short_names
from ..look_ahead import looking_ahead
from .table import StudyTable


class TextStudyTable(StudyTable):
    _leave_to: int | None = None  # the moment of `analyse` or `retry`, to which `leave` returns

    @property
    def may_take_back(self) -> bool:
        return super().may_take_back or (self.length > 0 and self.study.coach_plays is None)

    def commands(self, frontend: TableFrontend) -> list[Command]:
        _, commands = frontend.preferences.words, super().commands(frontend)
        if self.has_review:
            commands.append(Command(N_("review"), "", _("review"), self.pick_from_review))
        if self.hides_nothing and self.line.last:
            commands.append(Command(N_("analyse"), "", _("analysis board"), self._analyse))
        if self.study.coach_plays is not None:
            commands += looking_ahead(self._frontend, self)
        if self.line.at < self.line.last and not self.line.tried:
            commands.append(Command(N_("onward"), "", _("as played"), partial(self.study.step_by, 1)))
        return commands

    async def pick_from_review(self) -> bool:
        """Reads the review out, and goes to the mistake that the student picks. Returns False if they pick none."""
        _, coach, study = self._frontend.preferences.words, self.coach, self.study
        study.stop()
        await coach.finish_review()
        names, review = short_names(_, self.players), coach.review
        options = [
            Option(words.mistake_line(_, names, self.deck, review.moves[each]), partial(self._seek, each))
            for each in coach.mistakes
        ]
        if options:
            options.append(Option(_("Learn from your mistakes"), partial(study.learn), word=N_("learn")))
        lines = words.summary_lines(_, names, review, coach.seats)
        if go := await self._frontend.menu(_("Review"), lines, options):
            await go()
        return go is not None

    async def _seek(self, number: int) -> None:
        self.study.seek(number)

    async def play_on(self) -> None:
        self._leave_to = self.line.at
        await super().play_on()

    async def _analyse(self) -> None:
        self._leave_to = self.line.at
        await self.study.name_best_moves()

    async def return_to_game(self) -> None:
        await self._return_to(self.line.at)

    async def leave(self, frontend: TableFrontend) -> None:
        if self._leave_to is None:
            self.close()
        else:
            await self._return_to(self._leave_to)

    async def _return_to(self, number: int) -> None:
        _, self._leave_to = self._frontend.preferences.words, None
        await self._frontend.menu(_("You are back in the replay"))
        self.study.seek(number)
