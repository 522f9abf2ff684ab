"""Choosing how many games to play."""

from ratti_engine.series import LENGTHS

from ..i18n import N_, Translator
from ..ports.dialogs import Option, Result
from ..words.series import length_label


def length_option(_: Translator, best_of: int, value: Result) -> Option[Result]:
    """Returns the menu's line for the length of a series. Picking it should go on to `next_length`."""
    return Option(_("Length: {value}", value=length_label(_, best_of)), value, "l", N_("length"))


def next_length(best_of: int) -> int:
    return LENGTHS[(LENGTHS.index(best_of) + 1) % len(LENGTHS)]
