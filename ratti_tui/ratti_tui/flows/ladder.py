"""Choosing a bot: a rung of the ladder, or one of the four that go by name."""

from ratti_engine.rats import BOT_RATS, LADDER_RATS

from ..i18n import N_
from ..ports.frontend import Frontend, Option, Portraits
from ..ports.progress import ProgressKeeper
from ..words.ladder import rung_label
from ..words.names import LEVEL_NAMES

_LEVEL_NOTES = {
    "easy": N_("never looks at your robot"),
    "normal": N_("looks one rotation ahead"),
    "hard": N_("has learned by playing itself"),
    "expert": N_("also plans several turns ahead"),
}
_KEYS = {"easy": "e", "normal": "n", "hard": "h", "expert": "x"}


async def pick_level(frontend: Frontend, keeper: ProgressKeeper) -> str | None:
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
    return await frontend.menu(
        _("Which bot?"),
        lines,
        options,
        selected=levels.index(progress.next_rung) if progress.next_rung else len(LADDER_RATS) - 1,
        figure=Portraits(tuple(BOT_RATS[level] for level in levels)),
    )
