"""Choosing a bot: a rung of the ladder, or one of the four that go by name."""

from ratti_engine.rats import BOT_RATS, LADDER_RATS

from ..i18n import N_
from ..ports.dialogs import Dialogs, Option, Portraits
from ..ports.progress import ProgressKeeper
from ..words.ladder import rung_label
from ..words.names import LEVEL_NAMES
from ..words.series import length_label
from .series import length_option, next_length

_LEVEL_NOTES = {
    "easy": N_("never looks at your robot"),
    "normal": N_("looks one rotation ahead"),
    "hard": N_("has learned by playing itself"),
    "expert": N_("also plans several turns ahead"),
}
_KEYS = {"easy": "e", "normal": "n", "hard": "h", "expert": "x"}


async def pick_bot(frontend: Dialogs, keeper: ProgressKeeper) -> tuple[str, int] | None:
    """Asks which bot to play. Returns its level and the length of the series, or None for back."""
    _, progress = frontend.preferences.words, await keeper.read()
    options = [
        Option(rung_label(_, progress, level, visual=frontend.visual), level, word=rat)
        for level, rat in LADDER_RATS.items()
    ]
    options += [
        Option(f"{_(name)}: {_(_LEVEL_NOTES[level])}", level, _KEYS[level], name) for level, name in LEVEL_NAMES.items()
    ]
    lines = [_(keeper.warning)] if keeper.warning else [_("Beat a rat with no hint or take-back to tick it off.")]
    levels = [option.value for option in options]
    rats = Portraits((*(BOT_RATS[level] for level in levels), frontend.preferences.settings.rat))
    best_of, selected = 1, levels.index(progress.next_rung) if progress.next_rung else len(LADDER_RATS) - 1
    while True:
        offered = [*options, length_option(_, best_of, "length")]
        title = _("Which bot, for the {length}?", length=length_label(_, best_of)) if best_of > 1 else _("Which bot?")
        chosen = await frontend.menu(title, lines, offered, selected=selected, figure=rats)
        if chosen != "length":
            return (chosen, best_of) if chosen else None
        best_of = next_length(best_of)
