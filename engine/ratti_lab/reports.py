"""Turns played games into figures, and figures into text."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from ratti_engine import Deck
from ratti_engine.puzzles.puzzle import Puzzle
from ratti_engine.simulation.figures import deck_figures
from ratti_engine.simulation.games import GameTally
from ratti_engine.simulation.statistics import paired_share, share

from .faults import FaultLog, faults_lines
from .games import Run

Report = dict[str, Any]
BIN_TURNS = 10
LAST_BIN = 200
_DECK_ROWS = {
    "median_turns": "median turns",
    "first_player_wins": "first player wins",
    "blocked_attacks": "attacks blocked",
    "games_with_chain": "games with a chain",
    "median_longest_chain": "median longest chain",
    "stalls": "ended by the stall rule",
}
_COLUMN = 26


def deck_report(deck: Deck, games: Sequence[GameTally], faults: FaultLog) -> Report:
    """Sums up the games that were played to their end. One that a fault cut short says nothing of the deck."""
    lengths = Counter(min(LAST_BIN, game.turns // BIN_TURNS * BIN_TURNS) for game in games)
    return {
        "deck": deck.name,
        "games": len(games),
        **{key: asdict(estimate) for key, estimate in deck_figures(games).items()},
        "turns_histogram": {str(start): lengths[start] for start in sorted(lengths)},
        "faults": faults.as_json(),
    }


def match_report(run: Run, games: Sequence[GameTally], faults: FaultLog) -> Report:
    bots = []
    for index, bot in enumerate(run.bots):
        won = [game.winner is not None and game.first_bot_won == (index == 0) for game in games]
        if run.both_seats:
            rate = paired_share([one + other for one, other in zip(won[::2], won[1::2], strict=True)])
        else:
            rate = share(sum(won), len(won))
        bots.append({"level": bot.name, "wins": sum(won), "win_rate": asdict(rate), "faults": faults.counts[index]})
    ties = sum(game.winner is None for game in games)
    return {"games": len(games), "ties": ties, "bots": bots, "both_seats": run.both_seats, "faults": faults.as_json()}


def decks_text(reports: Sequence[Report]) -> str:
    def row(label: str, cells: Sequence[str]) -> str:
        return (f"{label:<29}" + "".join(f"{cell:<{_COLUMN}}" for cell in cells)).rstrip()

    faults = [report["faults"]["count"] for report in reports]
    lines = [row(f"{reports[0]['games'] + faults[0]} games, 95% intervals", [report["deck"] for report in reports])]
    if any(faults):
        lines.append(row("left out for a fault", [str(count) for count in faults]))
    for key, label in _DECK_ROWS.items():
        lines.append(row(label, [_estimate(report[key], "g" if "median" in key else ".1%") for report in reports]))
    histograms = [{int(start): games for start, games in report["turns_histogram"].items()} for report in reports]
    starts = [start for histogram in histograms for start in histogram]
    tallest = max(games for histogram in histograms for games in histogram.values())
    lines += ["", "games by length in turns"]
    for start in range(min(starts), max(starts) + 1, BIN_TURNS):
        counts = [histogram.get(start, 0) for histogram in histograms]
        label = f"{start}+" if start == LAST_BIN else f"{start}-{start + BIN_TURNS - 1}"
        lines.append(row(f"{label:>9}", [f"{'#' * round(20 * games / tallest)} {games}".strip() for games in counts]))
    for report in reports:
        if len(reports) > 1 and report["faults"]["count"]:
            lines += ["", f"With the deck {report['deck']}:"]
        lines += faults_lines(report["faults"])
    return "\n".join(lines)


def match_text(report: Report) -> str:
    seating = "with each deal played from both seats" if report["both_seats"] else "with seats alternating"
    lines = [f"{report['games']} games {seating}, {report['ties']} tied; 95% intervals"]
    width = max(8, *(len(bot["level"]) for bot in report["bots"]))
    for bot in report["bots"]:
        figures = f"{bot['wins']:>6} wins  {_estimate(bot['win_rate'], '.1%')}"
        if bot["faults"]:
            figures += f", {bot['faults']} lost by a fault"
        lines += [bot["level"], figures] if width > _COLUMN else [f"{bot['level']:<{width}}{figures}"]
    return "\n".join(lines + faults_lines(report["faults"]))


def puzzles_text(puzzles: Sequence[Puzzle]) -> str:
    counts = Counter(f"wins in {puzzle.turns}" for puzzle in sorted(puzzles, key=lambda puzzle: puzzle.turns))
    themes = Counter(theme for puzzle in puzzles for theme in puzzle.themes)
    rows = [("puzzles", len(puzzles)), *counts.items(), *themes.most_common()]
    lines = [f"{count:>6} {label}" for label, count in rows]
    if difficulties := [puzzle.difficulty for puzzle in puzzles]:
        lines.append(f"difficulty from {min(difficulties)} to {max(difficulties)}")
    return "\n".join(lines)


def _estimate(estimate: dict[str, float], form: str) -> str:
    return f"{estimate['value']:{form}} ({estimate['low']:{form}} to {estimate['high']:{form}})"
