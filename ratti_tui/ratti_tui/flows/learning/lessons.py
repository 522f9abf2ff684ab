"""The tutorial's positions: first the rules, and then how to play well."""

from dataclasses import dataclass, field
from typing import Any

from ...i18n import N_


def _robot(hand: str = "", life: int = 5, flips: tuple[int, ...] = (2, 1), **slots: str) -> dict[str, Any]:
    wheel = [slots.get(f"s{slot}", "").split() for slot in range(6)]
    return {"life": life, "spin": "cw", "flips": flips, "hand": hand.split(), "slots": wheel}


@dataclass(frozen=True)
class Lesson:
    mine: dict[str, Any]
    theirs: dict[str, Any]
    tasks: tuple[tuple[str, str], ...]  # a move, and the words that ask for it
    moral: str
    replies: dict[int, str] = field(default_factory=dict)  # the teacher's moves, by the task that each follows


RULES = (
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
        replies={0: "rotate"},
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

TACTICS = (
    Lesson(
        _robot("W1", s5="W2"),
        _robot(s0="S2"),
        (
            ("play W1 5", N_("Now for playing well. Your Ladle alone would be blocked, 2:2. Stack the Fork on it.")),
            ("rotate", N_("Weapons in one slot add up. Rotate.")),
        ),
        N_("3:2. Stack just enough to get through: a hit takes one life, however big."),
        replies={0: "draw"},
    ),
    Lesson(
        _robot(s5="W1", s4="W2"),
        _robot(s0="S3", s5="S1"),
        (
            ("rotate", N_("A blocked attack still breaks shields. Throw the little Fork at their big Skillet.")),
            ("rotate", N_("The Skillet is spent, and only a Cork is left on guard. Rotate again.")),
        ),
        N_("Lead with a cheap weapon, and follow with a good one."),
        replies={0: "draw"},
    ),
    Lesson(
        _robot("W2", s0="S2"),
        _robot(s5="W2"),
        (
            (
                "play W2 5",
                N_("They are about to attack, which will turn your wheel. Put the Ladle where it fires back."),
            ),
        ),
        N_("They spent their turn, and you got the hit. Load just before they fire."),
        replies={0: "rotate"},
    ),
    Lesson(
        _robot("C", s5="W1", s3="W3"),
        _robot(s0="S2"),
        (
            ("play C 5", N_("The Fork is too weak, and the Hammer is far. Cheese goes first: put it on the Fork.")),
            ("rotate", N_("Now they must guard against four slots at once. Rotate.")),
            ("cheese 2", N_("You choose after seeing their shields. Take the two steps to the Hammer.")),
        ),
        N_("With cheese you pick your blow at the last moment."),
        replies={0: "draw"},
    ),
    Lesson(
        _robot("W2", s5="W1 S2"),
        _robot(life=3, flips=(4, 3), s5="W1", s4="S1"),
        (
            ("play W2 4", N_("Hit them, and their Fork turns your wheel. Load slot 4, and it answers at once.")),
            ("rotate", N_("The Pot lid will stop their Fork, and both your blows will land. Rotate!")),
        ),
        N_("A chain of your own: two lives in one turn, and not a scratch."),
        replies={0: "draw"},
    ),
)
LESSONS = RULES + TACTICS
