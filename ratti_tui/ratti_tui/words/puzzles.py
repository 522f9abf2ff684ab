"""Puzzles, in plain words."""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from ratti_engine.puzzles.puzzle import Puzzle, Theme
from ratti_values.progress import DailySolvers, Progress, Solver

from ..i18n import N_, Translator
from .names import GAME_TITLE, duration_label, marked_if_program


class ThemeWords(NamedTuple):
    name: str
    meaning: str


THEMES = {  # the plainest first
    Theme.DIRECT: ThemeWords(N_("direct attack"), N_("load a weapon and fire it")),
    Theme.STACKING: ThemeWords(N_("stacking"), N_("add a weapon to another")),
    Theme.CHEESE: ThemeWords(N_("cheese"), N_("choose the slot that fires")),
    Theme.SHIELD_BREAKER: ThemeWords(N_("shield breaker"), N_("a blocked attack clears the way")),
    Theme.CHAIN: ThemeWords(N_("chain"), N_("one attack sets off another")),
    Theme.QUIET_MOVE: ThemeWords(N_("quiet move"), N_("prepare, and fire later")),
    Theme.SACRIFICE: ThemeWords(N_("sacrifice"), N_("take a hit on the way")),
    Theme.FLIP_PROOF: ThemeWords(N_("flip-proof"), N_("win, flip or no flip")),
    Theme.DEFENCE: ThemeWords(N_("defence"), N_("a shield comes first")),
}


def theme_label(_: Translator, theme: Theme, puzzles: Sequence[Puzzle], tried: Mapping[str, bool]) -> str:
    name, solved = _(THEMES[theme].name), sum(tried.get(puzzle.id, False) for puzzle in puzzles)
    return f"{name[0].upper()}{name[1:]}: {_(THEMES[theme].meaning)} ({solved}/{len(puzzles)})"


def daily_label(_: Translator, puzzle: Puzzle, *, is_solved: bool) -> str:
    if is_solved:
        return _("Today's puzzle (solved)")
    return _("Today's puzzle (easy)") if puzzle.is_easy else _("Today's puzzle")


def task(_: Translator, turns: int) -> str:
    return _("Win within {count} of your turns, whatever they hold, draw or flip.", count=turns)


def on_course(_: Translator, turns: int) -> str:
    return (
        _("Right! Now finish it, this turn.") if turns == 1 else _("Right! You have {count} turns left.", count=turns)
    )


def about(_: Translator, puzzle: Puzzle) -> str:
    themes = ", ".join(_(THEMES[theme].name) for theme in puzzle.themes)
    return _("Difficulty {difficulty}: {themes}.", difficulty=puzzle.difficulty, themes=themes)


def changes(_: Translator, before: Progress, after: Progress) -> list[str]:
    lines = []
    if after.puzzle_rating != before.puzzle_rating:
        lines.append(
            _("Puzzle rating: from {before} to {after}.", before=before.puzzle_rating, after=after.puzzle_rating)
        )
    if after.last_daily != before.last_daily:
        lines.append(_.plural("Your streak is {count} day.", "Your streak is {count} days.", after.streak))
    return lines


def costs(_: Translator, before: Progress, after: Progress) -> list[str]:
    """Says what seeing a solution would cost, given the progress before and after it."""
    lines = []
    if after.puzzle_rating != before.puzzle_rating:
        lines.append(
            _(
                "It will cost you rating: from {before} to {after}.",
                before=before.puzzle_rating,
                after=after.puzzle_rating,
            )
        )
    elif len(after.tried) > len(before.tried):
        lines.append(_("It will count as a puzzle that you missed."))
    if after.shown_daily not in (before.shown_daily, before.last_daily):
        lines.append(_("Today's puzzle will then add nothing to your streak."))
    return lines


def share_line(_: Translator, progress: Progress, turns: int, day: date) -> str:
    """Says how a daily puzzle was solved, and nothing of its position, its themes or its moves."""
    how = _("solved") if progress.missed_daily == day else _("first try")
    details = _("win in {count}", count=turns), how, _("streak {count}", count=progress.streak)
    return f"{GAME_TITLE} {day.isoformat()}: {', '.join(details)}"


def standing_lines(_: Translator, progress: Progress, day: date) -> list[str]:
    return [
        _(
            "Puzzle rating {rating}. Solved at the first try: {solved} of {tried}.",
            rating=progress.puzzle_rating,
            solved=sum(progress.tried.values()),
            tried=len(progress.tried),
        ),
        _("Daily streak: {streak}. Your best: {best}.", streak=progress.streak_on(day), best=progress.best_streak),
    ]


def time_left_line(_: Translator, day: date, now: datetime) -> str:
    """Says when a daily puzzle's day ends, which is seldom the player's midnight."""
    seconds = int((datetime.combine(day + timedelta(1), time(), UTC) - now).total_seconds())
    if seconds < 0:
        return _("A new daily puzzle is out.")
    return _("The puzzle's day ends in {time}, at midnight UTC.", time=duration_label(_, seconds))


def _solver_label(_: Translator, solver: Solver) -> str:
    name = marked_if_program(_, solver.name, solver.program)
    return _("{name} (first try)", name=name) if solver.first_try else name


def solvers_line(_: Translator, solvers: DailySolvers) -> str:
    if not solvers.total:
        return _("Nobody here has solved today's yet.")
    names = [_solver_label(_, solver) for solver in solvers.names]
    if more := solvers.total - len(names):
        names.append(_("and {count} more", count=more))
    return _("Solved today by: {names}.", names=", ".join(names))
