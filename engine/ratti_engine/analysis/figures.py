"""A game in a few numbers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..events import Attacked, Event


@dataclass(frozen=True, slots=True)
class Figures:
    longest_chain: int  # attacks in one turn
    biggest_attack: Attacked | None
    last_attack: Attacked | None
    blocks: tuple[int, int]  # by the seat that blocked


def figures_of(turns: Iterable[Sequence[Event]]) -> Figures:
    chains = [[event for event in events if isinstance(event, Attacked)] for events in turns]
    attacks = [attack for chain in chains for attack in chain]
    first, second = (sum(attack.seat != seat and not attack.hits for attack in attacks) for seat in (0, 1))
    return Figures(
        max(map(len, chains), default=0),
        max(attacks, key=lambda attack: attack.attack, default=None),
        attacks[-1] if attacks else None,
        (first, second),
    )
