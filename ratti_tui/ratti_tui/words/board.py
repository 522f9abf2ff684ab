"""The table, described."""

from ratti_engine import Deck, View
from ratti_engine.cards import SLOTS

from ..i18n import Translator
from .names import SPIN_NAMES, card_label, card_list, grouped, slot_totals
from .story import Names


def robot_lines(_: Translator, names: Names, deck: Deck, view: View, seat: int) -> list[str]:
    robot = view.robots[seat]
    lines = [
        _(
            "{name}: life {life}, spins {spin}, cards in hand: {count}.",
            name=names[seat],
            life=robot.life,
            spin=_(SPIN_NAMES[robot.spin]),
            count=robot.hand_size,
        )
    ]
    if robot.flips:
        lines.append(_("Known flips, at life: {lives}.", lives=", ".join(map(str, robot.flips))))
    if view.is_over and robot.hand:
        lines.append(_("Hand: {cards}.", cards=card_list(_, deck, robot.hand)))
    for distance in range(SLOTS):
        slot = robot.spin.arriving(distance)
        cards = robot.slots[slot]
        where = (
            _.plural("{count} rotation away", "{count} rotations away", distance) if distance else _("the crosshair")
        )
        held = card_list(_, deck, cards) + (f"; {slot_totals(_, cards)}" if len(cards) > 1 else "")
        lines.append(_("Slot {slot}, {where}: {cards}.", slot=slot, where=where, cards=held))
    return lines


def board_lines(_: Translator, names: Names, deck: Deck, view: View, first: int) -> list[str]:
    return [
        *robot_lines(_, names, deck, view, first),
        "",
        *robot_lines(_, names, deck, view, 1 - first),
        "",
        _("Pile: {pile}. Discards: {discards}.", pile=view.pile_size, discards=len(view.discard)),
    ]


def discard_lines(_: Translator, deck: Deck, view: View) -> list[str]:
    unseen = view.unseen()
    return [
        _(
            "{card}: discarded {discarded}, not seen yet {unseen}, of {copies}.",
            card=card_label(_, deck, card),
            discarded=view.discard.count(card),
            unseen=unseen.count(card),
            copies=copies,
        )
        for card, copies in grouped(view.deck)
    ]
