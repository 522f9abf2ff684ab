"""A finished game, summed up."""

from ratti_engine.analysis.figures import figures_of
from ratti_engine.events import Event, Reason
from ratti_engine.session import standing_steps

from ..i18n import Translator
from ..ports.table import Table
from .names import attack_label, short_names
from .series import score_line
from .story import card_names, notices, verdict


def detail_lines(_: Translator, table: Table) -> list[str]:
    """Returns the notices, with the result or the score of a series. A small window may have cut these short."""
    view, lines = table.step().view, notices(_, table)
    if view.reason:
        lines = [
            *verdict(_, short_names(_, table.players), view.winner, view.reason, table.you),
            *lines,
            *figure_lines(_, table),
        ]
    elif table.series:
        lines.append(score_line(_, table, table.series))
    return lines or [_("There is nothing to tell.")]


def figure_lines(_: Translator, table: Table) -> list[str]:
    """Sums up a finished game. It reads the whole log, so keep the result."""
    if not table.has_figures:
        return []
    turns: list[list[Event]] = [[]]
    for index in standing_steps(table.step, table.length):
        step = table.step(index)
        turns[-1] += step.events
        if step.view.cheese is None:
            turns.append([])
    figures, view, lines = figures_of(turns), table.step().view, []
    names = [_("you") if seat == table.you else name for seat, name in enumerate(short_names(_, table.players))]
    if view.reason is Reason.DESTROYED and (blow := figures.last_attack):
        weapons = card_names(_, table.deck, blow.weapons)
        lines.append(_("The final blow: {weapons}, {score}.", weapons=weapons, score=attack_label(_, blow)))
    if table.seat.counts or figures.biggest_attack:
        lines.append(
            _(
                "Turns: {turns}. Longest chain: {chain}. Biggest attack: {attack}. Blocks: {blocks}.",
                turns=view.turn_number,
                chain=figures.longest_chain,
                attack=figures.biggest_attack.attack if figures.biggest_attack else 0,
                blocks=", ".join(f"{names[seat]} {figures.blocks[seat]}" for seat in (table.home, 1 - table.home)),
            )
        )
    if table.series:
        lines.insert(0, score_line(_, table, table.series))
    elif any(table.earlier_score):
        score, home = table.score, table.home
        run = f"{names[home]} {score[home]}, {names[1 - home]} {score[1 - home]}"
        lines.insert(
            0,
            _("Games won: {score}; ties: {ties}.", score=run, ties=score.ties)
            if score.ties
            else _("Games won: {score}.", score=run),
        )
    return lines
