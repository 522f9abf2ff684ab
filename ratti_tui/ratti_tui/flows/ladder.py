"""Climbing the ladder: choosing a rung, and going on to the next after a win."""

from collections.abc import Awaitable, Callable
from functools import partial

from ratti_engine import Deck
from ratti_engine.rats import LADDER_RATS
from ratti_values.progress import rung_above

from ..i18n import N_, Translator
from ..ports.dialogs import Climb, Command, Dialogs, Option, Placement
from ..ports.progress import ProgressKeeper
from ..ports.table import Table
from ..words import ladder as words
from ..words.names import LEVEL_NAMES
from .series import length_option, next_length


async def pick_bot(frontend: Dialogs, keeper: ProgressKeeper, deck: Deck) -> tuple[str, int] | None:
    """Asks which bot to play. Returns its level and the length of the series, or None for back."""
    _, progress, levels = frontend.preferences.words, await keeper.read(), list(LADDER_RATS)
    options = [Option(words.rung_label(_, progress, level), level, level, rat) for level, rat in LADDER_RATS.items()]
    options += [Option(_(name), level, word=name, is_listed=False) for level, name in LEVEL_NAMES.items()]
    climb = Climb(tuple(words.rung(_, progress, level) for level in levels))
    lines = [words.standing_line(_, progress, deck), *([_(keeper.warning)] if keeper.warning else [])]
    best_of, selected = 1, levels.index(progress.next_rung or levels[-1])
    while True:
        length = length_option(_, best_of, "length")._replace(is_listed=False)
        told = f"{length.label}." if frontend.visual else f"{length.label}. {_('Type length to change it.')}"
        chosen = await frontend.menu(
            _("The ladder"), [*lines, told], [*options, length], selected=selected, figure=climb
        )
        if chosen != "length":
            return (chosen, best_of) if chosen else None
        best_of = next_length(best_of)


def climbing(_: Translator, table: Table, play_bot: Callable[[str, int], Awaitable[None]]) -> list[Command]:
    """Offers the rat on the rung above, once the player has won."""
    above = table.rung and table.step().view.winner == table.home and rung_above(table.rung)
    if not above:
        return []
    go_up = partial(play_bot, above, table.series.best_of if table.series else 1)
    return [Command(N_("next rat"), "n", _("next rat"), go_up, Placement.ENDING)]
