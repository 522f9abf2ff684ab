"""Why a move is suggested: what it threatens, or stops."""

from ratti_engine import Action, Card, Deck, Draw, Play, View
from ratti_engine import events as ev
from ratti_engine.analysis.forecast import opening_attack, preview
from ratti_engine.cards import SLOTS, Kind, of_kind, totals

from ..i18n import Translator
from ..ports.table import Hint
from .board import unseen_by_kind
from .names import action_label, attack_label, slot_totals
from .previews import likeliest, outcome, rotation, threat


def hint(_: Translator, deck: Deck, view: View, advice: Hint) -> str:
    assert view.seat is not None
    action = advice.action
    if advice.wins_in and advice.wins_in > 1:
        reason = _("It wins by force within {count} turns, whatever they hold.", count=advice.wins_in)
    elif isinstance(action, Draw):
        reason = _why_draw(_, view)
    elif isinstance(action, Play):
        reason = _why_play(_, view, view.seat, action)
    else:
        reason = _why_turn(_, view, view.seat, action)
    return _("Hint: {action}. {reason}", action=action_label(_, deck, action), reason=reason)


def _why_draw(_: Translator, view: View) -> str:
    unseen = unseen_by_kind(view) if view.pile_size else {kind: of_kind(view.discard, kind) for kind in Kind}
    total = sum(map(len, unseen.values()))
    weapon, shield = (f"{len(unseen[kind]) / total:.0%}" for kind in (Kind.WEAPON, Kind.SHIELD))
    return _("The card is {weapon} likely to be a weapon, and {shield} a shield.", weapon=weapon, shield=shield)


def _why_play(_: Translator, view: View, me: int, play: Play) -> str:
    after = view.after(ev.Played(me, play.card, play.slot))
    danger, then = threat(view), opening_attack(after, me)
    if danger and not threat(after):
        return _("It stops their next attack, of {attack}.", attack=danger.attack)
    if then and then != opening_attack(view, me):
        score = attack_label(_, then)
        if danger and (chance := _chance_of_a_counter(after, me, play.card)):
            return _("If they hit you, it is {chance} likely to strike back.", chance=f"{chance:.0%}")
        if then.hits:
            return _("It threatens a hit with your next rotation ({score}).", score=score)
        return _("Your next rotation then breaks their shields ({score}).", score=score)
    distance = view.robots[me].spin.arriving(play.slot)
    attack, defence, _cheese = totals(after.robots[me].slots[play.slot])
    theirs = view.robots[1 - me]
    if play.card.kind is Kind.SHIELD:
        biggest = max(totals(cards).attack for cards in theirs.slots)
        when = _.plural("In {count} rotation", "In {count} rotations", distance) if distance else _("At once")
        return _(
            "{when} it stops attacks up to {defence}; their biggest is {attack}.",
            when=when,
            defence=defence,
            attack=biggest,
        )
    when = _.plural("In {count} rotation", "In {count} rotations", distance or SLOTS)
    if play.card.kind is Kind.WEAPON:
        guard = totals(theirs.slots[0]).defence
        return _(
            "{when} it attacks with {attack}; their defence is now {defence}.", when=when, attack=attack, defence=guard
        )
    reach = max(totals(after.robots[me].arriving(distance + steps)).attack for steps in range(4))
    if reach:
        return _("{when} it lets you choose an attack of up to {attack}.", when=when, attack=reach)
    return _("{when} it lets you choose among four slots.", when=when)


def _chance_of_a_counter(view: View, me: int, card: Card) -> float:
    def strikes(event: ev.Event) -> bool:
        return isinstance(event, ev.Attacked) and event.seat == me and card in event.weapons

    return sum(branch.chance for branch in rotation(view, 1 - me) if any(map(strikes, branch.events)))


def _why_turn(_: Translator, view: View, me: int, action: Action) -> str:
    branches = preview(view, action)
    result = likeliest(branches)
    if any(isinstance(event, ev.Attacked | ev.Ate) for event in result.events):
        follows = _("What follows: {outcome}", outcome=outcome(_, me, branches))
        first = next((event for event in result.events if isinstance(event, ev.Attacked)), None)
        if first and not first.hits:
            return f"{_('It breaks their shields, and turns their wheel.')} {follows}"
        return follows
    robot = result.view.robots[me]
    if (danger := threat(view)) and not threat(result.view):
        return _("It stops their next attack, of {attack}.", attack=danger.attack)
    return _(
        "It leaves {now} at the crosshair, and {next} next.",
        now=slot_totals(_, robot.slots[0]),
        next=slot_totals(_, robot.arriving()),
    )
