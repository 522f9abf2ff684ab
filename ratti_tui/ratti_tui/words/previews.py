"""What would follow a move, in plain words. The engine works it out; this only reads the events."""

import random
from collections.abc import Sequence
from functools import lru_cache
from itertools import count

from ratti_engine import Action, Card, Cheese, Deck, Draw, Play, Rotate, View
from ratti_engine import events as ev
from ratti_engine.cards import Kind
from ratti_engine.forecast import Branch, imagine, opening_attack, preview, preview_rotation

from ..i18n import Translator
from .names import action_label
from .story import Names, narrate

MOST_CLAUSES = 3  # a longer chain is summed up


@lru_cache(maxsize=256)
def rotation(view: View, seat: int) -> list[Branch]:
    return preview_rotation(view, seat)


def threat(view: View) -> ev.Attacked | None:
    """The opponent's attack, if their next rotation would hit the viewer."""
    attack = None if view.seat is None or view.is_over else opening_attack(view, 1 - view.seat)
    return attack if attack and attack.hits else None


def warning(_: Translator, view: View) -> str:
    if view.seat is None or view.is_over or view.cheese is not None:
        return ""
    if attack := threat(view):
        return _(
            "Danger: their next rotation hits you ({attack}:{defence}).", attack=attack.attack, defence=attack.defence
        )
    return _("Danger: cheese lets their next rotation hit you.") if _cheese_threat(view, view.seat) else ""


def _cheese_threat(view: View, me: int) -> bool:
    if Card.C not in view.robots[1 - me].arriving():
        return False
    guess = imagine(rotation(view, 1 - me)[0].view, random.Random(0))
    for steps in range(4):
        attacks = [event for event in guess.fork().apply(Cheese(steps)) if isinstance(event, ev.Attacked)]
        if attacks and attacks[0].hits:
            return True
    return False


def describe(_: Translator, view: View, action: Action) -> str:
    """For the viewer, who must act."""
    assert view.seat is not None
    if isinstance(action, Draw):
        return _("Draw: you take the top card of the pile.")
    if isinstance(action, Play):
        return _describe_play(_, view, action)
    if isinstance(action, Cheese):
        lead = _.plural("{count} step", "{count} steps", action.steps)
        return f"{lead}: {_outcome(_, view.seat, preview(view, action))}"
    return f"{_('Rotate')}: {_outcome(_, view.seat, rotation(view, view.seat))}"


def _describe_play(_: Translator, view: View, play: Play) -> str:
    assert view.seat is not None
    after = view.after(ev.Played(view.seat, play.card, play.slot))
    distance = view.robots[view.seat].spin.arriving(play.slot)
    if distance == 1:
        text = _(
            "Slot {slot}, next up. Rotate then: {outcome}",
            slot=play.slot,
            outcome=_outcome(_, view.seat, rotation(after, view.seat)),
        )
    elif distance:
        text = _("Slot {slot} is {count} rotations from the crosshair.", slot=play.slot, count=distance)
    elif play.card.kind is Kind.SHIELD:
        text = _("At the crosshair it defends you at once.")
    else:
        text = _("At the crosshair it does nothing until it comes round again.")
    if threat(view) and not threat(after):
        return f"{text} {_('That blocks their next rotation.')}"
    return f"{text} {warning(_, after)}".strip()


def _outcome(_: Translator, me: int, branches: Sequence[Branch]) -> str:
    stories = [_clauses(_, me, branch.events) for branch in branches]
    main = stories[0]
    other = next((story for story in stories if story != main), None)
    if other is None:
        return f"{_summary(_, me, branches[0], main)}."
    sure = next(index for index in count() if len({tuple(story[index : index + 1]) for story in stories}) > 1)
    if len(main) == sure and len(other) <= MOST_CLAUSES:
        return _("{outcome}. After a hidden flip, {then}.", outcome=", ".join(main), then=", ".join(other[sure:]))
    if sure < len(main) <= MOST_CLAUSES:
        return _(
            "{outcome}. Barring a hidden flip, {then}.", outcome=", ".join(main[:sure]), then=", ".join(main[sure:])
        )
    return _("{outcome}, unless a hidden flip changes that.", outcome=_summary(_, me, branches[0], main))


def _summary(_: Translator, me: int, branch: Branch, clauses: list[str]) -> str:
    if len(clauses) <= MOST_CLAUSES:
        return ", ".join(clauses) or _("nothing fires")
    hits = [event.seat for event in branch.events if isinstance(event, ev.Hit)]
    text = _(
        "a long chain, with {theirs} hits on them and {mine} on you", theirs=hits.count(1 - me), mine=hits.count(me)
    )
    return f"{text}, {clauses[-1]}" if isinstance(branch.events[-1], ev.Ended | ev.Ate) else text


def _clauses(_: Translator, me: int, events: Sequence[ev.Event]) -> list[str]:
    clauses = []
    for event in events:
        match event:
            case ev.Attacked(seat, attack, defence):
                if seat == me:
                    clause = _("you hit") if event.hits else _("they block")
                else:
                    clause = _("they hit back") if event.hits else _("you block their counter")
                clauses.append(f"{clause} ({attack}:{defence})")
            case ev.Ate(seat):
                clauses.append(_("you get cheese") if seat == me else _("they get cheese"))
            case ev.Ended(winner):
                clauses.append(_("it is a tie") if winner is None else _("you win") if winner == me else _("you lose"))
    return clauses


def in_full(_: Translator, names: Names, deck: Deck, view: View, action: Action) -> list[str]:
    """Every link of every way that `action` can go."""
    lines = [describe(_, view, action), warning(_, view)]
    branches = preview(view, action) if isinstance(action, Rotate | Cheese) else []
    for branch in branches:
        lines.append("")
        if len(branches) > 1:
            lines.append(_("With a chance of {chance}:", chance=f"{branch.chance:.0%}"))
        lines += [line.text for line in narrate(_, names, deck, view.turn_number, branch.events)]
    return lines


def hint(_: Translator, deck: Deck, view: View, action: Action) -> str:
    return _("Hint: {action}. {reason}", action=action_label(_, deck, action), reason=_reason(_, view, action))


def _reason(_: Translator, view: View, action: Action) -> str:
    assert view.seat is not None
    if isinstance(action, Draw):
        return _("No card in hand helps more than a new one.") if view.hand else _("Your hand is empty.")
    if isinstance(action, Play):
        after = view.after(ev.Played(view.seat, action.card, action.slot))
        before, then = opening_attack(view, view.seat), opening_attack(after, view.seat)
        if threat(view) and not threat(after):
            return _("That blocks their next rotation.")
        if then and then != before:
            if threat(after):
                return _("If they hit you, it strikes back.")
            return _("Your next rotation then hits.") if then.hits else _("It wears their shields down.")
        if action.card.kind is Kind.WEAPON:
            return _("It loads your wheel for a later attack, or a chain.")
        if action.card.kind is Kind.SHIELD:
            return _("It guards you when that slot is at the crosshair.")
        return _("Cheese there lets you choose what comes to the crosshair.")
    branches = preview(view, action)
    if not any(_clauses(_, view.seat, branch.events) for branch in branches):
        return _("It lines your wheel up better for what comes next.")
    return _("What follows: {outcome}", outcome=_outcome(_, view.seat, branches))
