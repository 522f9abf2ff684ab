"""Values every legal action by looking to the end of the turn, for many games in one batch."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..actions import CHEESE_CHOICES, ROTATE, Action
from ..analysis.forecast import outcomes
from ..cards import SLOTS, Cards, Spin, totals
from ..game import Game
from ..state import HITLESS_TURN_LIMIT, State
from .features import (
    COLUMNS,
    GROUP,
    GROUPS,
    HITLESS,
    MY_HAND,
    MY_TURN,
    MY_WHEEL,
    PILE,
    QUIET,
    UNSEEN,
    Floats,
    Rows,
    row,
)
from .network import Network
from .simple import obvious_cheese

# How many cheese choices in a row are searched. Later ones go by rule of thumb, since each multiplies the work by four.
QUICK, CAREFUL = 0, 2


class _Choice(NamedTuple):
    mine: bool
    options: list["_Chance"]


# A leaf is a result that is certain (a float), or the index of a row for the network (an int).
_Chance = list[tuple[float, "float | int | _Choice"]]

_DRAWS = np.zeros((GROUPS, COLUMNS), np.int16)
_DRAWS[range(GROUPS), range(MY_HAND, MY_HAND + GROUPS)] = 1
_DRAWS[range(GROUPS), range(UNSEEN, UNSEEN + GROUPS)] = -1
_DRAWS[:, PILE] = -1


@lru_cache(maxsize=1024)
def _plays(kinds: Cards, spin: Spin) -> Rows:
    """Works out how each play changes a row, in the order of `legal_actions`."""
    changes = np.zeros((len(kinds) * SLOTS, COLUMNS), np.int16)
    for index, card in enumerate(kinds):
        for slot in range(SLOTS):
            column = MY_WHEEL + 3 * spin.arriving(slot)
            changes[index * SLOTS + slot, column : column + 3] = totals((card,))
            changes[index * SLOTS + slot, MY_HAND + GROUP[card]] = -1
    return changes


def result_for(state: State, seat: int) -> float:
    return 0.5 if state.winner is None else float(state.winner == seat)


@dataclass
class Work:
    """A count of evaluations. Each outcome of a chain is one, and a position's draws and plays together are three."""

    evaluations: int = 0


def action_values(network: Network, games: Sequence[Game], depth: int, work: Work | None = None) -> list[list[float]]:
    """Rates each of every game's `legal_actions()` by the mover's chance after it, from what the mover may know."""
    leaves: list[tuple[int, ...]] = []
    blocks: list[Rows] = []
    plans = [_Plan(game, depth, leaves, blocks) for game in games]
    chances = network.chances(np.concatenate([np.array(leaves, np.int16).reshape(-1, COLUMNS), *blocks])).tolist()
    if work:
        work.evaluations += sum(plan.outcomes for plan in plans) + 3 * len(blocks)
    values, start = [], len(leaves)
    for plan in plans:
        values.append(plan.values(chances, chances[start : start + plan.block_size]))
        start += plan.block_size
    return values


def best_actions(network: Network, games: Sequence[Game], depth: int, work: Work | None = None) -> list[Action]:
    return [
        game.legal_actions()[values.index(max(values))]
        for game, values in zip(games, action_values(network, games, depth, work), strict=True)
    ]


def position_values(network: Network, games: Sequence[Game], seat: int) -> Floats:
    """Returns the chances of `seat` in games that are between turns, or over."""
    chances = network.chances(np.array([row(game.state, seat) for game in games], np.int16).reshape(-1, COLUMNS))
    for index, game in enumerate(games):
        if game.is_over:
            chances[index] = result_for(game.state, seat)
    return chances


class _Plan:
    """One game's actions. Chains become trees over `leaves`; draws and plays only edit a row, so they form a block."""

    def __init__(self, game: Game, depth: int, leaves: list[tuple[int, ...]], blocks: list[Rows]) -> None:
        state, seat = game.state, game.to_act
        assert seat is not None
        self._seat, self._leaves = seat, leaves
        self._draw_odds: Sequence[int] = ()
        self._stalled: float | None = None
        self.block_size = self.outcomes = 0
        if state.cheese is not None:
            self._trees = [self._tree(game, action, max(0, depth - 1)) for action in CHEESE_CHOICES]
            return
        self._trees = [self._tree(game, ROTATE, depth)]
        after = list(row(state, seat))
        after[MY_TURN] = after[QUIET] = 0
        after[HITLESS] += state.stall_rule
        if after[HITLESS] >= HITLESS_TURN_LIMIT:
            lead = state.robots[seat].life - state.robots[1 - seat].life
            self._stalled = 0.5 if lead == 0 else float(lead > 0)
        robot = state.robots[seat]
        changes = _plays(tuple(dict.fromkeys(robot.hand)), robot.spin)
        if state.pile or state.discard:
            changes = np.concatenate([self._draws(state, after), changes])
        blocks.append(changes + np.array(after, np.int16))
        self.block_size = len(changes)

    def _draws(self, state: State, after: list[int]) -> Rows:
        if state.pile:
            self._draw_odds = after[UNSEEN : UNSEEN + GROUPS]
            return _DRAWS
        self._draw_odds = np.bincount([GROUP[card] for card in state.discard], minlength=GROUPS).tolist()
        changes = _DRAWS.copy()
        changes[:, UNSEEN : UNSEEN + GROUPS] += np.array(self._draw_odds, np.int16)
        changes[:, PILE] += len(state.discard)
        return changes

    def _tree(self, game: Game, action: Action, depth: int) -> _Chance:
        tree: _Chance = []
        for chance, result, _ in outcomes(game, action):
            self.outcomes += 1
            state = result.state
            if result.is_over:
                tree.append((chance, result_for(state, self._seat)))
            elif state.cheese is not None:
                chooser, other = state.robots[state.cheese], state.robots[1 - state.cheese]
                obvious = obvious_cheese(chooser.slots, chooser.spin, totals(other.slots[0]).defence)
                options = [
                    self._tree(result, choice, depth - 1) for choice in (CHEESE_CHOICES if depth > 0 else [obvious])
                ]
                tree.append((chance, _Choice(state.cheese == self._seat, options)))
            else:
                tree.append((chance, len(self._leaves)))
                self._leaves.append(row(state, self._seat))
        return tree

    def values(self, chances: list[float], block: list[float]) -> list[float]:
        values = [_worth(tree, chances) for tree in self._trees]
        if self._stalled is not None:
            block = [self._stalled] * len(block)
        if not self._draw_odds:
            return values + block
        drawn = sum(odds * chance for odds, chance in zip(self._draw_odds, block, strict=False))
        return [drawn / sum(self._draw_odds), *values, *block[GROUPS:]]


def _worth(tree: _Chance, chances: list[float]) -> float:
    total = 0.0
    for chance, node in tree:
        if isinstance(node, _Choice):
            total += chance * (max if node.mine else min)(_worth(option, chances) for option in node.options)
        else:
            total += chance * (chances[node] if isinstance(node, int) else node)
    return total
