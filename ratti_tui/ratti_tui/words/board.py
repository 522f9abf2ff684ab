"""The table, described."""

from ratti_engine import View
from ratti_engine.analysis.forecast import flip_chance
from ratti_engine.cards import SLOTS, Cards, Kind, of_kind

from ..i18n import Translator
from ..ports.table import Table
from .names import SPIN_NAMES, card_label, card_list, grouped, short_names, slot_totals


def _owner(_: Translator, table: Table, seat: int) -> str:
    return _("You") if seat == table.you else short_names(_, table.players)[seat]


def life_line(_: Translator, table: Table) -> str:
    names, robots, sentences = short_names(_, table.players), table.step().view.robots, []
    for seat in (table.home, 1 - table.home):
        life = _.plural("{count} life", "{count} life", robots[seat].life)
        yours = seat == table.you
        sentences.append(
            _("You have {life}.", life=life) if yours else _("{name} has {life}.", name=names[seat], life=life)
        )
    return " ".join(sentences)


def robot_lines(_: Translator, table: Table, view: View, seat: int) -> list[str]:
    robot, deck = view.robots[seat], table.deck
    lines = [
        _(
            "{name}: life {life}, turning {spin}, cards in hand: {count}.",
            name=_owner(_, table, seat),
            life=robot.life,
            spin=_(SPIN_NAMES[robot.spin]),
            count=robot.hand_size,
        )
    ]
    if robot.flips:
        lines.append(_("The Core flipped when life fell to {lives}.", lives=", ".join(map(str, robot.flips))))
    if view.is_over and robot.hand:
        lines.append(_("Hand: {cards}.", cards=card_list(_, deck, robot.hand)))
    if not any(robot.slots):
        lines.append(_("Every slot is empty."))
    for distance in range(SLOTS):
        slot = robot.spin.arriving(distance)
        if not (cards := robot.slots[slot]):
            continue
        where = (
            _.plural("{count} rotation away", "{count} rotations away", distance) if distance else _("the crosshair")
        )
        held = card_list(_, deck, cards) + (f"; {slot_totals(_, cards)}" if len(cards) > 1 else "")
        lines.append(_("Slot {slot}, {where}: {cards}.", slot=slot, where=where, cards=held))
    return lines


def board_lines(_: Translator, table: Table) -> list[str]:
    view = table.step().view
    return [
        *robot_lines(_, table, view, table.home),
        "",
        *robot_lines(_, table, view, 1 - table.home),
        "",
        _("Pile: {pile}. Discards: {discards}.", pile=view.pile_size, discards=len(view.discard)),
    ]


def unseen_by_kind(view: View) -> dict[Kind, Cards]:
    """Sorts the cards of the pile and of the hidden hands by kind."""
    unseen = view.unseen()
    return {kind: of_kind(unseen, kind) for kind in Kind}


def unseen_counts(_: Translator, view: View) -> dict[Kind, str]:
    weapons, shields, cheese = map(len, unseen_by_kind(view).values())
    return {
        Kind.WEAPON: _.plural("{count} weapon", "{count} weapons", weapons),
        Kind.SHIELD: _.plural("{count} shield", "{count} shields", shields),
        Kind.CHEESE: _.plural("{count} cheese", "{count} cheeses", cheese),
    }


def unseen_line(_: Translator, view: View) -> str:
    return _("Not seen yet: {cards}.", cards=", ".join(unseen_counts(_, view).values()))


def flip_line(_: Translator, table: Table, view: View) -> str:
    odds = []
    for seat in (table.home, 1 - table.home):
        if (robot := view.robots[seat]).life:
            chance = f"{flip_chance(view.life_cards, robot.life, robot.flips):.0%}"
            odds.append(
                _("{chance} for you", chance=chance)
                if seat == table.you
                else _("{chance} for {name}", chance=chance, name=_owner(_, table, seat))
            )
    return _("Chance of a flip at the next hit: {odds}.", odds=", ".join(odds))


def discard_lines(_: Translator, table: Table) -> list[str]:
    view, deck = table.step().view, table.deck
    unseen = view.unseen()
    return [unseen_line(_, view), flip_line(_, table, view), ""] + [
        _(
            "{card}: {copies} in the deck, {discarded} discarded, {unseen} not seen yet.",
            card=card_label(_, deck, card),
            discarded=view.discard.count(card),
            unseen=unseen.count(card),
            copies=copies,
        )
        for card, copies in grouped(view.deck)
    ]
