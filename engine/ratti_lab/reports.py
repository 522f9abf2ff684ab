"""Turns played games into figures, and figures into text."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from ratti_engine import Deck
from ratti_engine.puzzles.puzzle import Puzzle
from ratti_engine.simulation.figures import deck_figures
from ratti_engine.simulation.games import GameTally
from ratti_engine.simulation.statistics import share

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


def deck_report(deck: Deck, games: Sequence[GameTally]) -> Report:
    lengths = Counter(min(LAST_BIN, game.turns // BIN_TURNS * BIN_TURNS) for game in games)
    return {
        "deck": deck.name,
        "games": len(games),
        **{key: asdict(estimate) for key, estimate in deck_figures(games).items()},
        "turns_histogram": {str(start): lengths[start] for start in sorted(lengths)},
    }


def match_report(levels: tuple[str, str], games: Sequence[GameTally]) -> Report:
    ties = sum(game.winner is None for game in games)
    first = sum(game.first_bot_won for game in games)
    bots = [
        {"level": level, "wins": wins, "win_rate": asdict(share(wins, len(games)))}
        for level, wins in zip(levels, (first, len(games) - ties - first), strict=True)
    ]
    return {"games": len(games), "ties": ties, "bots": bots}


def decks_text(reports: Sequence[Report]) -> str:
    def row(label: str, cells: Sequence[str]) -> str:
        return (f"{label:<29}" + "".join(f"{cell:<{_COLUMN}}" for cell in cells)).rstrip()

    lines = [row(f"{reports[0]['games']} games, 95% intervals", [report["deck"] for report in reports])]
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
    return "\n".join(lines)


def match_text(report: Report) -> str:
    lines = [f"{report['games']} games with seats alternating, {report['ties']} tied; 95% intervals"]
    lines += [f"{bot['level']:<8}{bot['wins']:>6} wins  {_estimate(bot['win_rate'], '.1%')}" for bot in report["bots"]]
    return "\n".join(lines)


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
