"""Finds what made one move worse than another, by playing both out and comparing their events."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from ..actions import DRAW, ROTATE, Action, Play
from ..analysis.forecast import outcomes
from ..cards import FULL_LIFE, Kind
from ..events import Attacked, Event
from ..game import Game
from ..view import View
from .chances import best_move, rated_moves
from .moments import Moment

MOST_MOVES_TO_WIN = 30  # three turns each, with their cheese choices


class Fault(Enum):
    """What was wrong with a move, beside the better one."""

    MISSED_WIN = auto()
    BACKFIRED = auto()  # its own chain cost life
    MISSED_HIT = auto()
    EXPOSED = auto()  # to the opponent's next rotation
    WASTED = auto()  # its attack was blocked
    NO_THREAT = auto()  # for the mover's next rotation
    TRADED = auto()  # it hit, and was hit back
    IDLE_WEAPON = auto()  # the attack that it readied would be blocked
    IDLE_SHIELD = auto()  # it guarded the crosshair, which the opponent's next rotation could not hit
    UNCLEAR = auto()  # none of those, so only the positions can be compared


@dataclass(frozen=True, slots=True)
class Trial:
    """A move, played out. Each cheese is used in the way that is best for its owner."""

    actions: tuple[Action, ...]
    turn: tuple[Event, ...]  # from the move to the end of its turn
    view: View  # the mover's, at the end of that turn
    then: tuple[Event, ...] = ()  # of the rotation that follows, if the trial goes on to one

    def attacks(self, *, mine: bool, later: bool = False) -> list[Attacked]:
        """Lists the mover's attacks or the opponent's, in the move's own turn or in the later rotation."""
        events = self.then if later else self.turn
        return [each for each in events if isinstance(each, Attacked) and (each.seat == self.view.seat) == mine]

    def hits(self, *, mine: bool, later: bool = False) -> list[Attacked]:
        return [attack for attack in self.attacks(mine=mine, later=later) if attack.hits]

    def gain(self, *, later: bool = False) -> int:
        """Counts the mover's hits less the opponent's. A hit that ends the game outweighs all others."""
        lead = len(self.hits(mine=True, later=later)) - len(self.hits(mine=False, later=later))
        view = self.view
        for event in self.then if later else ():
            view = view.after(event)
        assert view.seat is not None
        mine, theirs = view.robots[view.seat].life, view.robots[1 - view.seat].life
        return lead + 2 * FULL_LIFE * ((not theirs) - (not mine))


@dataclass(frozen=True, slots=True)
class Explanation:
    fault: Fault
    played: Trial
    better: Trial
    rests_on_a_flip: bool = False  # other covered Life positions would have given other attacks


def explain(game: Game, played: Action, better: Action, *, better_wins: bool = False) -> Explanation:
    """Names the first fault that the two moves' events bear out."""
    found = _compare(game, played, better, better_wins)
    is_unsure = any(len(_ways(game, trial.actions)) > 1 for trial in (found.played, found.better))
    return replace(found, rests_on_a_flip=is_unsure and not better_wins)


def _compare(game: Game, played_action: Action, better_action: Action, better_wins: bool) -> Explanation:
    played, played_reply, played_threat = _trials(game, played_action)
    better, better_reply, better_threat = _trials(game, better_action)
    if better_wins:
        return Explanation(Fault.MISSED_WIN, played, replace(better, actions=_to_the_win(game, better_action)))

    # The opponent need not rotate, so their rotation counts only where it helps them.
    played_danger, better_danger = (min(0, reply.gain(later=True)) for reply in (played_reply, better_reply))
    if better.gain() + better_danger > played.gain() + played_danger:
        if better.gain() > played.gain():
            if len(played.hits(mine=False)) > len(better.hits(mine=False)):
                return Explanation(Fault.BACKFIRED, played, better)
            if len(better.hits(mine=True)) > len(played.hits(mine=True)):
                return Explanation(Fault.MISSED_HIT, played, better)
        if played_danger < better_danger and played_reply.hits(mine=False, later=True):
            return Explanation(Fault.EXPOSED, played_reply, better_reply)
    threatens = better_threat.gain(later=True) > 0 and bool(better_threat.hits(mine=True, later=True))
    if played.attacks(mine=True) and not played.hits(mine=True) and not better.attacks(mine=True):
        return Explanation(Fault.WASTED, played, better_threat if threatens else better)
    if threatens and better.gain() >= played.gain() and not played_threat.hits(mine=True, later=True):
        return Explanation(Fault.NO_THREAT, played_threat, better_threat)
    if played.hits(mine=True) and played.hits(mine=False) and not better.attacks(mine=True):
        return Explanation(Fault.TRADED, played, better)
    if isinstance(played_action, Play):
        card, readied = played_action.card, played_threat.attacks(mine=True, later=True)
        is_next = played.view.robots[game.to_act or 0].spin.arriving(played_action.slot) == 1
        if is_next and readied and card in readied[0].weapons and not played_threat.hits(mine=True, later=True):
            return Explanation(Fault.IDLE_WEAPON, played_threat, better)
        is_safe_anyway = better_action == DRAW and better_reply.then and not better_reply.hits(mine=False, later=True)
        if card.kind is Kind.SHIELD and played_action.slot == 0 and is_safe_anyway:
            return Explanation(Fault.IDLE_SHIELD, played, better_reply)
    return Explanation(Fault.UNCLEAR, played, better)


def _trials(game: Game, action: Action) -> tuple[Trial, Trial, Trial]:
    """Plays a move out alone, then with the opponent's rotation, and then with the mover's own next one.

    Before the mover's rotation the opponent only draws. A rotation that cannot come next is left out.
    """
    seat = game.to_act
    after, actions, events = _whole_turn(game, action)
    alone = Trial(actions, events, after.view(seat))

    def with_rotation(start: Game, *first: Action) -> Trial:
        _end, more, then = _whole_turn(start, ROTATE)
        return replace(alone, actions=(*actions, *first, *more), then=then)

    if after.is_over:
        return alone, alone, alone
    if after.to_act == seat:  # the move was a cheese choice in the opponent's turn
        return alone, alone, with_rotation(after)
    waited = Moment(after).after(DRAW).game if DRAW in after.legal_actions() else None
    return alone, with_rotation(after), with_rotation(waited, DRAW) if waited and not waited.is_over else alone


def _whole_turn(game: Game, action: Action) -> tuple[Game, tuple[Action, ...], tuple[Event, ...]]:
    game = game.fork()
    actions, events = [action], game.apply(action)
    while game.state.cheese is not None:
        actions.append(best_move(game.view(game.to_act)).action)
        events += game.apply(actions[-1])
    return game, tuple(actions), tuple(events)


def _to_the_win(game: Game, first: Action) -> tuple[Action, ...]:
    """Plays a forced win out, with the coach's best move for each side."""
    game, actions = game.fork(), [first]
    game.apply(first)
    while not game.is_over and len(actions) < MOST_MOVES_TO_WIN:
        actions.append(rated_moves(game.view(game.to_act))[0].action)
        game.apply(actions[-1])
    return tuple(actions)


def _ways(game: Game, actions: tuple[Action, ...]) -> set[tuple[Attacked, ...]]:
    """Lists the runs of attacks that some moves can give, as the covered Life positions vary."""
    if not actions or actions[0] not in game.legal_actions():
        return {()}
    return {
        (*(event for event in events if isinstance(event, Attacked)), *rest)
        for _chance, result, events in outcomes(game, actions[0])
        for rest in _ways(result, actions[1:])
    }
