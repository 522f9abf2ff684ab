"""Reads what a player types in text mode."""

from collections.abc import Sequence
from typing import Any, TypeVar

from ratti_engine import Action
from ratti_engine.actions import parse_action
from ratti_values.settings import LANGUAGES

from ..i18n import N_, Translator, initials, translator
from ..ports.frontend import Command, Option

Choice = TypeVar("Choice", bound=Option[Any] | Command)

MOVES = (N_("draw"), N_("rotate"), N_("play"), N_("cheese"))
# An initial stands for the first of these that it begins, in the connection's language.
_WITH_INITIALS = (*MOVES, N_("hand"), N_("board"), N_("help"))
_ITALIAN_CARD_LETTERS = str.maketrans("af", "wc")


def means(typed: str, word: str) -> bool:
    """Whole words are understood in every language."""
    return any(_folded(typed) == _folded(translator(language)(word)) for language in LANGUAGES)


def _folded(word: str) -> str:
    return word.lower().replace("ì", "i").rstrip("'")


def table_word(_: Translator, typed: str) -> str | None:
    """Which of the basic words `typed` is, in English."""
    if typed == "?":
        return "help"
    return next((word for word in _WITH_INITIALS if means(typed, word) or typed.lower() == _(word)[0]), None)


def read_move(_: Translator, line: str) -> Action | None:
    """None if the line is not meant as a move. Raises `MalformedAction` if it is, but is wrong."""
    first, *rest = line.lower().split() or [""]
    word = table_word(_, first)
    if word not in MOVES:
        return None
    if word == "play" and rest and len(rest[0]) <= 2:
        rest[0] = rest[0].translate(_ITALIAN_CARD_LETTERS)
    return parse_action(" ".join([word, *rest]))


def spell_move(_: Translator, action: Action) -> str:
    word, *rest = str(action).split()
    return " ".join([_(word), *rest])


def find_option(typed: str, options: Sequence[Choice]) -> Choice | None:
    for number, option in enumerate(options, 1):
        if typed == str(number) or (option.word and means(typed, option.word)) or typed.lower() == option.label.lower():
            return option
        if option.word in ("yes", "no") and typed.lower() in initials(option.word):
            return option
    return None
