"""The forms in which names are indexed, so that those that are the same, or only look it, can be found."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from confusable_homoglyphs.utils import load

from ratti_engine.text import clean

_INVISIBLE_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f]")  # `clean` removes the other invisible characters


class Looks(NamedTuple):
    """What a name looks like, as skeletons of Unicode's TS #39. There are two, since I passes for l and i does not."""

    as_written: str
    in_lower_case: str


def name_key(name: str) -> str:
    return unicodedata.normalize("NFKC", clean(name, 100)).casefold()


def looks_of(name: str) -> Looks:
    return Looks(_skeleton(_skeleton(name).casefold()), _skeleton(_skeleton(name_key(name)).casefold()))


def _skeleton(text: str) -> str:
    visible = _INVISIBLE_MARKS.sub("", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFKD", visible.translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    """Maps each character to the one that stands for all its look-alikes: the one listed with most of them."""

    def bare(text: str) -> str:
        return text.replace("\u200e", "")  # marks of direction, round right-to-left letters

    alike = {bare(key): [bare(each["c"]) for each in found] for key, found in load("confusables.json").items()}

    def rank(text: str) -> tuple[int, int, int]:
        return len(alike.get(text, ())), len(text), -ord(text[0])

    return {ord(char): max(char, *found, key=rank) for char, found in alike.items() if len(char) == 1}
