"""What an action would lead to, worked out from a view alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from ..actions import ROTATE, Action
from ..cards import FULL_LIFE, totals
from ..deck import LifeCards, possible_life_cards
from ..events import Attacked, Event, Hit, visible_to
from ..game import Game, clash
from ..view import View


@dataclass(frozen=True, slots=True)
class Branch:
    """One way that a chain can go. There are several when it uncovers a hidden Life position."""

    chance: float
    events: tuple[Event, ...]
    view: View


@lru_cache(maxsize=1024)
def flip_chance(life_cards: LifeCards, life: int, flips: tuple[int, ...]) -> float:
    """Returns how likely the next hit is to flip a robot. Only the uncovered ones among `flips` count."""
    possible = possible_life_cards(life_cards, life, tuple(flip for flip in flips if flip >= life))
    return sum(life - 1 in card for card in possible) / len(possible)


def outcomes(game: Game, action: Action) -> Iterator[tuple[float, Game, list[Event]]]:
    """Yields each way that `action` can go, with its chance. The game's own covered Life positions play no part."""
    first, second = game.state.robots
    pending = [(1.0, [first.uncovered_flips, second.uncovered_flips], [first.life, second.life])]
    while pending:
        chance, flips, settled = pending.pop()
        result = game.fork()
        result.state.robots[0].flips, result.state.robots[1].flips = flips
        events = result.apply(action)
        # This run took every unsettled position to be blank. Each could have been a flip instead.
        for event in events:
            if isinstance(event, Hit) and 0 < event.life < min(settled[event.seat], FULL_LIFE):
                flipping = flip_chance(game.state.life_cards, event.life + 1, flips[event.seat])
                settled[event.seat] = event.life
                if flipping and chance:
                    flipped = list(flips)
                    flipped[event.seat] += (event.life,)
                    pending.append((chance * flipping, flipped, list(settled)))
                chance *= 1 - flipping
        if chance:
            yield chance, result, events


def preview(view: View, action: Action) -> list[Branch]:
    """Lists what could follow `action`, the way without a flip first. It is not for `draw`, whose card is unknown."""
    return _branches(Game.from_view(view, seed=0), action, view.seat)


def preview_rotation(view: View, seat: int) -> list[Branch]:
    """Lists what could follow if `seat` rotated now, whoever's turn it is."""
    game = Game.from_view(view, seed=0)
    game.state.turn, game.state.cheese = seat, None
    return _branches(game, ROTATE, view.seat)


def opening_attack(view: View, seat: int) -> Attacked | None:
    """Returns the attack that a rotation by `seat` would begin with. There is none if cheese would come first."""
    arriving = view.robots[seat].arriving()
    attack, _, cheese = totals(arriving)
    return clash(seat, arriving, view.robots[1 - seat].slots[0])[0] if attack and not cheese else None


def _branches(game: Game, action: Action, seat: int | None) -> list[Branch]:
    branches = []
    for chance, result, events in outcomes(game, action):
        result.state.reason = None  # a finished game shows every hand, and these are invented
        branches.append(Branch(chance, visible_to(seat, events), result.view(seat)))
    return branches
