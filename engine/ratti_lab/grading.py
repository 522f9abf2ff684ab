"""Works out a puzzle's themes and difficulty from its solution."""

from ratti_engine import Action, Ate, Attacked, Draw, Hit, Play, View, create_bot
from ratti_engine.cards import Card, Kind, totals
from ratti_engine.puzzles.defence import Ply, solution_line
from ratti_engine.puzzles.puzzle import Theme

BASE = {1: 500, 2: 700, 3: 1250}  # by turns
FOR_EACH_LEGAL_MOVE = 6
MISSED_BY = {"normal": 250, "hard": 200}
FOR_THEME = {
    Theme.CHAIN: 100,
    Theme.CHEESE: 60,
    Theme.FLIP_PROOF: 60,
    Theme.QUIET_MOVE: 120,
    Theme.SHIELD_BREAKER: 60,
    Theme.SACRIFICE: 80,
}


def themes_of(view: View, turns: int) -> tuple[Theme, ...]:
    assert view.seat is not None
    line, me = solution_line(view, turns), view.seat
    first, robot = line[0], view.robots[me]
    events = [event for ply in line for event in ply.events]
    card = first.action.card if isinstance(first.action, Play) else None
    beneath = robot.slots[first.action.slot] if isinstance(first.action, Play) else ()
    holds = {
        Theme.CHAIN: _longest_chain(line) > 1,
        Theme.CHEESE: card is Card.C or Ate(me) in events,
        Theme.FLIP_PROOF: any(ply.by_luck and not isinstance(ply.action, Draw) for ply in line),
        Theme.QUIET_MOVE: _is_quiet(first, robot.spin.arriving(1)),
        Theme.DEFENCE: card is not None and card.kind is Kind.SHIELD,
        Theme.SHIELD_BREAKER: any(isinstance(each, Attacked) and each.seat == me and not each.hits for each in events),
        Theme.SACRIFICE: any(isinstance(each, Hit) and each.seat == me for each in events),
        Theme.STACKING: card is not None and card.kind is Kind.WEAPON and totals(beneath).attack > 0,
    }
    return tuple(theme for theme, is_there in holds.items() if is_there) or (Theme.DIRECT,)


def difficulty_of(view: View, turns: int, solution: Action, themes: tuple[Theme, ...]) -> int:
    missed = sum(points for level, points in MISSED_BY.items() if create_bot(level).choose(view) != solution)
    choices = FOR_EACH_LEGAL_MOVE * len(view.legal_actions())
    return round(BASE[turns] + missed + choices + sum(FOR_THEME.get(theme, 0) for theme in themes), -1)


def _is_quiet(first: Ply, next_slot: int) -> bool:
    """Whether a move sets nothing off, and touches neither the crosshair nor the slot that comes there next."""
    if isinstance(first.action, Play):
        return first.action.slot not in (0, next_slot)
    return not any(isinstance(event, Attacked | Ate) for event in first.events)


def _longest_chain(line: list[Ply]) -> int:
    longest = links = 0
    for ply in line:
        links += sum(isinstance(event, Attacked) for event in ply.events)
        longest = max(longest, links)
        if ply.view.cheese is None:
            links = 0
    return longest
