"""What is sent to a terminal to get its owner's attention. None of it changes the screen."""

from ratti_engine.text import clean

from ..settings import Preferences
from .names import GAME_TITLE

SAVE_TITLE = "\x1b[22;2t"
RESTORE_TITLE = "\x1b]2;\a\x1b[23;2t"  # blanked first, for terminals that cannot restore it
LONGEST = 120


def title_code(preferences: Preferences, title: str) -> str:
    """Returns the code that sets the window's title. `title` must be our own text, with nobody's name in it."""
    return f"\x1b]2;{title}\a" if preferences.abilities.has_a_window else ""


def nudge_code(preferences: Preferences, text: str, *, ring: bool) -> str:
    kind, text = preferences.settings.nudge, clean(text, LONGEST).replace(";", ",")  # it would end a field
    desktop = {"osc9": f"\x1b]9;{GAME_TITLE}: {text}\x1b\\", "osc777": f"\x1b]777;notify;{GAME_TITLE};{text}\x1b\\"}
    notice = desktop.get(kind, "") if preferences.abilities.has_a_window else ""
    return f"{notice}\a" if ring and kind != "title" else notice
