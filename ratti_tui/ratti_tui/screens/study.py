"""The study screen: a table with the course of its game, and the coach's words in place of the log."""

from textual import on
from textual.app import ComposeResult

from ratti_engine import View
from ratti_engine.coach.judging import JudgedMove
from ratti_engine.coach.moments import Moment

from ..flows.study.table import StudyTable
from ..ports.dialogs import Commands
from ..widgets.study import Course, CourseWidget, ListedMove
from ..widgets.table.commentary import Advice, Story
from ..words.explanations import listed_move
from ..words.names import short_names
from ..words.review import SIGNS
from .moving import Asked, Choice
from .table import TableScreen


class StudyScreen(TableScreen):
    shows_ending = False

    def __init__(self, table: StudyTable, commands: Commands) -> None:
        super().__init__(table, commands)
        self._study_table, self._course = table, CourseWidget()

    def compose(self) -> ComposeResult:
        yield from (self.heading, self.board, self._course, self.commentary, self.hand, self.hints)

    async def make_room(self) -> None:
        self._course.set_class(self.is_wide, "side")

    def draw_story(self, view: View, notices: tuple[str, ...], advice: Advice | None, with_preview: bool) -> None:
        coach = self._study_table.coach
        self._course.show(self._course_now())
        if self.asked is Asked.A_SLOT or self.table.hint or self.refusal:
            self.commentary.show(Story(advice=advice))
        elif notices and (coach.is_at_a_mistake or not coach.topical):  # these take the room of the log
            self.commentary.show(Story(pinned=notices))
        else:
            self.commentary.show(self.story_so_far()._replace(pinned=notices))

    def choices(self) -> list[tuple[str, str, Choice]]:
        """Leaves the arrows, Escape and the hints to the study, until a card has been picked."""
        if self.asked is Asked.A_SLOT or not self._study_table.line.last:
            return super().choices()
        return [(keys, "", act) for keys, _hint, act in super().choices() if keys.isalnum()]

    @on(CourseWidget.MomentPicked)
    def go_to_moment(self, message: CourseWidget.MomentPicked) -> None:
        self._study_table.study.seek(message.number)

    def _course_now(self) -> Course:
        line, coach = self._study_table.line, self._study_table.coach
        judged, mistakes = coach.review.moves, set(coach.mistakes)
        moves = [
            self._listed(
                line.played[number], line.played[number + 1], number, judged[number] if number in mistakes else None
            )
            for number in range(line.at if line.tried else line.last)
        ]
        moves += [self._listed(line.moment(number), line.moment(number + 1)) for number in range(line.at, line.length)]
        if not line.tried and line.now.game.is_over:
            moves.append(ListedMove(line.last, "", "", self.words("The end"), ""))
        signs = tuple((number, _sign(judged[number])) for number in reversed(coach.mistakes))
        chances = tuple(coach.review.chances(self.table.home).items())
        title = self.words("{name}'s chance to win", name=short_names(self.words, self.table.players)[self.table.home])
        return Course(title, line.last, line.at, chances, signs, tuple(moves), line.length - bool(line.tried))

    def _listed(
        self, before: Moment, after: Moment, number: int | None = None, mistake: JudgedMove | None = None
    ) -> ListedMove:
        _, game = self.words, before.game
        name = short_names(_, self.table.players)[game.to_act or 0] if after.action else ""
        text = listed_move(_, self.table.deck, after.action) if after.action else ""
        return ListedMove(number, str(game.state.turn_number), name, text, _sign(mistake))


def _sign(move: JudgedMove | None) -> str:
    return SIGNS[move.grade] if move and move.grade else ""
