"""Short playable positions that teach the game."""

from dataclasses import dataclass
from typing import Any

from ratti_engine import Action, Game
from ratti_engine.actions import parse_action
from ratti_engine.deck_file import standard_deck
from ratti_engine.errors import Refusal
from ratti_engine.record import Player, Record, Setup
from ratti_engine.session import Seat, Session

from ..i18n import N_, Message, later
from ..ports.table import Pause, Table


def _robot(hand: str = "", life: int = 5, flips: tuple[int, ...] = (2, 1), **slots: str) -> dict[str, Any]:
    wheel = [slots.get(f"s{slot}", "").split() for slot in range(6)]
    return {"life": life, "spin": "cw", "flips": flips, "hand": hand.split(), "slots": wheel}


@dataclass(frozen=True)
class Lesson:
    mine: dict[str, Any]
    theirs: dict[str, Any]
    tasks: tuple[tuple[str, str], ...]  # a move, and the words that ask for it
    moral: str
    reply: str | None = None  # the teacher's move


LESSONS = (
    Lesson(
        _robot(),
        _robot(),
        (("draw", N_("Your robot is a wheel of six slots. You do one thing each turn. Start by drawing a card.")),),
        N_("A Ladle: a weapon with two icons. Only you can see your hand."),
    ),
    Lesson(
        _robot("W2"),
        _robot(),
        (
            (
                "play W2 5",
                N_(
                    "Slot 0, marked aim, is the crosshair: it faces the enemy. "
                    "Slot 5 gets there next. Play the Ladle in it."
                ),
            ),
        ),
        N_("Loaded. Playing a card never fires it; only a rotation does."),
    ),
    Lesson(
        _robot(s4="W2"),
        _robot(),
        (("rotate", N_("Rotating moves all your cards one slot along the arrows. Try it.")),),
        N_("The Ladle is now one rotation from the crosshair."),
    ),
    Lesson(
        _robot(s5="W2"),
        _robot(s0="S1"),
        (("rotate", N_("A weapon fires as it reaches the crosshair. Yours has 2 icons, their shield has 1. Rotate!")),),
        N_("2:1, attack to defence, is a hit. A hit takes one life; take all five to win."),
    ),
    Lesson(
        _robot("S2"),
        _robot(s5="W2"),
        (
            (
                "play S2 0",
                N_("Their Ladle fires next. Shields defend only at the crosshair: play the Pot lid in slot 0."),
            ),
        ),
        N_("2 against 2 is blocked: an attack must be greater than the defence."),
        reply="rotate",
    ),
    Lesson(
        _robot(s5="C", s3="W3"),
        _robot(s0="S2"),
        (
            ("rotate", N_("Cheese at the crosshair makes your rat run on. Rotate to eat it.")),
            ("cheese 2", N_("You may take up to 3 more steps. Two bring the Hammer to the crosshair.")),
        ),
        N_("Cheese lets a far weapon strike by surprise."),
    ),
    Lesson(
        _robot(s5="W1"),
        _robot(flips=(4, 2), s5="S3", s1="S1"),
        (("rotate", N_("Some life points hide a flip. Hit them, and watch their arrows.")),),
        N_("Their Core, the hub of the wheel, flipped: they now turn the other way."),
    ),
    Lesson(
        _robot(s5="W1", s4="W1"),
        _robot(s0="S2", s5="W3 S1", s4="W2"),
        (("rotate", N_("Every attack turns the other robot one slot, and that can fire back. Rotate, and see.")),),
        N_("That chain cost you 2 life! Read the preview before you rotate."),
    ),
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

    @property
    def pause(self) -> Pause | None:
        done = self.length == len(self._lesson.tasks) + bool(self._lesson.reply)
        return Pause(Message(self._lesson.moral), later("go on")) if done else None

    def notices(self) -> list[Message]:
        return [Message(self._lesson.tasks[self.length][1])] if self.suggestion else []

    def game_changed(self) -> None:
        tasks = self._lesson.tasks
        self.suggestion = parse_action(tasks[self.length][0]) if self.length < len(tasks) else None
        super().game_changed()

    async def move(self, action: Action, seq: int) -> None:
        if action != self.suggestion:
            raise Refusal("This lesson needs another move.")
        await super().move(action, seq)
        if self._lesson.reply:
            await Seat(self._session, 1).move(parse_action(self._lesson.reply), seq + 1)

    def proceed(self) -> None:
        self.passed = True
        self.close()
