"""A best of three or five, described."""

from ratti_engine import View
from ratti_engine.series import Series

from ..i18n import Translator
from ..ports.table import Table
from .names import short_names


def length_label(_: Translator, best_of: int) -> str:
    return _("best of {count}", count=best_of) if best_of > 1 else _("one game")


def score_label(_: Translator, series: Series, view: View, home: int) -> str:
    """Words a series' score, briefly enough for a heading. The side on the left comes first."""
    wins = series.after(view.winner, view.reason).wins
    return f"{length_label(_, series.best_of)}: {wins[home]}-{wins[1 - home]}"


def score_line(_: Translator, table: Table, series: Series) -> str:
    view, names, home = table.step().view, short_names(_, table.players), table.home
    now = series.after(view.winner, view.reason)
    if now.winner is not None:
        won, lost = max(now.wins), min(now.wins)
        return _("{name} wins the series, {won}-{lost}!", name=names[now.winner], won=won, lost=lost)
    score = f"{names[home]} {now.wins[home]}, {names[1 - home]} {now.wins[1 - home]}"
    if not view.is_over:
        number = series.games + 1
        return _("Game {number}, best of {count}: {score}.", number=number, count=now.best_of, score=score)
    if series.sequel(view.winner, view.reason):
        return _("Best of {count}: {score}.", count=now.best_of, score=score)
    return _("The series ends undecided: {score}.", score=score)
