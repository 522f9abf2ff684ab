"""The tutorial's positions: first the rules, and then how to play well."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...i18n import N_


def _robot(hand: str = "", life: int = 5, flips: tuple[int, ...] = (2, 1), **slots: str) -> dict[str, Any]:
    wheel = [slots.get(f"s{slot}", "").split() for slot in range(6)]
    return {"life": life, "spin": "cw", "flips": flips, "hand": hand.split(), "slots": wheel}


class Task(NamedTuple):
    """One move of a lesson. With a hint the learner has to find it, and without one it is dictated."""

    move: str
    goal: str
    hint: str = ""
    with_preview: bool = False  # even before the hint, since the preview is what it teaches


@dataclass(frozen=True)
class Lesson:
    mine: dict[str, Any]
    theirs: dict[str, Any]
    tasks: tuple[Task, ...]
    moral: str
    replies: dict[int, str] = field(default_factory=dict)  # the teacher's moves, by the task that each follows


_WELCOME = N_('Your robot is a wheel of six slots: "aim" is its crosshair. Do one thing a turn. First, draw a card.')
_ROTATE_TO_FIRE = N_("A card acts when it rotates into the crosshair.")
_COUNT_THE_STEPS = N_("Only the Hammer beats their Pot lid. Count its steps to the crosshair.")

RULES = (
    Lesson(
        _robot(),
        _robot(),
        (Task("draw", _WELCOME),),
        N_("A Ladle: a weapon with two icons. Only you can see your hand."),
    ),
    Lesson(
        _robot("W2"),
        _robot(),
        (
            Task(
                "play W2 5",
                N_("Slot 0 is the crosshair: it faces the enemy. Slot 5 gets there next. Play the Ladle in it."),
            ),
        ),
        N_("Loaded. Playing a card never fires it; only a rotation does."),
    ),
    Lesson(
        _robot(s4="W2"),
        _robot(),
        (Task("rotate", N_("Rotating moves all your cards one slot along the arrows. Try it.")),),
        N_("The Ladle is now one rotation from the crosshair. From here on, you find the move."),
    ),
    Lesson(
        _robot(s5="W2"),
        _robot(s0="S1"),
        (
            Task(
                "rotate",
                N_("A weapon fires as it reaches the crosshair. Yours has 2 icons, their shield has 1. Hit them!"),
                _ROTATE_TO_FIRE,
            ),
        ),
        N_("Attack 2 against defence 1 is a hit. A hit takes one life; take all five to win."),
    ),
    Lesson(
        _robot("S2"),
        _robot(s5="W2"),
        (
            Task(
                "play S2 0",
                N_("Their Ladle fires next. Block it with your Pot lid, a shield with two icons."),
                N_("A shield defends only while it is at the crosshair."),
            ),
        ),
        N_("2 against 2 is blocked: an attack must be greater than the defence."),
        replies={0: "rotate"},
    ),
    Lesson(
        _robot(s5="C", s3="W3"),
        _robot(s0="S2"),
        (
            Task("rotate", N_("Cheese at the crosshair makes your rat run on. Feed your rat."), _ROTATE_TO_FIRE),
            Task("cheese 2", N_("You may take up to 3 more steps. How many make a hit?"), _COUNT_THE_STEPS),
        ),
        N_("Cheese lets a far weapon strike by surprise."),
    ),
    Lesson(
        _robot(s5="W1"),
        _robot(flips=(4, 2), s5="S3", s1="S1"),
        (Task("rotate", N_("Some life points hide a flip. Hit them, and watch their arrows."), _ROTATE_TO_FIRE),),
        N_("Their Core, the hub of the wheel, flipped: they now turn the other way."),
    ),
    Lesson(
        _robot(s5="W1", s4="W1"),
        _robot(s0="S2", s5="W3 S1", s4="W2"),
        (
            Task(
                "rotate",
                N_("Every attack turns the other robot one slot, and that can fire back. Attack, and see."),
                _ROTATE_TO_FIRE,
                with_preview=True,
            ),
        ),
        N_("That chain cost you 2 life! Read the preview before you rotate."),
    ),
)

TACTICS = (
    Lesson(
        _robot("W1", s5="W2"),
        _robot(s0="S2"),
        (
            Task(
                "play W1 5",
                N_("Now for playing well. Their Pot lid would block your Ladle. Make your next rotation a hit."),
                N_("Weapons in one slot add up."),
            ),
            Task("rotate", N_("Together they attack with 3. Take a life."), _ROTATE_TO_FIRE),
        ),
        N_("3 against 2. Stack just enough to get through: a hit takes one life, however big."),
        replies={0: "draw"},
    ),
    Lesson(
        _robot(s5="W1", s4="W2"),
        _robot(s0="S3", s5="S1"),
        (
            Task(
                "rotate",
                N_("A blocked attack still breaks shields. Get rid of their big Skillet."),
                N_("Even the little Fork breaks the shield that stops it."),
            ),
            Task("rotate", N_("The Skillet is spent, and only a Cork is left on guard. Take a life."), _ROTATE_TO_FIRE),
        ),
        N_("Lead with a cheap weapon, and follow with a good one."),
        replies={0: "draw"},
    ),
    Lesson(
        _robot("W2", s0="S2"),
        _robot(s5="W2"),
        (
            Task(
                "play W2 5",
                N_("They are about to attack, which will turn your wheel. Put the Ladle where it fires back."),
                N_("Their attack turns you one slot. Which slot reaches the crosshair then?"),
            ),
        ),
        N_("They spent their turn, and you got the hit. Load just before they fire."),
        replies={0: "rotate"},
    ),
    Lesson(
        _robot("C", s5="W1", s3="W3"),
        _robot(s0="S2"),
        (
            Task(
                "play C 5",
                N_("The Fork is too weak, and the Hammer is far. Place the cheese so that your next rotation can hit."),
                N_("Cheese is eaten before a weapon in the same slot fires."),
            ),
            Task("rotate", N_("Now they must guard against four slots at once. Spring the trap."), _ROTATE_TO_FIRE),
            Task("cheese 2", N_("You choose after seeing their shields. Pick the blow that hits."), _COUNT_THE_STEPS),
        ),
        N_("With cheese you pick your blow at the last moment."),
        replies={0: "draw"},
    ),
    Lesson(
        _robot("W2", s5="W1 S2"),
        _robot(life=3, flips=(4, 3), s5="W1", s4="S1"),
        (
            Task(
                "play W2 4",
                N_("When you hit, their Fork will fire back. Place the Ladle to take two lives in one rotation."),
                N_("Their Fork turns your wheel a second time. Which slot arrives second?"),
            ),
            Task("rotate", N_("Your Pot lid will stop their Fork. Set off the chain!"), _ROTATE_TO_FIRE),
        ),
        N_("A chain of your own: two lives in one turn, and not a scratch."),
        replies={0: "draw"},
    ),
)
LESSONS = RULES + TACTICS
