"""The table in a few lines of text, for watching a policy play."""

from collections.abc import Sequence

from ratti_engine.cards import Cards
from ratti_engine.view import View


def table_text(view: View, names: Sequence[str]) -> str:
    """Describes a view without its hands. `names` are the players', by seat."""
    lines = [f"Turn {view.turn_number}: {_status(view, names)}"]
    for name, robot in zip(names, view.robots, strict=True):
        flips = " ".join(map(str, robot.flips)) or "-"
        lines.append(f"{name}: life {robot.life}, spin {robot.spin}, flips at {flips}, {robot.hand_size} in hand")
        lines.append("  " + "  ".join(f"{slot}: {_listed(cards)}" for slot, cards in enumerate(robot.slots)))
    lines.append(f"Pile: {view.pile_size}. Discards: {_listed(view.discard)}")
    return "\n".join(lines)


def _status(view: View, names: Sequence[str]) -> str:
    if view.to_act is None:
        return f"a tie ({view.reason})" if view.winner is None else f"{names[view.winner]} won ({view.reason})"
    return f"{names[view.to_act]} to {'move' if view.cheese is None else 'answer the cheese'}"


def _listed(cards: Cards) -> str:
    return " ".join(cards) or "-"
