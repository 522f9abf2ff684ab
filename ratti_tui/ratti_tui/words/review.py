"""A game's review, and rated moves, in plain words."""

from collections import Counter
from collections.abc import Sequence

from ratti_engine.coach.chances import RatedMove
from ratti_engine.coach.judging import Grade, JudgedMove
from ratti_engine.coach.review import Review
from ratti_engine.deck import Deck

from ..i18n import N_, Translator
from .explanations import move_name, what_went_wrong, why
from .names import action_label
from .story import Names

ALL_BUT_LOST = 0.05
SIGNS = {Grade.DOUBTFUL: "·", Grade.MISTAKE: "?", Grade.BLUNDER: "X"}  # one cell each, for the chart
_GRADES = {Grade.DOUBTFUL: N_("a doubtful move"), Grade.MISTAKE: N_("a mistake"), Grade.BLUNDER: N_("a blunder")}


def tally_lines(_: Translator, names: Names, review: Review, seats: Sequence[int]) -> list[str]:
    """Sums up those players' mistakes. A player who is the only one is "you"."""
    return [
        _tally(_, names[seat] if len(seats) > 1 else None, [review.moves[each] for each in review.mistakes([seat])])
        for seat in seats
    ]


def _tally(_: Translator, name: str | None, mistakes: list[JudgedMove]) -> str:
    if not mistakes:
        return _("{name} made no mistake.", name=name) if name else _("You made no mistake.")
    counts = Counter(move.grade for move in mistakes if not move.best.wins_in)
    labels = {
        Grade.BLUNDER: _.plural("{count} blunder", "{count} blunders", counts[Grade.BLUNDER]),
        Grade.MISTAKE: _.plural("{count} mistake", "{count} mistakes", counts[Grade.MISTAKE]),
        Grade.DOUBTFUL: _.plural("{count} doubtful move", "{count} doubtful moves", counts[Grade.DOUBTFUL]),
    }
    kinds = [f"{label} ({SIGNS[grade]})" if _.visual else label for grade, label in labels.items() if counts[grade]]
    if missed := len(mistakes) - counts.total():
        kinds.append(_.plural("{count} missed win", "{count} missed wins", missed))
    listed = ", ".join(kinds)
    return _("{name}: {kinds}.", name=name, kinds=listed) if name else _("Your game had {kinds}.", kinds=listed)


def luck_line(_: Translator, names: Names, review: Review, seat: int) -> str:
    sign = -100 if seat else 100
    draws, flips = (f"{round(sign * luck):+}" for luck in (review.luck_of_draws, review.luck_of_flips))
    return _(
        "Luck changed {name}'s chance by {draws} points in draws, and {flips} in flips.",
        name=names[seat],
        draws=draws,
        flips=flips,
    )


def summary_lines(_: Translator, names: Names, review: Review, seats: Sequence[int]) -> list[str]:
    """Sums a game up for whoever has no chart. The chances and the luck are those of the first seat given."""
    return [
        *_course_lines(_, names, review, seats[0]),
        *tally_lines(_, names, review, seats),
        luck_line(_, names, review, seats[0]),
    ]


def _course_lines(_: Translator, names: Names, review: Review, seat: int) -> list[str]:
    if not (moves := [move for move in review.moves if move.seat == seat]):
        return []
    best, worst = max(moves, key=lambda move: move.best.chance), min(moves, key=lambda move: move.chance)
    return [
        _(
            "{name}'s chance began at {first}. It was highest at turn {best_turn}, {best}, and lowest at turn "
            "{worst_turn}, {worst}.",
            name=names[seat],
            first=f"{moves[0].best.chance:.0%}",
            best_turn=best.turn,
            best=f"{best.best.chance:.0%}",
            worst_turn=worst.turn,
            worst=f"{worst.chance:.0%}",
        )
    ]


def _verdict(_: Translator, move: JudgedMove) -> str:
    assert move.grade is not None
    if move.best.wins_in:
        return _("a missed win")
    before, after = f"{move.best.chance:.0%}", f"{move.chance:.0%}"
    return _("{grade}, from {before} to {after}", grade=_(_GRADES[move.grade]), before=before, after=after)


def mistake_line(_: Translator, names: Names, deck: Deck, move: JudgedMove) -> str:
    verdict, name = _verdict(_, move), names[move.seat]
    return _(
        "Turn {turn}, {name}: {verdict}. {why}", turn=move.turn, name=name, verdict=verdict, why=why(_, deck, move)
    )


def comment(_: Translator, names: Names, deck: Deck, move: JudgedMove, *, with_reason: bool) -> str:
    """Comments on a move of the game. A reason says "you", so it is not for the reader's opponent."""
    if move.grade and with_reason:
        return mistake_line(_, names, deck, move)
    played = _("{name} chose to {action}", name=names[move.seat], action=action_label(_, deck, move.action))
    worth = _verdict(_, move) if move.grade else _("{chance} to win", chance=f"{move.chance:.0%}")
    return f"{played}: {worth}. {best_line(_, names[move.seat], deck, move.best_moves)}"


def question(_: Translator, names: Names, deck: Deck, move: JudgedMove, number: int, count: int) -> str:
    return _(
        "Mistake {number} of {count}: here {name} chose to {action}. Find a better move, and play it.",
        number=number,
        count=count,
        name=names[move.seat],
        action=action_label(_, deck, move.action),
    )


def answer(_: Translator, deck: Deck, move: JudgedMove, *, keep_secret: bool) -> str:
    """Says whether a move that was just tried is good. With `keep_secret`, it does not name the better one."""
    if move.grade is None and move.best.chance < ALL_BUT_LOST:
        return _("No move does much better: this game is all but lost.")
    if move.grade is None:
        return _(
            "A good move! {move} gives {chance} to win.",
            move=move_name(_, deck, move.action),
            chance=f"{move.chance:.0%}",
        )
    reason = (what_went_wrong if keep_secret else why)(_, deck, move)
    return _("That is {verdict}. {why}", verdict=_verdict(_, move), why=reason)


def _worth(_: Translator, move: RatedMove) -> str:
    return _("wins in {count}", count=move.wins_in) if move.wins_in else f"{move.chance:.0%}"


def best_line(_: Translator, name: str, deck: Deck, moves: Sequence[RatedMove]) -> str:
    listed = ", ".join(f"{move_name(_, deck, move.action)} ({_worth(_, move)})" for move in moves)
    return _("Best for {name}: {moves}.", name=name, moves=listed)


def rated_label(_: Translator, deck: Deck, move: RatedMove) -> str:
    return f"{_worth(_, move)}: {action_label(_, deck, move.action)}"
