"""Reads what a player types in text mode."""

import re
from collections.abc import Sequence
from typing import Any, TypeVar

from ratti_engine import Action, Card, Deck
from ratti_engine.actions import CHEESE_CHOICES, parse_action
from ratti_engine.cards import Spin
from ratti_engine.deck_file import standard_deck
from ratti_values.settings import LANGUAGES

from ..i18n import N_, Translator, initials, translator
from ..ports.dialogs import Command, Option
from ..words.names import action_label, card_name

Choice = TypeVar("Choice", bound=Option[Any] | Command)

MOVES = (N_("draw"), N_("rotate"), N_("play"), N_("cheese"))
# An initial stands for the first of these that it begins, in the connection's language.
_WITH_INITIALS = (*MOVES, N_("hand"), N_("board"), N_("help"))
_ITALIAN_CARD_LETTERS = str.maketrans("af", "wc")


def means(typed: str, word: str) -> bool:
    """Says whether the typed text is that word, in any language."""
    return any(_folded(typed) == _folded(translator(language)(word)) for language in LANGUAGES)


def _folded(word: str) -> str:
    return word.lower().replace("ì", "i").rstrip("'")


def table_word(_: Translator, typed: str) -> str | None:
    """Returns which of the basic words `typed` is, in English."""
    if typed == "?":
        return "help"
    return next((word for word in _WITH_INITIALS if means(typed, word) or typed.lower() == _(word)[0]), None)


def read_move(_: Translator, line: str, deck: Deck | None = None, spin: Spin = Spin.CW) -> Action | None:
    """Reads a move. Returns None if the line is not meant as one, and raises `MalformedAction` if it is wrong.

    Whatever we print for a move is understood: "play Ladle (W2) in slot 5" as well as "play ladle 5". The
    mover's `spin` says which slot is meant by "play ladle next".
    """
    first, *rest = line.lower().split() or [""]
    word, deck = table_word(_, first), deck or standard_deck()
    if word == "play" and len(rest) > 1:
        rest = _card_and_slot(_with_slot_number(rest, spin), deck)
    elif word not in MOVES:
        return next((choice for choice in CHEESE_CHOICES if _is_printed_as(line, choice, deck)), None)
    return parse_action(" ".join([word or "", *rest]))


def _is_printed_as(line: str, action: Action, deck: Deck) -> bool:
    return any(line.lower() == action_label(translator(language), deck, action).lower() for language in LANGUAGES)


def _with_slot_number(words: list[str], spin: Spin) -> list[str]:
    """Puts a number in place of the last words of a play, if they name a slot."""
    *front, last = words
    last = last.rstrip(".") or last
    if len(front) > 1 and means(last, N_("slot")) and _means_next(front[-1]):
        last = front.pop()
    if _means_next(last):
        return [*front, str(spin.arriving(1))]
    return [*front, "0" if means(last, N_("crosshair")) else last]


def _means_next(typed: str) -> bool:
    return means(typed, N_("next")) or means(typed, N_("upcoming"))


def _card_and_slot(words: list[str], deck: Deck) -> list[str]:
    text, slot = f" {' '.join(words[:-1])} ", words[-1]
    names = {card_name(translator(language), standard_deck(), card): card for language in LANGUAGES for card in Card}
    names |= {name: card for card, name in (*deck.other_names, *deck.card_names)}  # a deck's own come first
    named = [name for name in names if f" {name.lower()} " in text]
    if notation := re.search(r"\((\w\d?)\)", text):
        return [notation[1].translate(_ITALIAN_CARD_LETTERS), slot]
    if named:
        name = max(reversed(named), key=len)
        leftover = text.replace(name.lower(), "", 1).split()
        is_clear = all(word.isalpha() for word in leftover) and all(other.lower() in name.lower() for other in named)
        return [names[name], slot] if is_clear else words
    card = words[0].translate(_ITALIAN_CARD_LETTERS) if len(words[0]) <= 2 else words[0]
    is_spelt_out = len(words) > 2 and all(word.isalpha() for word in words[1:-1])
    return [card, slot] if is_spelt_out else [card, *words[1:-1], slot]


def find_option(typed: str, options: Sequence[Choice]) -> Choice | None:
    for number, option in enumerate(options, 1):
        if typed == str(number) or (option.word and means(typed, option.word)) or typed.lower() == option.label.lower():
            return option
        if option.word in ("yes", "no") and typed.lower() in initials(option.word):
            return option
    return None
