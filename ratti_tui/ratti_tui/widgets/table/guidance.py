"""Works out what the hand, the advice and the ending show."""

from ratti_engine import Action, Cheese, Draw, Play, Played, View
from ratti_engine.actions import CHEESE_CHOICES
from ratti_engine.errors import RattiError
from ratti_engine.events import Reason

from ...art.canvas import Span
from ...i18n import Translator
from ...ports.table import Table
from ...words import board, hints, previews, story
from ...words.names import grouped, short_card, short_names
from . import scene
from .commentary import Advice
from .ending import Finale, Fortune
from .hand import Hand
from .selection import Selection, kinds_in_hand


def advice(
    _: Translator, table: Table, view: View, selection: Selection, refusal: RattiError | None, with_previews: bool
) -> Advice:
    if table.pause:
        return ((_(table.pause.text), "accent"),)
    lines = [(_(refusal), "danger")] if refusal else []
    if not table.may_move:
        return tuple(lines)
    if table.suggestion:
        lines = [(" ".join([*(text for text, _ink in lines), _how_to(_, view, selection, table.suggestion)]), "good")]
    if table.hint and not selection.card:
        return (*lines, (hints.hint(_, table.deck, view, table.hint), "good"))
    if table.is_lesson:
        preview_line = previews.describe(_, view, selection.considered(view)), "bright"
        return (*lines, preview_line) if with_previews and not refusal else tuple(lines)
    if with_previews:
        action = selection.considered(view)
        lines.append((previews.describe(_, view, action), "bright"))
        if not table.suggestion and (cheese := previews.cheese_line(_, view, action)):
            lines.append((cheese, "cheese"))
        if not isinstance(action, Play) and not table.suggestion and (warning := previews.warning(_, view)):
            lines.append((warning, "danger"))
    return tuple(lines[:3])


def whole_preview(_: Translator, table: Table, view: View, selection: Selection) -> tuple[Span, ...]:
    """Lists each way that the move in mind can go. For a card, or on the other's turn, it previews a rotation."""
    if view.to_act is None or view.winner is not None or (view.cheese is not None and not table.may_move):
        return ()
    if view.cheese is not None:
        chosen = selection.considered(view)
        return tuple(
            (previews.describe(_, view, each), "bright" if each == chosen else "text") for each in CHEESE_CHOICES
        )
    action, names = selection.considered(view), short_names(_, table.players)
    if isinstance(action, Play):
        view = view.after(Played(view.turn, action.card, action.slot))
    lead = _("If you rotate next:") if view.turn == table.you else _("If {name} rotates next:", name=names[view.turn])
    rows, branches = [(lead, "muted")], previews.ranked(previews.rotation(view, view.turn))
    for rank, branch in enumerate(branches):
        told = [
            line.brief for line in story.narrate(_, names, table.deck, None, branch.events, table.you) if line.brief
        ]
        if branch.view.reason:
            told.append(story.verdict(_, names, branch.view.winner, branch.view.reason)[0])
        text = " ".join(told) or _("Nothing fires.")
        if branches[1:]:
            text = _("{chance} likely: {outcome}", chance=f"{branch.chance:.0%}", outcome=text)
        rows.append((text, "text" if rank else "bright"))
    return tuple(rows)


def odds(_: Translator, table: Table, view: View) -> tuple[Span, ...]:
    flips = "" if view.is_over else board.flip_line(_, table, view)
    return (*((text, kind.value) for kind, text in board.unseen_counts(_, view).items()), (flips, "text"))


def _how_to(_: Translator, view: View, selection: Selection, action: Action) -> str:
    if _.touch:
        return _how_to_tap(_, selection, action)
    if isinstance(action, Cheese):
        return _("Press {key}.", key=action.steps)
    if not isinstance(action, Play):
        return _("Press {key}.", key="d" if isinstance(action, Draw) else "r")
    if selection.card:
        return _("Press {key}.", key=action.slot)
    number = 1 + kinds_in_hand(view).index(action.card)
    return _("Press {card} for the card, then {slot} for the slot.", card=number, slot=action.slot)


def _how_to_tap(_: Translator, selection: Selection, action: Action) -> str:
    if isinstance(action, Cheese):
        return _("Tap {choice}, then Confirm.", choice=scene.steps_label(_, action.steps))
    if not isinstance(action, Play):
        return _("Tap Draw.") if isinstance(action, Draw) else _("Tap Rotate.")
    if selection.card == action.card:
        return _("Tap {choice}, then Confirm.", choice=action.slot)
    return _("Tap {card} in your hand, then slot {slot}.", card=short_card(action.card), slot=action.slot)


def hand(_: Translator, table: Table, view: View, selection: Selection, *, animating: bool) -> Hand:
    deciding, hint = table.may_move and not animating, table.hint and table.hint.action
    hinted = hint.card if isinstance(hint, Play) else hint if isinstance(hint, Cheese) else None
    if deciding and view.cheese is not None:
        held = " ".join(
            f"{short_card(card)}×{count}" if count > 1 else short_card(card) for card, count in grouped(view.hand)
        )
        aside = _("Your hand: {cards}.", cards=held or _("nothing"))
        return Hand(scene.cheese_choices(_, view), selection.cursor or 0, active=True, hinted=hinted, aside=aside)
    choices = scene.hand_choices(_, table.deck, view.hand)
    if table.pause and not choices and not animating:
        return Hand() if _.touch else Hand(note=f"{_('Enter')}: {_(table.pause.button)}", button=True)
    if view.seat is None:
        is_watching = not (table.pause or view.is_over or (table.plays_both_sides and not table.is_recording))
        return Hand(note=_("Hands are hidden from spectators.") if is_watching else "")
    cursor = kinds_in_hand(view).index(selection.card) if selection.card else selection.cursor
    owner = short_names(_, table.players)[view.seat] if table.is_recording else None
    empty = _("{name} has no cards.", name=owner) if owner else _("No cards in hand.")
    aside = _("The hand of {name}", name=owner) if owner else ""
    return Hand(choices, cursor, selection.card is not None, deciding, empty, hinted=hinted, aside=aside)


def ending(_: Translator, table: Table, view: View, notices: list[str], figures: list[str]) -> Finale:
    assert view.reason is not None
    if table.is_demonstration and view.winner == table.home:
        return Finale(Fortune.NOBODY_WON, _("The solution"), tuple(notices))
    headline, why = story.verdict(_, short_names(_, table.players), view.winner, view.reason, table.you)
    if (absent := table.forfeited_by) is not None:
        headline = _("{name} wins!", name=short_names(_, table.players)[1 - absent])
        return Finale(Fortune.LOST if absent == table.seat.index else Fortune.WON, headline, tuple(notices))
    if view.winner is None:
        outcome = Fortune.NOBODY_WON
    elif table.seat.index is None or table.plays_both_sides:
        outcome = Fortune.SOMEONE_WON
    else:
        outcome = Fortune.WON if view.winner == table.seat.index else Fortune.LOST
    if view.winner is not None and view.reason is Reason.DESTROYED and outcome is not Fortune.LOST:
        why = (
            _("You rule the rubbish heap tonight.")
            if outcome is Fortune.WON
            else _("{name} rules the rubbish heap tonight.", name=short_names(_, table.players)[view.winner])
        )
    score = 1 if table.series else 0  # it leads the figures, and must not be left out
    return Finale(outcome, headline, (why, *figures[:score], *notices), tuple(figures[score:]))
