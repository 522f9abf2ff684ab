"""Puzzles, in plain words."""

from datetime import UTC, date, datetime, time, timedelta

from ratti_engine import Deck, Draw
from ratti_engine.puzzles.defence import Answer
from ratti_engine.puzzles.puzzle import Puzzle, Theme
from ratti_values.progress import DailySolvers, Progress

from ..i18n import N_, Translator
from .names import action_label, duration_label

_THEMES = {
    Theme.CHAIN: N_("chain"),
    Theme.CHEESE: N_("cheese"),
    Theme.FLIP_PROOF: N_("flip-proof"),
    Theme.QUIET_MOVE: N_("quiet move"),
    Theme.DEFENCE: N_("defence"),
    Theme.SHIELD_BREAKER: N_("shield breaker"),
    Theme.SACRIFICE: N_("sacrifice"),
    Theme.STACKING: N_("stacking"),
    Theme.DIRECT: N_("direct attack"),
}


def task(_: Translator, turns: int) -> str:
    return _("Win within {count} of your turns, whatever they hold, draw or flip.", count=turns)


def on_course(_: Translator, turns: int) -> str:
    return (
        _("Right! Now finish it, this turn.") if turns == 1 else _("Right! You have {count} turns left.", count=turns)
    )


def failure(_: Translator, deck: Deck, answer: Answer) -> str:
    """Says how a wrong move can fail. The board shows the same."""
    first = answer.plies[0]
    if first.by_luck and answer.could_have_won:
        if isinstance(first.action, Draw):
            return _("Not that: it needs a lucky draw.")
        return _("Not that: it needs luck with a covered Life position.")
    if isinstance(answer.reply, Draw):
        return _("Not that: your win is no longer forced, even if they only draw a card.")
    if answer.reply:
        return _("Not that: their answer can be to {action}.", action=action_label(_, deck, answer.reply))
    return _("Not that: this is how it can go.")


def about(_: Translator, puzzle: Puzzle) -> str:
    themes = ", ".join(_(_THEMES[theme]) for theme in puzzle.themes)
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


def solvers_line(_: Translator, solvers: DailySolvers) -> str:
    if not solvers.total:
        return _("Nobody here has solved today's yet.")
    names = [_("{name} (first try)", name=name) if at_once else name for name, at_once in solvers.names]
    if more := solvers.total - len(names):
        names.append(_("and {count} more", count=more))
    return _("Solved today by: {names}.", names=", ".join(names))
