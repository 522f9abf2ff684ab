"""What happened, in plain words."""

from collections.abc import Sequence
from typing import NamedTuple

from ratti_engine import Deck, View
from ratti_engine import events as ev
from ratti_engine.cards import Cards
from ratti_engine.events import Event, Reason
from ratti_engine.rats import BOT_RATS, short_rat_name
from ratti_engine.record import PlayerKind
from ratti_engine.state import HITLESS_TURN_LIMIT, QUIET_TURN_LIMIT

from ..i18n import N_, Translator
from ..ports.table import PHRASES, Remark, Table
from . import ladder
from .names import SPIN_NAMES, attack_label, card_label, card_name, grouped, short_names

Names = tuple[str, str]
LOG_STEPS_AT_ONCE = 8
TALK_INK = "blue"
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
_YOUR_REASONS = {
    Reason.DESTROYED: N_("Your robot is a heap of junk again."),
    Reason.RESIGNED: N_("You resigned."),
    Reason.LEFT: N_("You left and did not come back."),
    Reason.TIME: N_("You ran out of time."),
}


class Line(NamedTuple):
    turn: int | None
    text: str
    ink: str = "text"
    brief: str = ""  # of a link, for when a chain must fit in a row or two


def verdict(_: Translator, names: Names, winner: int | None, reason: Reason, you: int | None = None) -> tuple[str, str]:
    """Returns two sentences: who won, and why."""
    if winner is None:
        return _("The game is void.") if reason is Reason.VOID else _("It is a tie."), _(_REASONS[reason], loser="")
    reasons = _REASONS | _YOUR_REASONS if you == 1 - winner else _REASONS
    return _("{name} wins!", name=names[winner]), _(reasons[reason], loser=names[1 - winner])


def _templates(event: Event) -> tuple[str, str]:
    """Returns what is said of an event that is one player's: to that player, and to anyone else."""
    match event:
        case ev.Drew(card=None):
            return N_("You draw a card."), N_("{name} draws a card.")
        case ev.Drew():
            return N_("You draw {card}."), N_("{name} draws {card}.")
        case ev.Played(slot=0):
            return N_("You play {card} at the crosshair."), N_("{name} plays {card} at the crosshair.")
        case ev.Played():
            return N_("You play {card} in slot {slot}."), N_("{name} plays {card} in slot {slot}.")
        case ev.Rotated(cause="action"):
            return N_("You rotate."), N_("{name} rotates.")
        case ev.Rotated(cause="attack"):
            return N_("The blow turns your robot."), N_("The blow turns {name}'s robot.")
        case ev.Rotated():
            return N_("You run {steps}."), N_("{name} runs {steps}.")
        case ev.Ate():
            return N_("You eat cheese."), N_("{name} eats cheese.")
        case ev.Stayed():
            return N_("You stay put."), N_("{name} stays put.")
        case ev.Hit():
            return N_("You drop to {life}."), N_("{name} drops to {life}.")
        case ev.Flipped():
            return N_("Your Core flips to {spin}."), N_("{name}'s Core flips to {spin}.")
        case ev.TieOffered():
            return N_("You offer a tie."), N_("{name} offers a tie.")
        case ev.Hinted():
            return N_("You take a hint."), N_("{name} takes a hint.")
        case ev.TookBack():
            return (
                N_("You take a move back. The hidden cards are dealt afresh."),
                N_("{name} takes a move back. The hidden cards are dealt afresh."),
            )
    raise AssertionError(event)


def _details(_: Translator, deck: Deck, event: Event) -> dict[str, object]:
    match event:
        case ev.Drew(card=card) if card:
            return {"card": card_label(_, deck, card)}
        case ev.Played(card=card, slot=slot):
            return {"card": card_label(_, deck, card), "slot": slot}
        case ev.Rotated(steps=steps):
            return {"steps": _.plural("{count} step", "{count} steps", steps)}
        case ev.Hit(life=life):
            return {"life": _.plural("{count} life", "{count} life", life)}
        case ev.Flipped(spin=spin):
            return {"spin": _(SPIN_NAMES[spin])}
    return {}


def _sentence(_: Translator, names: Names, deck: Deck, event: Event, before: Sequence[Event], you: int | None) -> str:
    match event:
        case ev.Reshuffled():
            return _("The discards become a new pile.")
        case ev.Ended(winner, reason):
            return " ".join(verdict(_, names, winner, reason, you))
        case ev.Attacked():
            return _attack_sentence(_, deck, event, _attacker(_, names, event.seat, before, you))
    yours, theirs = _templates(event)
    return _(yours if event.seat == you else theirs, name=names[event.seat], **_details(_, deck, event))


def card_names(_: Translator, deck: Deck, cards: Cards) -> str:
    return ", ".join(
        f"{count} x {card_name(_, deck, card)}" if count > 1 else card_name(_, deck, card)
        for card, count in grouped(cards)
    )


def _is_counter(before: Sequence[Event]) -> bool:
    return any(isinstance(event, ev.Attacked) for event in before)


def _attacker(_: Translator, names: Names, seat: int, before: Sequence[Event], you: int | None) -> str:
    """Says who attacks, unless that is the player whose rotation has just been told."""
    if _is_counter(before):
        return _("You strike back with") if seat == you else _("{name} strikes back with", name=names[seat])
    if before and isinstance(before[-1], ev.Rotated) and before[-1].cause == "action":
        return _("Attack")
    return _("You attack with") if seat == you else _("{name} attacks with", name=names[seat])


def _attack_sentence(_: Translator, deck: Deck, event: ev.Attacked, attacker: str) -> str:
    text = f"{attacker} {attack_label(_, event)}: {_('a hit!') if event.hits else _('blocked') + '.'}"
    if not event.shields:
        return text
    broken = _.plural(
        "{shields} breaks.", "{shields} break.", len(event.shields), shields=card_names(_, deck, event.shields)
    )
    return f"{text} {broken}"


def _brief(_: Translator, names: Names, event: Event, before: Sequence[Event], you: int | None) -> str:
    match event:
        case ev.Attacked(seat) if not event.hits:
            seat, yours, theirs = 1 - seat, N_("You block."), N_("{name} blocks.")
        case ev.Attacked(seat) if _is_counter(before):
            yours, theirs = N_("You hit back."), N_("{name} hits back.")
        case ev.Attacked(seat):
            yours, theirs = N_("You hit."), N_("{name} hits.")
        case ev.Ate(seat):
            yours, theirs = _templates(event)
        case ev.Flipped(seat):
            yours, theirs = N_("Your Core flips."), N_("{name}'s Core flips.")
        case _:
            return ""
    return _(yours if seat == you else theirs, name=names[seat])


def _ink(event: Event, you: int | None) -> str | None:
    """Returns the ink that an event gives its line. A hit is good or bad only to someone who has a side."""
    match event:
        case ev.Hit(loser):
            return "accent" if you is None else "danger" if loser == you else "good"
        case ev.Ended(winner) if winner is not None:
            return "accent" if you is None else "good" if winner == you else "danger"
        case ev.Ate():
            return "cheese"
    return None


def narrate(
    _: Translator, names: Names, deck: Deck, turn: int | None, events: Sequence[Event], you: int | None = None
) -> list[Line]:
    """Tells some events, with one line for each link of a chain. The seat `you` is addressed, and not named."""
    lines: list[Line] = []
    for index, event in enumerate(events):
        before, ink = events[:index], _ink(event, you)
        text, brief = _sentence(_, names, deck, event, before, you), _brief(_, names, event, before, you)
        if lines and not isinstance(event, ev.Rotated | ev.Ended):
            last = lines[-1]
            lines[-1] = Line(last.turn, f"{last.text} {text}", ink or last.ink, f"{last.brief} {brief}".strip())
        else:
            lines.append(Line(None if lines else turn, text, ink or "text", brief))
    return lines


def step_lines(_: Translator, table: Table, index: int, events_shown: int | None = None) -> list[Line]:
    before = table.step(index - 1).view
    turn = before.turn_number if before.cheese is None else None  # a cheese choice carries its chain on
    events = table.step(index).events[:events_shown]
    lines = narrate(_, short_names(_, table.players), table.deck, turn, events, table.you)
    if any(isinstance(event, ev.Ended) for event in events):
        return lines  # the ending has the rat's last word
    return lines + [Line(None, text, TALK_INK) for text in ladder.banter(_, table, events)]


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
    lines = [*map(_, table.host_lines()), *ladder.notices(_, table), *map(_, table.notices())]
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
        return [
            _(
                "{wanted} runs in the other wheel, so {rat} runs in yours.",
                wanted=short_rat_name(theirs.rat),
                rat=short_rat_name(mine.rat),
            )
        ]
    if wanted == mine.rat:
        return [
            _(
                "{wanted} runs in your wheel, so {rat} runs in the bot's.",
                wanted=short_rat_name(mine.rat),
                rat=short_rat_name(theirs.rat),
            )
        ]
    return []
