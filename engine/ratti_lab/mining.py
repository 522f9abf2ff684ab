"""Finds puzzles in games between bots. Each game has a seed of its own, so the number of cores changes nothing."""

import hashlib
import json
import random
import time
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ratti_engine import Deck, Game, InvalidData, create_bot
from ratti_engine.analysis.solver import TooHard, forced_win
from ratti_engine.files import write_atomically
from ratti_engine.puzzles.puzzle import MOST_BYTES, MOST_PUZZLES, MOST_TURNS, Puzzle, PuzzleFile, read_puzzles

from .grading import difficulty_of, themes_of

SMALLEST_PILE = 4  # so that no solution meets a reshuffle
MOST_LIFE = 2  # of the opponent; with more, a forced win is too rare to pay for the search
MOST_POSITIONS = 30_000  # a server proves each move again, while its player waits
SAVE_SECONDS = 10
GAMES_AT_ONCE = 500


def open_file(path: Path, deck: Deck, seed: int) -> PuzzleFile:
    """Reads the puzzles of an earlier run, to go on from, or else starts with none."""
    if not path.exists():
        return PuzzleFile(deck, seed)
    found = read_puzzles(path)
    if (found.deck, found.seed) != (deck, seed):
        raise InvalidData("{path} was mined with another deck or seed. Give another --output.", path=path)
    return found


def mine(pool: Executor, found: PuzzleFile, games: int, path: Path, progress: Callable[[int], None]) -> PuzzleFile:
    saved_at, search = time.monotonic(), partial(puzzle_in_game, found.deck, found.seed)
    write_atomically(path, found.dumps())  # a path that cannot be written shows before the work
    try:
        for start in range(found.games, games, GAMES_AT_ONCE):
            for puzzle in pool.map(search, range(start, min(games, start + GAMES_AT_ONCE))):
                if len(found.puzzles) >= min(MOST_PUZZLES, MOST_BYTES // (1000 + 6 * len(found.deck.cards))):
                    raise InvalidData("{path} is full. Go on with another --seed and --output.", path=path)
                found = replace(found, games=found.games + 1, puzzles=(*found.puzzles, *filter(None, [puzzle])))
                progress(found.games)
                if time.monotonic() - saved_at > SAVE_SECONDS:
                    write_atomically(path, found.dumps())
                    saved_at = time.monotonic()
    finally:
        write_atomically(path, found.dumps())
    return found


def puzzle_in_game(deck: Deck, seed: int, number: int) -> Puzzle | None:
    """Plays one game and returns its longest puzzle. A second from the same game would be much like it."""
    source = random.Random(f"{seed}:{number}")
    spins = source.choice(("cw", "ccw")), source.choice(("cw", "ccw"))
    game, bot = Game.new(source.getrandbits(64), deck=deck, spins=spins, stall_rule=True), create_bot("hard")
    best: Puzzle | None = None
    while (seat := game.to_act) is not None and not (best and best.turns == MOST_TURNS):
        state = game.state
        if state.cheese is None and len(state.pile) >= SMALLEST_PILE and state.robots[1 - seat].life <= MOST_LIFE:
            position = {**game.position(), "stall_rule": False, "quiet_turns": 0, "hitless_turns": 0}
            puzzle = puzzle_at(position)
            if puzzle and (best is None or puzzle.turns > best.turns):
                best = puzzle
        game.apply(bot.choose(game.view(seat)))
    return best


def puzzle_at(position: dict[str, Any]) -> Puzzle | None:
    game = Game.from_position(position)
    view = game.view(game.to_act)
    try:
        win = forced_win(view, MOST_TURNS, MOST_POSITIONS)
        if not win or win.turns < 2 or len(win.actions) > 1:
            return None
        themes = themes_of(view, win.turns)
    except TooHard:
        return None
    digest = hashlib.sha256(json.dumps(position).encode()).hexdigest()[:8]
    return Puzzle(
        digest, position, win.turns, win.actions[0], themes, difficulty_of(view, win.turns, win.actions[0], themes)
    )
