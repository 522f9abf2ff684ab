"""Works out what the hand, the advice and the ending show."""

from ratti_engine import Action, Cheese, Draw, Play, View
from ratti_engine.errors import RattiError
from ratti_engine.events import Reason
from ratti_engine.rats import RATS

from ...i18n import Translator
from ...ports.table import Table
from ...words import previews, story
from ...words.names import short_names
from . import scene
from .advice import Advice
from .ending import Ending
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
    if with_previews:
        action = selection.considered(view)
        lines.append((previews.describe(_, view, action), "bright"))
        if not isinstance(action, Play) and not table.suggestion and (warning := previews.warning(_, view)):
            lines.append((warning, "danger"))
    return tuple(lines[:2])


def _how_to(_: Translator, view: View, selection: Selection, action: Action) -> str:
    if isinstance(action, Cheese):
        return _("Press {key}.", key=action.steps)
    if not isinstance(action, Play):
        return _("Press {key}.", key="d" if isinstance(action, Draw) else "r")
    if selection.card:
        return _("Press {key}.", key=action.slot)
    number = 1 + kinds_in_hand(view).index(action.card)
    return _("Press {card} for the card, then {slot} for the slot.", card=number, slot=action.slot)


def hand(_: Translator, table: Table, view: View, selection: Selection, *, animating: bool) -> Hand:
    deciding = table.may_move and not animating
    if deciding and view.cheese is not None:
        return Hand(scene.cheese_choices(_, view), selection.cursor or 0, active=True)
    choices = scene.hand_choices(_, table.deck, view)
    if table.pause and not choices and not animating:
        return Hand(note=f"{_('Enter')}: {_(table.pause.button)}", button=True)
    if view.seat is None:
        return Hand(note="" if table.pause or view.is_over else _("Hands are hidden from spectators."))
    cursor = kinds_in_hand(view).index(selection.card) if selection.card else selection.cursor
    return Hand(choices, cursor, selection.card is not None, deciding, _("No cards in hand."))


def ending(_: Translator, table: Table, view: View, notices: list[str]) -> Ending:
    assert view.reason is not None
    headline, why = story.verdict(_, short_names(_, table.players), view.winner, view.reason)
    lines = [why, *notices]
    if view.winner is not None and view.reason is Reason.DESTROYED:
        lines.append(_("{rat} rules the rubbish heap tonight.", rat=RATS[table.players[view.winner].rat]))
    lost = view.winner is not None and table.seat.index == 1 - view.winner
    return Ending(headline, tuple(lines), "danger" if lost else "accent")
