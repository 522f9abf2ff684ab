"""The eight opponents. The lower ones err as people do: they see too little, and they have their favourite moves."""

from dataclasses import dataclass

from ..cards import SLOTS


@dataclass(frozen=True, slots=True)
class Style:
    """What a bot notices and prefers. Sight is in rotations from the crosshair; a liking adds to a move's log-odds."""

    sees_theirs: int = SLOTS  # 0 is not even the crosshair
    sees_mine: int = SLOTS
    drawing: float = 0
    rotating: float = 0  # with a weapon anywhere on the wheel
    firing: float = 0  # a rotation that attacks
    shields: float = 0  # playing one
    cheese: float = 0  # playing it
    winding: float = 0  # a weapon that is two rotations or more from the crosshair
    stacking: float = 0  # a weapon on a weapon
    ambush: float = 0  # a weapon where the opponent's attack would turn it to the crosshair


RUNGS: dict[str, Style | None] = {
    "1": Style(sees_theirs=0, sees_mine=2, firing=3, rotating=1, drawing=-0.2, shields=-1, cheese=1),
    "2": Style(sees_theirs=0, rotating=0.5, winding=0.12, shields=0.02),
    "3": Style(sees_theirs=0, drawing=0.35, shields=0.2),
    "4": Style(sees_theirs=1, sees_mine=2, shields=3, rotating=0.25),
    "5": Style(sees_theirs=2, sees_mine=4, cheese=2, shields=-0.42),
    "6": Style(sees_theirs=2, stacking=0.25),
    "7": Style(ambush=0.2),
    "8": None,  # no weakness to speak of
}
CHAMPION = "8"
