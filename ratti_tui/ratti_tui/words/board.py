"""The table, described."""

from ratti_engine import Deck, View
from ratti_engine.analysis.forecast import flip_chance
from ratti_engine.cards import SLOTS, Cards, Kind, of_kind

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


def board_lines(_: Translator, names: Names, deck: Deck, view: View, first: int) -> list[str]:
    return [
        *robot_lines(_, names, deck, view, first),
        "",
        *robot_lines(_, names, deck, view, 1 - first),
        "",
        _("Pile: {pile}. Discards: {discards}.", pile=view.pile_size, discards=len(view.discard)),
    ]


def unseen_by_kind(view: View) -> dict[Kind, Cards]:
    """Sorts the cards of the pile and of the hidden hands by kind."""
    unseen = view.unseen()
    return {kind: of_kind(unseen, kind) for kind in Kind}


def unseen_line(_: Translator, view: View) -> str:
    weapons, shields, cheese = map(len, unseen_by_kind(view).values())
    return _(
        "Unseen: weapons {weapons}, shields {shields}, cheese {cheese}.",
        weapons=weapons,
        shields=shields,
        cheese=cheese,
    )


def flip_line(_: Translator, names: Names, view: View, first: int) -> str:
    robots = [(names[seat], view.robots[seat]) for seat in (first, 1 - first)]
    odds = [
        f"{name} {flip_chance(view.life_cards, robot.life, robot.flips):.0%}" for name, robot in robots if robot.life
    ]
    return _("The next hit flips: {odds}.", odds=", ".join(odds))


def discard_lines(_: Translator, names: Names, deck: Deck, view: View, first: int) -> list[str]:
    unseen = view.unseen()
    return [unseen_line(_, view), flip_line(_, names, view, first), ""] + [
        _(
            "{card}: discarded {discarded}, not seen yet {unseen}, of {copies}.",
            card=card_label(_, deck, card),
            discarded=view.discard.count(card),
            unseen=unseen.count(card),
            copies=copies,
        )
        for card, copies in grouped(view.deck)
    ]
