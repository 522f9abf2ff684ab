"""What happened, in plain words."""

from collections.abc import Sequence
from typing import NamedTuple

from ratti_engine import Deck, View
from ratti_engine import events as ev
from ratti_engine.cards import Cards
from ratti_engine.events import Event, Reason
from ratti_engine.rats import BOT_RATS, RATS
from ratti_engine.record import PlayerKind
from ratti_engine.state import HITLESS_TURN_LIMIT, QUIET_TURN_LIMIT

from ..i18n import N_, Translator
from ..ports.table import PHRASES, Remark, Table
from . import ladder
from .names import SPIN_NAMES, card_label, card_name, grouped, short_names

Names = tuple[str, str]
LOG_STEPS_AT_ONCE = 8
_REASONS = {
    Reason.DESTROYED: N_("{loser}'s robot is a heap of junk again."),
    Reason.STALL: N_("Twelve idle rotations in a row: life points decide."),
    Reason.NO_HITS: N_("Two hundred turns without a hit: life points decide."),
    Reason.RESIGNED: N_("{loser} resigned."),
    Reason.LEFT: N_("{loser} left and did not come back."),
    Reason.TIME: N_("{loser} ran out of time."),
    Reason.AGREED: N_("Both players agreed."),
    Reason.VOID: N_("It was called off, and does not count."),
}


class Line(NamedTuple):
    turn: int | None
    text: str
    ink: str = "text"
    brief: str = ""  # of a link, for when a chain must fit in a row or two


def verdict(_: Translator, names: Names, winner: int | None, reason: Reason) -> tuple[str, str]:
    """Returns two sentences: who won, and why."""
    why = _(_REASONS[reason], loser="" if winner is None else names[1 - winner])
    if winner is not None:
        return _("{name} wins!", name=names[winner]), why
    return _("The game is void.") if reason is Reason.VOID else _("It is a tie."), why


def sentence(_: Translator, names: Names, deck: Deck, event: Event) -> str:
    match event:
        case ev.Reshuffled():
            return _("The discards become a new pile.")
        case ev.Drew(seat, None):
            return _("{name} draws a card.", name=names[seat])
        case ev.Drew(seat, card) if card:
            return _("{name} draws {card}.", name=names[seat], card=card_label(_, deck, card))
        case ev.Played(seat, card, 0):
            return _("{name} plays {card} at the crosshair.", name=names[seat], card=card_label(_, deck, card))
        case ev.Played(seat, card, slot):
            return _("{name} plays {card} in slot {slot}.", name=names[seat], card=card_label(_, deck, card), slot=slot)
        case ev.Rotated(seat, cause="action"):
            return _("{name} rotates.", name=names[seat])
        case ev.Rotated(seat, cause="attack"):
            return _("The blow turns {name}'s robot.", name=names[seat])
        case ev.Rotated(seat, steps):
            return _.plural("{name} runs {count} step.", "{name} runs {count} steps.", steps, name=names[seat])
        case ev.Ate():
            return _("Cheese!")
        case ev.Stayed(seat):
            return _("{name} stays put.", name=names[seat])
        case ev.Attacked():
            return _attack_sentence(_, deck, event)
        case ev.Hit(seat, life):
            return _("{name} drops to {life}.", name=names[seat], life=life)
        case ev.Flipped(seat, spin):
            return _("{name}'s Core flips to {spin}.", name=names[seat], spin=_(SPIN_NAMES[spin]))
        case ev.TieOffered(seat):
            return _("{name} offers a tie.", name=names[seat])
        case ev.Hinted(seat):
            return _("{name} takes a hint.", name=names[seat])
        case ev.TookBack(seat):
            return _("{name} takes a move back. The hidden cards are dealt afresh.", name=names[seat])
        case ev.Ended(winner, reason):
            return " ".join(verdict(_, names, winner, reason))
    raise AssertionError(event)


def card_names(_: Translator, deck: Deck, cards: Cards) -> str:
    return ", ".join(
        f"{count} x {card_name(_, deck, card)}" if count > 1 else card_name(_, deck, card)
        for card, count in grouped(cards)
    )


def _attack_sentence(_: Translator, deck: Deck, event: ev.Attacked) -> str:
    if event.hits:
        text = _("Attack {attack} against {defence}: a hit!", attack=event.attack, defence=event.defence)
    else:
        text = _("Attack {attack} against {defence}: blocked.", attack=event.attack, defence=event.defence)
    if not event.shields:
        return text
    broken = _.plural(
        "{shields} breaks.", "{shields} break.", len(event.shields), shields=card_names(_, deck, event.shields)
    )
    return f"{text} {broken}"


def _brief(_: Translator, names: Names, event: Event) -> str:
    match event:
        case ev.Attacked(seat, attack, defence):
            return f"{names[seat]} {attack}:{defence} {_('hits') if event.hits else _('blocked')}"
        case ev.Ate(seat):
            return f"{names[seat]} {_('cheese')}"
        case ev.Flipped():
            return f", {_('flip')}"
    return ""


def narrate(_: Translator, names: Names, deck: Deck, turn: int | None, events: Sequence[Event]) -> list[Line]:
    """Tells some events, with one line for each link of a chain."""
    lines: list[Line] = []
    for event in events:
        text = sentence(_, names, deck, event)
        ink = "danger" if isinstance(event, ev.Hit) else "cheese" if isinstance(event, ev.Ate) else None
        if lines and not isinstance(event, ev.Rotated | ev.Ended):
            last = lines[-1]
            lines[-1] = Line(last.turn, f"{last.text} {text}", ink or last.ink, last.brief + _brief(_, names, event))
        else:
            lines.append(Line(None if lines else turn, text))
    return lines


def step_lines(_: Translator, table: Table, index: int, events_shown: int | None = None) -> list[Line]:
    before = table.step(index - 1).view
    turn = before.turn_number if before.cheese is None else None  # a cheese choice carries its chain on
    events = table.step(index).events[:events_shown]
    lines = narrate(_, short_names(_, table.players), table.deck, turn, events)
    return lines + [Line(None, text, "good") for text in ladder.banter(_, table, events)]


async def whole_log(_: Translator, table: Table) -> list[Line]:
    """Tells the whole game, the latest turn first. It rests on the way, since a game may be very long."""
    turns: list[list[Line]] = []
    index = 0
    while (index := index + 1) <= table.length:  # a move may be taken back during a rest
        for line in step_lines(_, table, index):
            if line.turn is None and turns:
                turns[-1].append(line)
            else:
                turns.append([line])
        if index % LOG_STEPS_AT_ONCE == 0:
            await table.rest()
    return [line for turn in reversed(turns) for line in turn]


def first_step_of_turn(table: Table, index: int) -> int:
    """Finds where that step's turn began. A cheese choice is a step of its own, in the middle of a turn."""
    while index > 1 and table.step(index - 1).view.cheese is not None:
        index -= 1
    return index


def attacks_so_far(table: Table, index: int, events_shown: int) -> int:
    """Counts the attacks that have been shown in that step's turn."""
    earlier = [event for step in range(first_step_of_turn(table, index), index) for event in table.step(step).events]
    return sum(isinstance(event, ev.Attacked) for event in (*earlier, *table.step(index).events[:events_shown]))


def remark_text(_: Translator, remark: Remark) -> str:
    return f"{remark.speaker}: {remark.text if remark.typed else _(PHRASES[remark.text])}"


def whose_move(_: Translator, names: Names, view: View, mine: bool) -> str:
    if view.to_act is None:
        return _("Game over")
    name = names[view.to_act]
    if view.cheese is not None:
        return _("{name}, your cheese choice", name=name) if mine else _("{name} has a cheese choice", name=name)
    return _("{name}, your move", name=name) if mine else _("{name} is to move", name=name)


def notices(_: Translator, table: Table) -> list[str]:
    """Returns the table's own notices, and those that the game calls for."""
    step = table.step()
    view = step.view
    lines = [*ladder.notices(_, table), *map(_, table.notices())]
    if table.seat.length < 2 and table.wanted_rat and view.seat is not None and not view.is_over:
        lines += _about_rats(_, table, view.seat)
    if step.tie_offer is not None and view.seat == 1 - step.tie_offer:
        name = short_names(_, table.players)[step.tie_offer]
        lines.append(_("{name} offers a tie. Accept it, or just play on.", name=name))
    if view.stall_rule and not view.is_over:
        if (left := QUIET_TURN_LIMIT - view.quiet_turns) <= 6:
            lines.append(_("Stall! Idle rotations until life points decide: {count}.", count=left))
        if (left := HITLESS_TURN_LIMIT - view.hitless_turns) <= 30:
            lines.append(_("Stall! Turns without a hit until life points decide: {count}.", count=left))
    return lines


def _about_rats(_: Translator, table: Table, seat: int) -> list[str]:
    """Says who had to take another rat, since two robots never have the same one."""
    mine, theirs = table.players[seat], table.players[1 - seat]
    wanted = BOT_RATS.get(theirs.name) if theirs.kind is PlayerKind.BOT else None
    if table.wanted_rat == theirs.rat:
        return [_("{wanted} is taken, so you play as {rat}.", wanted=RATS[theirs.rat], rat=RATS[mine.rat])]
    if wanted == mine.rat:
        return [_("{wanted} is yours, so the bot plays as {rat}.", wanted=RATS[mine.rat], rat=RATS[theirs.rat])]
    return []
