"""Counts the faults of a run, and keeps the first few different ones for its report."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Any

from ratti_engine import View
from ratti_engine.bots.faults import legal_moves_line
from ratti_engine.simulation.games import PlayedGame

from .games import Run

MOST_SHOWN = 3  # for each bot
LONGEST_TRACE = 6000


class FaultLog:
    def __init__(self) -> None:
        self.counts: Counter[int] = Counter()  # by bot
        self._shown: dict[str, dict[tuple[str, ...], dict[str, Any]]] = {}

    def note(self, run: Run, game: PlayedGame) -> None:
        if not game.forfeit:
            return
        name, fault = run.bots[game.forfeit.bot].name, game.forfeit.fault
        self.counts[game.forfeit.bot] += 1
        # An error's message often holds values from the game, so it is the lines of code that tell two apart.
        kind = fault.cause, *(line for line in fault.trace.splitlines() if line.startswith("  File "))
        shown = self._shown.setdefault(name, {})
        if kind in shown:
            shown[kind]["count"] += 1
        elif len(shown) < MOST_SHOWN:
            shown[kind] = {
                "bot": name,
                "count": 1,
                "seed": run.seed,
                "game": game.number + 1,
                "bot_seed": game.forfeit.bot_seed,
                "cause": fault.cause,
                "view": fault.view.as_json(),
                "traceback": _shortened(fault.trace),
            }

    def as_json(self) -> dict[str, Any]:
        examples = [example for shown in self._shown.values() for example in shown.values()]
        return {"count": self.counts.total(), "examples": examples}


def faults_lines(faults: dict[str, Any]) -> list[str]:
    """Words what `FaultLog.as_json` gave, to follow a report. Without faults there are no lines."""
    examples: Sequence[dict[str, Any]] = faults["examples"]
    lines = []
    for example in examples:
        which = f"{example['count']} faults like this, the first" if example["count"] > 1 else "a fault"
        lines += [
            "",
            f"{example['bot']} made {which} in game {example['game']} of --seed {example['seed']}:",
            example["cause"],
            f"bot's seed: {example['bot_seed']}",
            f"view: {json.dumps(example['view'])}",
            *(example["traceback"].splitlines() or [legal_moves_line(View.from_json(example["view"]))]),
        ]
    if others := faults["count"] - sum(example["count"] for example in examples):
        lines += ["", f"Faults of other kinds, not shown: {others}"]
    return lines


def _shortened(trace: str) -> str:
    half = LONGEST_TRACE // 2
    return trace if len(trace) <= LONGEST_TRACE else f"{trace[:half]}\n[...]\n{trace[-half:]}"
