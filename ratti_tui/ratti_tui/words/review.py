"""A game's review, in plain words."""

from ratti_engine import Deck
from ratti_engine.coach.review import Mistake, Review

from ..i18n import Message, Translator, later
from ..ports.frontend import Chart
from .names import action_label
from .story import Names


def chart(names: Names, review: Review, seat: int) -> Chart:
    chances = tuple(1 - chance if seat else chance for chance in review.chances)
    return Chart(chances, names[seat], names[1 - seat])


def summary_lines(
    _: Translator, names: Names, review: Review, judged: tuple[int, ...], *, in_detail: bool
) -> list[str]:
    """In detail, it also sums up what the chart shows, for the first of the seats that are judged."""
    seat = judged[0]
    lines, chances = [], chart(names, review, seat).chances[:-1]
    if in_detail and chances:
        best, worst = (pick(range(len(chances)), key=chances.__getitem__) for pick in (max, min))
        lines.append(
            _(
                "{name}'s chance began at {first}. It was highest at turn {best_turn}, {best}, and lowest at turn "
                "{worst_turn}, {worst}.",
                name=names[seat],
                first=f"{chances[0]:.0%}",
                best_turn=best + 1,
                best=f"{chances[best]:.0%}",
                worst_turn=worst + 1,
                worst=f"{chances[worst]:.0%}",
            )
        )
    careless = {mistake.seat for mistake in review.mistakes if mistake.seat in judged}
    lines += [_("No move of {name}'s cost much.", name=names[each]) for each in judged if each not in careless]
    if careless:
        lines.append(_("The moves that cost most:"))
    return lines


def mistake_label(_: Translator, names: Names, mistake: Mistake) -> str:
    return _(
        "Turn {turn}: {name} went from {before} to {after}",
        turn=mistake.turn,
        name=names[mistake.seat],
        before=f"{mistake.chance_better:.0%}",
        after=f"{mistake.chance_played:.0%}",
    )


def mistake_comment(_: Translator, names: Names, deck: Deck, mistake: Mistake) -> Message:
    return later(
        "{name} chose: {played} ({after} to win). Better: {better} ({before}).",
        name=names[mistake.seat],
        played=action_label(_, deck, mistake.played),
        better=action_label(_, deck, mistake.better),
        before=f"{mistake.chance_better:.0%}",
        after=f"{mistake.chance_played:.0%}",
    )
