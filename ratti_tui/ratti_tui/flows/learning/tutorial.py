"""Short playable positions that teach the game."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from ratti_engine import Action, Game
from ratti_engine.actions import parse_action
from ratti_engine.deck_file import standard_deck
from ratti_engine.errors import Refusal
from ratti_engine.rats import LADDER_RATS, short_rat_name
from ratti_engine.record import Player, Record, Setup
from ratti_engine.session import Seat, Session

from ...i18n import N_, Message, later
from ...ports.dialogs import Command, Option, Placement, Portraits
from ...ports.frontend import Frontend
from ...ports.table import Pause, Table, TableFrontend
from ..table_commands import sit
from .lessons import LESSONS, RULES, Task

PlayBot = Callable[[str], Awaitable[None]]  # starts a real game, at that level


def tutorial_command(frontend: Frontend, name: str, play_bot: PlayBot) -> Command:
    _, run = frontend.preferences.words, partial(run_tutorial, frontend, name, play_bot)
    if frontend.preferences.settings.newcomer:
        return Command(N_("tutorial"), "t", _("New? Learn in 4 minutes"), run)
    return Command(N_("tutorial"), "t", _("Tutorial"), run, Placement.MORE)


async def run_tutorial(frontend: Frontend, name: str, play_bot: PlayBot) -> None:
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
    await _offer_first_game(frontend, play_bot)


async def _offer_first_game(frontend: Frontend, play_bot: PlayBot) -> None:
    _, (level, rat) = frontend.preferences.words, next(iter(LADDER_RATS.items()))
    name = short_rat_name(rat)
    lines = [_("Now for a real game, against {name}, the first rat of the ladder.", name=name)]
    if await frontend.offer_game(
        _("That is the whole game"), lines, _("Play {name}", name=name), Portraits((rat, rat))
    ):
        await play_bot(level)


class LessonTable(Table):
    """One lesson. A wrong try earns its hint, and a second one has the move pointed out."""

    is_lesson = True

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
        self.passed = False
        self._begin_task(0)

    def _begin_task(self, number: int) -> None:
        self._tasks_done, self._hint_given = number, False
        self.suggestion = parse_action(self._task.move) if self._task and not self._task.hint else None
        self.reads_out_position = self.suggestion is None  # the learner has to find the move
        self.allows_previews = not (self._task and self._task.hint) or self._task.with_preview

    @property
    def _task(self) -> Task | None:
        return self._lesson.tasks[self._tasks_done] if self._tasks_done < len(self._lesson.tasks) else None

    @property
    def pause(self) -> Pause | None:
        return (
            None if self._task else Pause(Message(self._lesson.moral), later("go on"), self._pass, later("well done"))
        )

    def notices(self) -> list[Message]:
        if not (task := self._task):
            return []
        hints = [later("Hint: {idea}", idea=Message(task.hint))] if self._hint_given else []
        return [*hints, Message(task.goal)]

    def commands(self, frontend: TableFrontend) -> list[Command]:
        if not self._task or self.suggestion:
            return []
        _ = frontend.preferences.words
        return [
            Command(N_("hint"), "h", _("show the move") if self._hint_given else _("hint"), self._help, Placement.HINTS)
        ]

    async def _help(self) -> None:
        if self._task and self._hint_given:
            self.suggestion = parse_action(self._task.move)
        self._hint_given = self.allows_previews = True
        asyncio.get_running_loop().call_soon(self.changed.fire)  # so that text mode tells of a refusal first

    async def move(self, action: Action, seq: int) -> None:
        if not self._task or action != parse_action(self._task.move):
            if not self.suggestion:
                await self._help()
            raise Refusal("Not that move: try again.")
        await super().move(action, seq)
        if reply := self._lesson.replies.get(self._tasks_done):
            await Seat(self._session, 1).move(parse_action(reply), seq + 1)
        self._begin_task(self._tasks_done + 1)
        self.changed.fire()

    def game_changed(self) -> None:
        """Does nothing, since `move` tells of the learner's move and the teacher's together."""

    def _pass(self) -> None:
        self.passed = True
        self.close()
