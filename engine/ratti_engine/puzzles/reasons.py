"""Finds what a winning move achieves, by following it through the events of a line of play."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..actions import ROTATE, Action, Draw, Play
from ..analysis.solver import Solver
from ..cards import SLOTS, Card, Cards, Kind, Spin, totals
from ..events import Ate, Attacked, Event, Hit, Played, Rotated, Stayed
from ..game import Game
from ..view import View
from .defence import Ply, solution_line, without_secrets


class Idea(Enum):
    STRIKE = auto()  # a weapon is played, and its owner's rotation fires it
    COUNTER = auto()  # likewise, but the opponent's attack turns it to the crosshair
    REACH = auto()  # likewise, but cheese carries it there
    RUN = auto()  # cheese is eaten, and its steps bring another slot to the crosshair
    BLOCK = auto()  # a shield is played, and stops an attack
    FIRE = auto()  # a rotation attacks at once
    APPROACH = auto()  # a rotation attacks nothing, and leaves a weapon or cheese next to the crosshair
    WAIT = auto()  # none of the others shows


class Point(NamedTuple):
    """What a move achieves."""

    action: Action
    idea: Idea
    attack: Attacked | None = None  # in which it tells
    wins: bool = False  # that attack ends the game
    steps: int = 0  # that cheese gave
    reply: Action | None = None  # the opponent's, if it tells only after another than the one in the line
    coming: Cards = ()  # what an approach leaves next to the crosshair


def point_of(view: View, turns: int, line: Sequence[Ply]) -> Point:
    """Says what the first move of a winning line achieves. Raises `TooHard`.

    A card that takes no part in that line is there for some other reply, and so is followed through those.
    """
    assert view.seat is not None
    action, events = line[0].action, _events(line)
    if isinstance(action, Draw):
        return Point(action, Idea.WAIT)
    if not isinstance(action, Play):
        return _of_a_turn(view.seat, line)
    found = _of_a_card(view.seat, action, events)
    if found and found.attack:
        return found
    for reply, other_events in _other_lines(line[0].view, turns - 1):
        if (point := _of_a_card(view.seat, action, other_events)) and point.attack:
            return point._replace(reply=reply)
    return found or Point(action, Idea.WAIT)


def next_point(view: View, turns: int) -> Point | None:
    """Says what the move to make now achieves, or None if there is no forced win."""
    line = solution_line(view, turns)
    return point_of(view, turns, line) if line else None


def attacks_of(line: Sequence[Ply], seat: int) -> list[Attacked]:
    return [event for event in _events(line) if isinstance(event, Attacked) and event.seat == seat]


def added_shield(line: Sequence[Ply], seat: int) -> Card | None:
    """Returns a shield that the opponent played in the line, if it stood in the way of the attack that beat them."""
    events = _events(line)
    for start, event in enumerate(events):
        if isinstance(event, Played) and event.seat != seat and event.card.kind is Kind.SHIELD:
            met = _at_the_crosshair(event.seat, event.slot, events[start:])
            attacks = [start + index for each, index in met if isinstance(each, Attacked) and each.seat == seat]
            if attacks and _ends_game(events, attacks[0]):
                return event.card
    return None


def _ends_game(events: Sequence[Event], index: int) -> bool:
    return any(isinstance(event, Hit) and not event.life for event in events[index + 1 : index + 2])


def _events(line: Sequence[Ply]) -> list[Event]:
    return [event for ply in line for event in ply.events]


def _at_the_crosshair(seat: int, slot: int, events: Sequence[Event]) -> Iterator[tuple[Event, int]]:
    """Follows one slot of a wheel, and yields each event that finds it at the crosshair, with the event's index."""
    for index, event in enumerate(events):
        if isinstance(event, Rotated) and event.seat == seat:
            slot = (slot + (event.steps if event.spin is Spin.CW else -event.steps)) % SLOTS
        elif slot == 0:
            yield event, index


def _of_a_card(me: int, play: Play, events: Sequence[Event]) -> Point | None:
    kind = play.card.kind
    for event, index in _at_the_crosshair(me, play.slot, events):
        if kind is Kind.CHEESE and event == Ate(me):
            return _of_a_run(me, play, events[index:])
        if kind is Kind.SHIELD and isinstance(event, Attacked) and event.seat != me:
            return None if event.hits else Point(play, Idea.BLOCK, event)
        if kind is Kind.WEAPON and isinstance(event, Attacked) and event.seat == me:
            turn = next(each for each in reversed(events[:index]) if isinstance(each, Rotated) and each.seat == me)
            idea = {"action": Idea.STRIKE, "attack": Idea.COUNTER, "cheese": Idea.REACH}[turn.cause]
            return Point(play, idea, event, _ends_game(events, index))
    return None


def _of_a_run(me: int, action: Action, events: Sequence[Event]) -> Point:
    """Adds up the steps of one cheese and of any that it leads to, and finds the attack that they fire, if any."""
    steps = 0
    for index, event in enumerate(events):
        if isinstance(event, Attacked) and event.seat == me:
            return Point(action, Idea.RUN, event, _ends_game(events, index), steps)
        if isinstance(event, Rotated) and event.cause == "cheese":
            steps += event.steps
        elif not isinstance(event, Ate | Stayed):
            break
    return Point(action, Idea.RUN, steps=steps)


def _of_a_turn(me: int, line: Sequence[Ply]) -> Point:
    """Says what a rotation achieves, or a choice of steps."""
    action, events = line[0].action, _events(line)
    if action == ROTATE:
        events = events[1:]
        if events and isinstance(events[0], Attacked):
            return Point(action, Idea.FIRE, events[0], _ends_game(events, 0))
    if (point := _of_a_run(me, action, events)).attack:
        return point
    settled = next(ply.view for ply in line if ply.view.cheese is None)
    coming = settled.robots[me].arriving()
    attack, _defence, cheese = totals(coming)
    return Point(action, Idea.APPROACH, coming=coming) if attack or cheese else Point(action, Idea.WAIT)


def _other_lines(view: View, turns: int) -> Iterator[tuple[Action, list[Event]]]:
    """Yields each reply that the opponent might make, with all that follows until they lose."""
    assert view.seat is not None
    solver, game = Solver(view.seat), Game.from_view(view, seed=0)
    for reply in () if game.is_over else solver.replies(game):
        for result, events in _settled(solver, game, reply):
            yield reply, events + _events(solution_line(without_secrets(result, view.seat), turns))


def _settled(solver: Solver, game: Game, action: Action) -> Iterator[tuple[Game, list[Event]]]:
    """Yields each way that the opponent's action can go, through any cheese of theirs."""
    for result, events in solver.results(game, action):
        if result.to_act != 1 - solver.seat:
            yield result, events
            continue
        for choice in solver.replies(result):
            yield from ((end, events + more) for end, more in _settled(solver, result, choice))
