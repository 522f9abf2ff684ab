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


def summary_lines(_: Translator, names: Names, review: Review, seats: Sequence[int]) -> list[str]:
    """Sums up those players' mistakes, and the luck of the first of them."""
    sign = -100 if seats[0] else 100
    draws, flips = (f"{round(sign * luck):+}" for luck in (review.luck_of_draws, review.luck_of_flips))
    luck = _(
        "{name}'s luck, in points of chance: draws {draws}, flips {flips}.",
        name=names[seats[0]],
        draws=draws,
        flips=flips,
    )
    return [
        *(_tally(_, names[seat], [review.moves[number] for number in review.mistakes([seat])]) for seat in seats),
        luck,
    ]


def _tally(_: Translator, name: str, mistakes: list[JudgedMove]) -> str:
    if not mistakes:
        return _("{name} made no mistake.", name=name)
    counts = Counter(move.grade for move in mistakes)
    labels = {
        Grade.BLUNDER: _.plural("{count} blunder", "{count} blunders", counts[Grade.BLUNDER]),
        Grade.MISTAKE: _.plural("{count} mistake", "{count} mistakes", counts[Grade.MISTAKE]),
        Grade.DOUBTFUL: _.plural("{count} doubtful move", "{count} doubtful moves", counts[Grade.DOUBTFUL]),
    }
    kinds = ", ".join(label for grade, label in labels.items() if counts[grade])
    points = sum(move.cost for move in mistakes)
    return _.plural(
        "{name} lost {count} point to {kinds}.",
        "{name} lost {count} points to {kinds}.",
        points,
        name=name,
        kinds=kinds,
    )


def course_lines(_: Translator, names: Names, review: Review, seat: int) -> list[str]:
    """Says what the chart shows, for whoever has no chart."""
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
    if move.cost < Grade.DOUBTFUL:  # a missed win, in a game that was all but won anyway
        return _(_GRADES[move.grade])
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
    return f"{played}: {worth}. {best_line(_, deck, move.best_moves)}"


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


def best_line(_: Translator, deck: Deck, moves: Sequence[RatedMove]) -> str:
    listed = ", ".join(f"{move_name(_, deck, move.action)} ({_worth(_, move)})" for move in moves)
    return _("Best: {moves}.", moves=listed)


def rated_label(_: Translator, deck: Deck, move: RatedMove) -> str:
    return f"{_worth(_, move)}: {action_label(_, deck, move.action)}"
