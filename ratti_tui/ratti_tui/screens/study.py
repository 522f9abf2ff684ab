"""The study screen: a table with the course of its game, and the coach's words in place of the log."""

from itertools import pairwise

from textual import on
from textual.app import ComposeResult

from ratti_engine import View
from ratti_engine.coach.judging import Grade
from ratti_engine.coach.moments import Moment

from ..flows.study.table import StudyTable
from ..ports.dialogs import Commands
from ..widgets.study import Course, CourseWidget, ListedMove
from ..widgets.table.commentary import Advice, Story
from ..widgets.table.upright import set_rows
from ..words import story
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
        self._played: tuple[object, list[ListedMove]] = None, []  # with the words that they are in

    def compose(self) -> ComposeResult:
        yield from (self.heading, self.board, self._course, self.commentary, self.hand, self.hints)

    async def make_room(self) -> None:
        self._course.set_class(self.is_wide, "side")
        if not self.is_upright:
            set_rows(self._course, None)

    def rows_for_words(self, room: int, needed: int, hand: int, decision: object | None) -> int:
        """Gives the course what the coach's words leave, which on the lowest screens may be nothing."""
        usual = 3 if room < 40 else 5
        rows = self.under_board.share(room, needed + hand + usual, decision, extra=usual) - hand
        course = min(usual, rows - needed) if rows - needed > 1 else 0
        set_rows(self._course, course)
        return rows - course

    def draw_story(self, view: View, notices: tuple[str, ...], advice: Advice | None, with_preview: bool) -> None:
        coach = self._study_table.coach
        self._course.show(self._course_now())
        if self.asked is Asked.A_SLOT or self.table.hint or self.refusal:
            self.tell(Story(advice=advice))
        elif notices and (coach.is_at_a_mistake or not coach.topical):  # these take the room of the log
            self.tell(Story(pinned=notices))
        else:
            position, frame = self.playback.position, self.playback.frame
            latest = (
                story.step_lines(self.words, self.table, position, frame.events_told if frame else None)
                if position
                else []
            )
            self.tell(Story(tuple(latest), pinned=notices, is_moving=frame is not None))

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
        if self._played[0] is not self.words:
            pairs = enumerate(pairwise(line.played))
            self._played = self.words, [self._listed(before, after, number) for number, (before, after) in pairs]
        signs = {
            number: SIGNS[coach.review.moves[number].grade or Grade.DOUBTFUL] for number in reversed(coach.mistakes)
        }
        moves = self._played[1][: line.at if line.tried else line.last]
        for number, sign in signs.items():
            if number < len(moves):
                moves[number] = moves[number]._replace(sign=sign)
        moves += [self._listed(line.moment(number), line.moment(number + 1)) for number in range(line.at, line.length)]
        if not line.tried and line.now.game.is_over:
            moves.append(ListedMove(line.last, "", "", self.words("The end")))
        chances = tuple(coach.review.chances(self.table.home).items())
        title = self.words("{name}'s chance to win", name=short_names(self.words, self.table.players)[self.table.home])
        return Course(
            title, line.last, line.at, chances, tuple(signs.items()), tuple(moves), line.length - bool(line.tried)
        )

    def _listed(self, before: Moment, after: Moment, number: int | None = None) -> ListedMove:
        _, game = self.words, before.game
        name = short_names(_, self.table.players)[game.to_act or 0] if after.action else ""
        text = listed_move(_, self.table.deck, after.action) if after.action else ""
        return ListedMove(number, str(game.state.turn_number), name, text)
