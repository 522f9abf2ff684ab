"""A game's review, and rated moves, in plain words."""

from collections import Counter
from collections.abc import Sequence

from ratti_engine import Deck
from ratti_engine.coach.chances import RatedMove
from ratti_engine.coach.review import Grade, Mistake, Review

from ..i18n import N_, Message, Translator, later
from ..ports.dialogs import Chart
from .names import action_label, spell_move
from .story import Names

_GRADES = {Grade.DOUBTFUL: N_("doubtful"), Grade.MISTAKE: N_("a mistake"), Grade.BLUNDER: N_("a blunder")}
_SIGNS = {Grade.DOUBTFUL: "·", Grade.MISTAKE: "?", Grade.BLUNDER: "X"}
_MISSED_WIN = "#"


def _sign(mistake: Mistake) -> str:
    return _SIGNS[mistake.grade] if mistake.grade and not mistake.missed_win else _MISSED_WIN


def chart(names: Names, review: Review, judged: tuple[int, ...]) -> Chart:
    """Charts the chance to win of the first of the seats that are judged."""
    seat = judged[0]
    chances = tuple(1 - chance if seat else chance for chance in review.chances)
    mistakes = sorted(review.mistakes, key=lambda mistake: (mistake.missed_win is not None, mistake.cost))
    marks = tuple((mistake.turn, _sign(mistake)) for mistake in mistakes if mistake.seat in judged)
    return Chart(chances, names[seat], names[1 - seat], review.first_turn, marks)


def summary_lines(
    _: Translator, names: Names, review: Review, judged: tuple[int, ...], *, in_detail: bool
) -> list[str]:
    """Sums up a review. In detail, it also says what the chart shows."""
    lines = _course(_, names, review, judged) if in_detail else []
    sign = -100 if judged[0] else 100
    draws, flips, play = (round(sign * part) for part in (review.luck_of_draws, review.luck_of_flips, review.play))
    lines.append(
        _(
            "{name}, in points of chance: luck {luck} (draws {draws}, flips {flips}), net play {play}.",
            name=names[judged[0]],
            luck=f"{draws + flips:+}",
            draws=f"{draws:+}",
            flips=f"{flips:+}",
            play=f"{play:+}",
        )
    )
    return lines + [
        _tally(_, names[seat], [m for m in review.mistakes if m.seat == seat], in_detail) for seat in judged
    ]


def _course(_: Translator, names: Names, review: Review, judged: tuple[int, ...]) -> list[str]:
    if not (chances := chart(names, review, judged).chances[:-1]):
        return []
    best, worst = (pick(range(len(chances)), key=chances.__getitem__) for pick in (max, min))
    return [
        _(
            "{name}'s chance began at {first}. It was highest at turn {best_turn}, {best}, and lowest at turn "
            "{worst_turn}, {worst}.",
            name=names[judged[0]],
            first=f"{chances[0]:.0%}",
            best_turn=best + review.first_turn,
            best=f"{chances[best]:.0%}",
            worst_turn=worst + review.first_turn,
            worst=f"{chances[worst]:.0%}",
        )
    ]


def _tally(_: Translator, name: str, mistakes: list[Mistake], without_signs: bool) -> str:
    """Counts a player's mistakes by kind. With its signs, it is the chart's key."""
    if not mistakes:
        return _("No move of {name}'s cost much.", name=name)
    counts = Counter(map(_sign, mistakes))
    labels = {
        _MISSED_WIN: _.plural("{count} missed win", "{count} missed wins", counts[_MISSED_WIN]),
        "X": _.plural("{count} blunder", "{count} blunders", counts["X"]),
        "?": _.plural("{count} mistake", "{count} mistakes", counts["?"]),
        "·": _.plural("{count} doubtful", "{count} doubtful", counts["·"]),
    }
    parts = [label if without_signs else f"{label} ({sign})" for sign, label in labels.items() if counts[sign]]
    return f"{name}: {', '.join(parts)}."


def _verdict(_: Translator, mistake: Mistake) -> str:
    if mistake.grade and not mistake.missed_win:
        return _(_GRADES[mistake.grade])
    return _("a missed win in {count}", count=mistake.missed_win)


def mistake_label(_: Translator, names: Names, mistake: Mistake) -> str:
    return _(
        "Turn {turn}, {name}: {verdict}, {after} where the best move gave {before}",
        turn=mistake.turn,
        name=names[mistake.seat],
        verdict=_verdict(_, mistake),
        before=f"{mistake.chance_better:.0%}",
        after=f"{mistake.chance_played:.0%}",
    )


def mistake_comment(_: Translator, names: Names, deck: Deck, mistake: Mistake) -> Message:
    return later(
        "{name} chose: {played} ({after} to win), {verdict}. Better: {better} ({before}).",
        name=names[mistake.seat],
        played=action_label(_, deck, mistake.played),
        verdict=_verdict(_, mistake),
        better=action_label(_, deck, mistake.better),
        before=f"{mistake.chance_better:.0%}",
        after=f"{mistake.chance_played:.0%}",
    )


def _worth(_: Translator, move: RatedMove) -> str:
    return _("wins in {count}", count=move.wins_in) if move.wins_in else f"{move.chance:.0%}"


def best_moves(_: Translator, moves: Sequence[RatedMove]) -> str:
    return ", ".join(f"{spell_move(_, move.action)} ({_worth(_, move)})" for move in moves)


def rated_label(_: Translator, deck: Deck, move: RatedMove) -> str:
    return f"{_worth(_, move)}: {action_label(_, deck, move.action)}"
