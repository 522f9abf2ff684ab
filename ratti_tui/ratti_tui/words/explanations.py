"""Why a move was a mistake, in the game's words. Each sentence only tells the events of the engine's two trials."""

from ratti_engine import events as ev
from ratti_engine.actions import Action, Cheese, Draw, Play
from ratti_engine.cards import Cards, Kind, of_kind, totals
from ratti_engine.coach.explaining import Fault, Trial
from ratti_engine.coach.judging import JudgedMove
from ratti_engine.deck import Deck

from ..i18n import Translator
from .names import card_name, grouped, slot_totals


def why(_: Translator, deck: Deck, move: JudgedMove) -> str:
    """Says what was wrong with a mistake, and what the better move would have done."""
    assert move.explanation is not None
    sentences = [what_went_wrong(_, deck, move), what_was_better(_, deck, move)]
    if move.explanation.rests_on_a_flip:
        sentences.append(_("With other hidden flips, it could go another way."))
    return " ".join(sentences)


def what_went_wrong(_: Translator, deck: Deck, move: JudgedMove) -> str:
    """Says what a mistake led to, without giving the better move away."""
    assert move.explanation is not None
    fault, trial, name = move.explanation.fault, move.explanation.played, move_name(_, deck, move.action)
    if fault is Fault.MISSED_WIN:
        return _("{move} let a sure win slip.", move=name)
    if fault is Fault.BACKFIRED:
        weapons = _named(_, deck, _weapons(trial.hits(mine=False)))
        return _("{move} set off their {weapons}, which hit you.", move=name, weapons=weapons)
    if fault is Fault.EXPOSED:
        return _exposure(_, deck, name, trial)
    if fault is Fault.NO_THREAT:
        return _("{move} readied no hit for your next rotation.", move=name)
    if fault is Fault.TRADED:
        weapons = _named(_, deck, _weapons(trial.hits(mine=False)))
        return _("{move} hit, but set off their {weapons}, which hit you back.", move=name, weapons=weapons)
    if fault is Fault.IDLE_WEAPON:
        shields = _named(_, deck, trial.attacks(mine=True, later=True)[0].shields)
        return _("{move} readied an attack that their {shields} would block.", move=name, shields=shields)
    if fault is Fault.IDLE_SHIELD:
        return _("{move} spent a card on a guard, though their next rotation had no hit.", move=name)
    if fault is Fault.UNCLEAR:
        return _("No one hit explains it: {position}", position=_position(_, name, trial))
    if hits := trial.hits(mine=True):
        return _.plural("{move} hit only {count} time.", "{move} hit only {count} times.", len(hits), move=name)
    if attacks := trial.attacks(mine=True):
        weapons, shields = _named(_, deck, attacks[0].weapons), _named(_, deck, attacks[0].shields)
        return _("{move} spent your {weapons} on their {shields}.", move=name, weapons=weapons, shields=shields)
    return _("{move} fired nothing.", move=name)


def what_was_better(_: Translator, deck: Deck, move: JudgedMove) -> str:
    assert move.explanation is not None
    fault, trial, name = move.explanation.fault, move.explanation.better, move_name(_, deck, move.best.action)
    if fault is Fault.MISSED_WIN:
        if move.best.wins_in == 1:
            return _("{move} would have won at once.", move=name)
        return _("{move} would have won within {count} turns, whatever they held.", move=name, count=move.best.wins_in)
    if fault is Fault.BACKFIRED:
        if hits := trial.hits(mine=False):
            return _.plural(
                "{move} would have cost only {count} life.",
                "{move} would have cost only {count} lives.",
                len(hits),
                move=name,
            )
        return _("{move} would have cost you no life this turn.", move=name)
    if fault is Fault.MISSED_HIT:
        weapons = _named(_, deck, _weapons(trial.hits(mine=True)))
        return _("{move} would have hit with your {weapons}.", move=name, weapons=weapons)
    if fault is Fault.EXPOSED:
        return _cover(_, deck, name, trial, move.explanation.played.hits(mine=False, later=True)[0])
    if hits := trial.hits(mine=True, later=True):
        if isinstance(move.best.action, Play) and hits[0].weapons == (move.best.action.card,):
            return _("{move} would have threatened a hit.", move=name)
        return _(
            "{move} would have threatened a hit with your {weapons}.",
            move=name,
            weapons=_named(_, deck, hits[0].weapons),
        )
    if isinstance(move.best.action, Draw) and not trial.view.is_over:
        held, otherwise = len(trial.view.hand), len(move.explanation.played.view.hand)
        return _.plural(
            "{move} would have left you {count} card in hand, not {other}.",
            "{move} would have left you {count} cards in hand, not {other}.",
            held,
            move=name,
            other=otherwise,
        )
    return _("Better: {position}", position=_position(_, name, trial))


def move_name(_: Translator, deck: Deck, action: Action) -> str:
    """Names a move as the subject of a sentence."""
    if isinstance(action, Play):
        return _("{card} in slot {slot}", card=card_name(_, deck, action.card), slot=action.slot)
    if isinstance(action, Cheese) and action.steps:
        return _.plural("Running {count} step", "Running {count} steps", action.steps)
    return (
        _("Staying put") if isinstance(action, Cheese) else _("Drawing") if isinstance(action, Draw) else _("Rotating")
    )


def listed_move(_: Translator, deck: Deck, action: Action) -> str:
    """Names a move briefly, for a list."""
    if isinstance(action, Play):
        return _("{card} in {slot}", card=card_name(_, deck, action.card), slot=action.slot)
    if isinstance(action, Cheese):
        return _.plural("cheese, {count} step", "cheese, {count} steps", action.steps)
    return _("draws") if isinstance(action, Draw) else _("rotates")


def _exposure(_: Translator, deck: Deck, name: str, trial: Trial) -> str:
    assert trial.view.seat is not None
    hit = trial.hits(mine=False, later=True)[0]
    weapons, crosshair = _named(_, deck, hit.weapons), trial.view.robots[trial.view.seat].slots[0]
    before = trial.then[: trial.then.index(hit)]
    if any(isinstance(event, ev.Attacked) for event in before):
        return _("{move} let them start a chain, in which their {weapons} would hit.", move=name, weapons=weapons)
    if any(isinstance(event, ev.Ate) for event in before):
        return _("{move} let their cheese bring on their {weapons}, for a hit.", move=name, weapons=weapons)
    if shields := of_kind(crosshair, Kind.SHIELD):
        guard = _("only your {shields}", shields=_named(_, deck, shields))
    else:
        guard = _("a slot with no shield") if crosshair else _("your empty slot")
    if any(isinstance(event, ev.Rotated) and event.seat == trial.view.seat for event in trial.turn):
        return _("{move} brought {guard} in front of their {weapons}.", move=name, guard=guard, weapons=weapons)
    return _("{move} left {guard} in front of their {weapons}.", move=name, guard=guard, weapons=weapons)


def _cover(_: Translator, deck: Deck, name: str, trial: Trial, danger: ev.Attacked) -> str:
    """Says how the better move meets the rotation that was the danger."""
    theirs = trial.attacks(mine=False, later=True)
    if trial.view.is_over:
        return _("{move} would have ended the game first.", move=name)
    if trial.hits(mine=False) and (mine := trial.hits(mine=True)):
        return _(
            "{move} would have traded hits, with your {weapons}.", move=name, weapons=_named(_, deck, _weapons(mine))
        )
    if not trial.hits(mine=False, later=True):
        if blocked := next((attack for attack in theirs if attack.weapons == danger.weapons), None):
            if isinstance(action := trial.actions[0], Play) and action.card in blocked.shields:
                return _("{move} would have blocked it.", move=name)
            return _(
                "{move} would have let your {shields} block it.", move=name, shields=_named(_, deck, blocked.shields)
            )
        return _("{move} would have left their next rotation with no hit.", move=name)
    if mine := trial.hits(mine=True, later=True):
        return _(
            "{move} would have struck back with your {weapons}.", move=name, weapons=_named(_, deck, _weapons(mine))
        )
    count = len(trial.hits(mine=False, later=True))
    return _.plural(
        "{move} would have cost only {count} life.", "{move} would have cost only {count} lives.", count, move=name
    )


def _position(_: Translator, name: str, trial: Trial) -> str:
    """Says what a move changes, where no hit tells it from the other."""
    action, view = trial.actions[0], trial.view
    assert view.seat is not None
    robot = view.robots[view.seat]
    if view.is_over:
        return _("{move} ends the game.", move=name)
    if isinstance(action, Draw):
        return _.plural(
            "{move} loads nothing, and makes {count} card in hand.",
            "{move} loads nothing, and makes {count} cards in hand.",
            robot.hand_size,
            move=name,
        )
    if isinstance(action, Play):
        held, distance = slot_totals(_, robot.slots[action.slot]), robot.spin.arriving(action.slot)
        if distance == 1:
            return _("{move} readies {held} for your next rotation.", move=name, held=held)
        if distance:
            return _("{move} readies {held} for {count} rotations from now.", move=name, held=held, count=distance)
        if action.card.kind is Kind.SHIELD:
            return _(
                "{move} guards you now, with defence {defence}.", move=name, defence=totals(robot.slots[0]).defence
            )
        return _("{move} does nothing until the wheel has come right round.", move=name)
    defence, coming = totals(robot.slots[0]).defence, slot_totals(_, robot.arriving())
    if trial.attacks(mine=True):
        mine, theirs = robot.life, view.robots[1 - view.seat].life
        return _(
            "{move} fires, and leaves your life at {mine} and theirs at {theirs}.", move=name, mine=mine, theirs=theirs
        )
    return _(
        "{move} fires nothing, and leaves you defence {defence}, with {coming} next.",
        move=name,
        defence=defence,
        coming=coming,
    )


def _weapons(attacks: list[ev.Attacked]) -> Cards:
    return tuple(weapon for attack in attacks for weapon in attack.weapons)


def _named(_: Translator, deck: Deck, cards: Cards) -> str:
    *first, last = [
        f"{count} x {card_name(_, deck, card)}" if count > 1 else card_name(_, deck, card)
        for card, count in grouped(cards)
    ]
    return _("{first} and {last}", first=", ".join(first), last=last) if first else last
