"""Answers a solver's move with the worst that could follow: the toughest reply, and the unkindest luck."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ..actions import Action, Draw, Play
from ..analysis.solver import Solver
from ..events import Attacked, Event, visible_to
from ..game import Game
from ..view import View


class Ply(NamedTuple):
    action: Action
    events: tuple[Event, ...]
    view: View  # the solver's, afterwards
    by_luck: bool  # the action could have gone another way


class Answer(NamedTuple):
    plies: tuple[Ply, ...]  # the solver's action, and all that follows until they must act again
    turns_left: int
    still_wins: bool
    reply: Action | None  # the opponent's, in their own turn
    could_have_won: bool  # with better luck


def answer(view: View, action: Action, turns: int) -> Answer:
    """Plays the solver's action and the worst that could follow. Raises `IllegalAction` or `TooHard`."""
    assert view.seat is not None
    solver, game = Solver(view.seat), Game.from_view(view, seed=0)
    game.fork().apply(action)
    could_have_won = any(
        solver.wins(result, solver.turns_after(game, result, turns)) for result, _ in solver.results(game, action)
    )
    plies: list[Ply] = []
    reply = None
    while not plies or (turns and game.to_act == 1 - view.seat):
        actions = solver.replies(game) if plies else (action,)
        ways = [(each, *way) for each in actions for way in solver.results(game, each)]
        hardships = [
            _hardship(solver, each, result, solver.turns_after(game, result, turns)) for each, result, _ in ways
        ]
        taken, result, events = ways[hardships.index(max(hardships))]
        if plies and game.state.cheese is None:
            reply = taken
        by_luck = sum(each == taken for each, *_ in ways) > 1
        plies.append(Ply(taken, visible_to(view.seat, events), without_secrets(result, view.seat), by_luck))
        game, turns = result, solver.turns_after(game, result, turns)
    return Answer(tuple(plies), turns, solver.wins(game, turns), reply, could_have_won)


def solution_line(view: View, turns: int) -> list[Ply]:
    """Plays out the fastest win against the toughest defence. The list is empty if there is no win."""
    assert view.seat is not None
    solver, line = Solver(view.seat), list[Ply]()
    while not view.is_over:
        game = Game.from_view(view, seed=0)
        fastest = next(filter(None, (solver.winning_actions(game, count) for count in range(1, turns + 1))), None)
        if not fastest:
            return []
        answered = answer(view, fastest[0], turns)
        line += answered.plies
        view, turns = line[-1].view, answered.turns_left
    return line


def refutation(view: View, turns: int) -> list[Ply]:
    """Plays out the turns that are left once a win is no longer forced: the best tries, and the worst answers."""
    assert view.seat is not None
    solver, line = Solver(view.seat), list[Ply]()
    while turns and not view.is_over:
        game = Game.from_view(view, seed=0)
        best = max(game.legal_actions(), key=partial(_promise, solver, game, turns))
        answered = answer(view, best, turns)
        line += answered.plies
        view, turns = line[-1].view, answered.turns_left
    return line


def _promise(solver: Solver, game: Game, turns: int, action: Action) -> tuple[int, ...]:
    """Ranks a try that cannot force a win: by the replies that would lose to it, then by the harm that it does."""
    if isinstance(action, Draw):
        return (-1,)  # it shows the player nothing about the position
    result, events = next(solver.results(game, action))
    left = solver.turns_after(game, result, turns)
    replies = solver.replies(result) if left and result.to_act == 1 - solver.seat else ()
    losing = sum(solver.action_wins(result, reply, left) for reply in replies)
    attacks = [each for each in events if isinstance(each, Attacked) and each.seat == solver.seat]
    hits, force = sum(each.hits for each in attacks), sum(each.attack for each in attacks)
    turns_wheel = not isinstance(action, Play)
    can_win = turns > 1 or turns_wheel  # a card that is played in the last turn never fires
    return can_win, losing, result.winner != 1 - solver.seat, hits, force, turns_wheel


def _hardship(solver: Solver, action: Action, result: Game, turns: int) -> tuple[int, ...]:
    """Ranks an outcome for the defence: no win at all is best, then the slowest win, then the fewest ways to it."""
    needed = next((count for count in range(turns + 1) if solver.wins(result, count)), None)
    if needed is None:
        return 1, result.is_over
    ways = len(solver.winning_actions(result, needed)) if result.to_act == solver.seat else 0
    return 0, needed, -ways, isinstance(action, Play)  # a card put in the way teaches more than a draw


def without_secrets(game: Game, seat: int) -> View:
    """Returns a view that hides the hidden cards even at the end, since here they were invented."""
    running = game.fork()
    running.state.reason = None
    return replace(running.view(seat), reason=game.reason)
