"""Plays a bot against the ladder until its place is known, and words the result."""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import asdict

from ratti_engine.bots.loading import NamedBot
from ratti_engine.deck_file import standard_deck
from ratti_engine.rats import LADDER_RATS, short_rat_name

from .faults import FaultLog, faults_lines
from .games import Run
from .placing import TOP, Placing
from .reports import Report

MOST_GAMES = 120  # unless a number is asked for
_NEAR = 0.15  # rungs


def rate(pool: Executor, bot: NamedBot, seed: int, games: int | None, progress: Callable[[int], None]) -> Report:
    """Plays that many games, or else until the place is settled. A round's size is fixed, whatever the pool's."""
    placing, faults, played, most = Placing(), FaultLog(), 0, games or MOST_GAMES
    while played < most and (games or not placing.is_settled()):
        rungs = [rung for rung in placing.next_rungs() for _seat in (0, 1)][: most - played]
        runs = [Run((bot, NamedBot(str(rung))), standard_deck(), seed) for rung in rungs]
        results = pool.map(Run.play, runs, range(played, most))
        for rung, run, game in zip(rungs, runs, results, strict=True):
            placing.note(rung, won=game.tally.first_bot_won, tied=game.tally.winner is None)
            faults.note(run, game)
            played += 1
            progress(played)
    return {
        "bot": bot.name,
        "games": played,
        "place": asdict(placing.place()),
        "rungs": [
            {"rung": rung, "games": count, "wins": placing.wins[rung], "ties": placing.ties[rung]}
            for rung, count in sorted(placing.games.items())
        ],
        "faults": faults.as_json(),
    }


def rating_text(report: Report) -> str:
    value, low, high = (report["place"][key] for key in ("value", "low", "high"))
    games = f"{report['games']} game{'s' * (report['games'] != 1)}"
    if high <= 1 or low >= TOP:
        lines = [f"{report['bot']} is {_where(value)}.", f"That is at least 95% sure, after {games}."]
    else:
        lines = [
            f"{report['bot']} is probably {_where(value)}.",
            f"After {games} its place is {_number(value)}; the 95% interval is from {_number(low)} to {_number(high)}.",
        ]
    if count := report["faults"]["count"]:
        lines.append(f"It lost {count} of them by a fault, and may be stronger once that is mended.")
    lines += ["", f"{'against':<20}{'won':>6}{'tied':>6}{'lost':>6}"]
    for row in report["rungs"]:
        lost = row["games"] - row["wins"] - row["ties"]
        lines.append(f"{_rung(row['rung']):<20}{row['wins']:>6}{row['ties']:>6}{lost:>6}")
    return "\n".join(lines + faults_lines(report["faults"]))


def _where(place: float) -> str:
    if place < 1 - _NEAR:
        return f"below {_rung(1)}, the bottom of the ladder"
    if place > TOP + _NEAR:
        return f"above {_rung(TOP)}, the top of the ladder"
    if round(place) - _NEAR <= place <= round(place) + _NEAR:
        return f"about as strong as {_rung(round(place))}"
    return f"between {_rung(int(place))}, and {_rung(int(place) + 1)}"


def _number(place: float) -> str:
    """Words a place. At the ends of the scale it is only a bound."""
    return "0 or less" if place <= 0 else f"{TOP + 1} or more" if place >= TOP + 1 else f"{place:.1f}"


def _rung(rung: int) -> str:
    return f"rung {rung}, {short_rat_name(LADDER_RATS[str(rung)])}"
