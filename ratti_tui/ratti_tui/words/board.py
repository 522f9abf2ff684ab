"""The table, described."""

from ratti_engine import Deck, View
from ratti_engine.cards import SLOTS

from ..i18n import Translator
from .names import SPIN_NAMES, card_list, slot_totals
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
    return [
        _("Discards: {cards}.", cards=card_list(_, deck, view.discard)),
        "",
        _("Not seen yet: {cards}.", cards=card_list(_, deck, view.unseen())),
        "",
        _("The whole deck, {name}: {cards}.", name=deck.name, cards=card_list(_, deck, view.deck)),
    ]
