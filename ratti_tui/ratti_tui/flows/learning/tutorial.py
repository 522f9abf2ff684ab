"""Short playable positions that teach the game."""

from functools import partial

from ratti_engine import Action, Game
from ratti_engine.actions import parse_action
from ratti_engine.deck_file import standard_deck
from ratti_engine.errors import Refusal
from ratti_engine.record import Player, Record, Setup
from ratti_engine.session import Seat, Session

from ...i18n import N_, Message, later
from ...ports.dialogs import Command, Option, Placement
from ...ports.frontend import Frontend
from ...ports.table import Pause, Table
from ..table_commands import sit
from .lessons import LESSONS, RULES


def tutorial_command(frontend: Frontend, name: str) -> Command:
    _, run = frontend.preferences.words, partial(run_tutorial, frontend, name)
    if frontend.preferences.settings.newcomer:
        return Command(N_("tutorial"), "t", _("New? Learn in 4 minutes"), run)
    return Command(N_("tutorial"), "t", _("Tutorial"), run, Placement.MORE)


async def run_tutorial(frontend: Frontend, name: str) -> None:
    preferences, first = frontend.preferences, 0
    _ = preferences.words
    if not preferences.settings.newcomer:
        halves = [Option(_("From the start: the rules"), 0), Option(_("The second half: playing well"), len(RULES))]
        if (chosen := await frontend.menu(_("Tutorial"), options=halves)) is None:
            return
        first = chosen
    for number in range(first, len(LESSONS)):
        table = LessonTable(number, Player(name, preferences.settings.rat))
        await sit(frontend, table)
        if not table.passed:
            return
        if number + 1 >= len(RULES):
            preferences.update(newcomer=False)
    _ = preferences.words
    await frontend.menu(
        _("That is the whole game"), [_("Next, pick Play a bot from the menu. The table previews every move for you.")]
    )


class LessonTable(Table):
    def __init__(self, number: int, learner: Player) -> None:
        self._lesson = lesson = LESSONS[number]
        robots = [lesson.mine, lesson.theirs]
        position = {
            "turn": 0,
            "cheese": None,
            "winner": None,
            "pile": ["W2", "S1", "C"],
            "discard": [],
            "robots": robots,
        }
        teacher = Player("Russel", "russel") if learner.rat != "russel" else Player("Rufus", "rufus")
        setup = Setup((learner, teacher), standard_deck(), Game.from_position(position).position())
        self._session = Session(Record(setup))
        super().__init__(Seat(self._session, 0))
        self.label = later("lesson {number}/{count}", number=number + 1, count=len(LESSONS))
        self.suggestion = parse_action(lesson.tasks[0][0])
        self.passed = False
        self._tasks_done = 0

    @property
    def pause(self) -> Pause | None:
        is_done = self._tasks_done == len(self._lesson.tasks)
        return Pause(Message(self._lesson.moral), later("go on"), self._pass, later("well done")) if is_done else None

    def notices(self) -> list[Message]:
        return [Message(self._lesson.tasks[self._tasks_done][1])] if self.suggestion else []

    async def move(self, action: Action, seq: int) -> None:
        if action != self.suggestion:
            raise Refusal("This lesson needs another move.")
        tasks, self.suggestion = self._lesson.tasks, None
        await super().move(action, seq)
        if reply := self._lesson.replies.get(self._tasks_done):
            await Seat(self._session, 1).move(parse_action(reply), seq + 1)
        self._tasks_done += 1
        self.suggestion = parse_action(tasks[self._tasks_done][0]) if self._tasks_done < len(tasks) else None
        self.changed.fire()

    def game_changed(self) -> None:
        """Does nothing, since `move` tells of the learner's move and the teacher's together."""

    def _pass(self) -> None:
        self.passed = True
        self.close()
