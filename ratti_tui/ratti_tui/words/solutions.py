"""Why a puzzle's solution works, why another move does not, and the hints on the way."""

from collections.abc import Sequence

from ratti_engine import Attacked, Deck, Draw, Play, Rotate
from ratti_engine.cards import Cards, Kind, minus, of_kind, totals
from ratti_engine.events import Reason
from ratti_engine.puzzles.defence import Answer, Ply
from ratti_engine.puzzles.reasons import Idea, Point, added_shield, attacks_of

from ..i18n import Translator
from .names import action_label, card_name
from .story import card_names


def idea(_: Translator, point: Point) -> str:
    """Gives the first hint, which names no card and no slot."""
    attack = point.attack
    if point.idea is Idea.COUNTER:
        return _("Their attack would turn your wheel. Be ready to strike back.")
    if point.idea is Idea.BLOCK:
        return _("Look first at what they can do to you.")
    if point.idea in (Idea.REACH, Idea.RUN):
        return _("Cheese lets you choose which slot fires.")
    if point.idea is Idea.APPROACH:
        return _("What you need is on your wheel, but not yet in the right place.")
    if attack is None:
        return _("This move only prepares the way.")
    if not attack.hits:
        return _("Even a blocked attack breaks shields, and turns their wheel.")
    if point.idea is Idea.FIRE:
        return _("An attack is ready, and it gets through.")
    if len(attack.weapons) > 1:
        return _("Weapons in one slot add up. Make an attack too big for their shields.")
    return _("Get an attack ready that their shields will not stop.")


def card_hint(_: Translator, deck: Deck, point: Point) -> str:
    """Gives the second hint: the card to play, or else those on the wheel that the move is about."""
    if isinstance(point.action, Play):
        return _("The card to play is {card}.", card=card_name(_, deck, point.action.card))
    if cards := point.attack.weapons if point.attack else _what_fires(point):
        return _("Play no card now. Look on your wheel for: {cards}.", cards=card_names(_, deck, cards))
    return _("Play no card now.")


def _what_fires(point: Point) -> Cards:
    return of_kind(point.coming, Kind.CHEESE if totals(point.coming).cheese else Kind.WEAPON)


def why(_: Translator, deck: Deck, point: Point, line: Sequence[Ply], seat: int) -> str:
    """Says what the first move of a winning line achieved, and how the line ended."""
    shield, attacks = added_shield(line, seat), attacks_of(line, seat)
    first = _achievement(_, deck, point)
    if point.reply:
        reply = action_label(_, deck, point.reply)
        return f"{_('Your first move was there in case they {action}.', action=reply)} {first}."
    sentences = [first] if first else []
    if point.wins and len(attacks) > 1:
        cards = card_names(_, deck, attacks[0].weapons)
        sentences.insert(0, _("A first attack, with {cards}, turns their wheel", cards=cards))
    if isinstance(point.action, Play):
        sentences.insert(0, _key_play(_, deck, point.action))
    if attacks and not point.wins and line[-1].view.reason is Reason.DESTROYED:
        sentences.append(_("Your last attack wins, {attack} against {defence}", **_score(attacks[-1])))
    if shield:
        sentences[-1] += _(", even with the {card} that they added", card=card_name(_, deck, shield))
    return " ".join(f"{sentence}." for sentence in sentences)


def _key_play(_: Translator, deck: Deck, play: Play) -> str:
    card = card_name(_, deck, play.card)
    if play.slot == 0:
        return _("The key is {card} at the crosshair", card=card)
    return _("The key is {card} in slot {slot}", card=card, slot=play.slot)


def _score(attack: Attacked) -> dict[str, int]:
    return {"attack": attack.attack, "defence": attack.defence}


def _achievement(_: Translator, deck: Deck, point: Point) -> str:
    attack = point.attack
    if point.idea is Idea.APPROACH:
        cards = card_names(_, deck, _what_fires(point))
        return _("Rotating leaves {cards} one step from the crosshair", cards=cards)
    if attack is None:
        return _preparation(_, deck, point)
    if isinstance(point.action, Play) and point.idea is Idea.BLOCK:
        card = card_name(_, deck, point.action.card)
        return _("With {card} you block their attack, {attack} against {defence}", card=card, **_score(attack))
    if point.wins:
        result = _("{attack} against {defence} wins", **_score(attack))
    elif attack.hits:
        result = _("{attack} against {defence} hits, and turns their wheel", **_score(attack))
    else:
        result = _("blocked, but it breaks {cards} and turns their wheel", cards=card_names(_, deck, attack.shields))
    return f"{_firing(_, deck, point, attack)}: {result}"


def _preparation(_: Translator, deck: Deck, point: Point) -> str:
    """Says what a move did that took part in no attack."""
    if isinstance(point.action, Draw):
        return _("Drawing keeps your wheel as it is, for later")
    if isinstance(point.action, Rotate):
        return _("Rotating moves your cards on, and fires nothing yet")
    if point.steps:
        return _.plural(
            "Cheese moves your cards on by {count} step", "Cheese moves your cards on by {count} steps", point.steps
        )
    if isinstance(point.action, Play) and point.idea is Idea.WAIT and point.action.card.kind is not Kind.SHIELD:
        return _("Against this defence, {card} stays in reserve", card=card_name(_, deck, point.action.card))
    return ""


def _firing(_: Translator, deck: Deck, point: Point, attack: Attacked) -> str:
    """Says how an attack comes about."""
    cards = card_names(_, deck, attack.weapons)
    if point.idea is Idea.RUN and point.steps:
        return _.plural(
            "Cheese lets you run {count} step and fire {cards}",
            "Cheese lets you run {count} steps and fire {cards}",
            point.steps,
            cards=cards,
        )
    if point.idea is Idea.RUN:
        return _("After the cheese you stay put and fire {cards}", cards=cards)
    if not isinstance(point.action, Play):
        return _("Rotating fires {cards} at once", cards=cards)
    card, others = card_name(_, deck, point.action.card), minus(attack.weapons, point.action.card)
    if point.idea is Idea.COUNTER:
        return _("Their attack turns your wheel, and {card} strikes back", card=card)
    if point.idea is Idea.REACH:
        return _("Cheese carries {card} to the crosshair", card=card)
    if set(others) == {point.action.card}:
        return _("{cards} fire together", cards=cards)
    if others:
        return _("{card} fires together with {cards}", card=card, cards=card_names(_, deck, others))
    return _("Your rotation fires {card}", card=card)


def failure(_: Translator, deck: Deck, answer: Answer, rest: Sequence[Ply], seat: int) -> str:
    """Says how a wrong move fails. `rest` is what was played out after the answer, and the board shows the same."""
    return f"{_first_cause(_, deck, answer)} {_falling_short(_, [*answer.plies, *rest], seat)}"


def _first_cause(_: Translator, deck: Deck, answer: Answer) -> str:
    first = answer.plies[0]
    if first.by_luck and answer.could_have_won:
        if isinstance(first.action, Draw):
            return _("Not that: it needs a lucky draw.")
        return _("Not that: it needs luck with a covered Life position.")
    if isinstance(answer.reply, Draw):
        return _("Not that: they need only draw a card.")
    if answer.reply:
        return _("Not that: their answer can be to {action}.", action=action_label(_, deck, answer.reply))
    return _("Not that.")


def _falling_short(_: Translator, line: Sequence[Ply], seat: int) -> str:
    end, mine, theirs = line[-1].view, attacks_of(line, seat), attacks_of(line, 1 - seat)
    if theirs and not end.robots[seat].life:
        return _("Their attack then finishes you, {attack} against {defence}.", **_score(theirs[-1]))
    if not mine:
        return _("No attack of yours then fires in time.")
    if not mine[-1].hits:
        return _("Your attack is then blocked, {attack} against {defence}.", **_score(mine[-1]))
    return _("You then hit, but their life is still {life}.", life=end.robots[1 - seat].life)
