"""The rules' speed, the bots' strength, and how far the winning chances can be trusted."""

import random
import time
from itertools import pairwise
from statistics import mean, median

from benchmarks.measuring import at_least, at_most, noted
from ratti_engine import Game, create_bot
from ratti_engine.bots import use_one_core
from ratti_engine.bots.ladder import CHAMPION, RUNGS
from ratti_engine.bots.loading import NamedBot
from ratti_engine.coach.chances import winning_chance
from ratti_engine.deck_file import standard_deck
from ratti_engine.simulation.statistics import share
from ratti_lab.games import Run
from ratti_lab.pool import all_cores, worker_pool

MATCH_SEED = 2026


def played(pool, levels, count):
    games = list(Run(tuple(map(NamedBot, levels)), standard_deck(), MATCH_SEED).games(pool, count))
    assert not any(game.forfeit for game in games)
    return [game.tally for game in games]


def ours_a_second(source):
    actions, started = 0, time.perf_counter()
    while time.perf_counter() - started < 1:
        game = Game.new(source.getrandbits(32), stall_rule=True)
        while not game.is_over:
            game.apply(source.choice(game.legal_actions()))
            actions += 1
    return actions / (time.perf_counter() - started)


def dominoes_a_second(source):
    """Dealing a tile is an action too, and counts."""
    import open_spiel.python.games.block_dominoes  # noqa: F401
    import pyspiel

    game, actions, started = pyspiel.load_game("python_block_dominoes"), 0, time.perf_counter()
    while time.perf_counter() - started < 1:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(source.choice(state.legal_actions()))
            actions += 1
    return actions / (time.perf_counter() - started)


async def speed(seconds):
    source = random.Random(1)
    ours, theirs = map(
        median, zip(*[(ours_a_second(source), dominoes_a_second(source)) for _ in range(5)], strict=True)
    )
    yield at_least(
        "random actions a second, against block dominoes", ours / theirs, 3, detail=f"({ours:,.0f}, {theirs:,.0f})"
    )


async def bots(seconds):
    use_one_core()
    with worker_pool(all_cores()) as pool:
        for levels, count, wins, limit in ((("hard", "normal"), 1000, 80, 50), (("expert", "hard"), 400, 58, 1000)):
            games = played(pool, levels, count)
            won = share(sum(game.first_bot_won for game in games), count)
            yield at_least(" against ".join(levels), 100 * won.value, wins, "%", f"({won.low:.1%} to {won.high:.1%})")
            yield at_most("  its slowest move", 1000 * max(game.slowest_moves[0] for game in games), limit, " ms")


async def ladder(seconds):
    use_one_core()
    with worker_pool(all_cores()) as pool:

        def match(levels, count):
            games = played(pool, levels, count)
            won = share(sum(game.first_bot_won for game in games), count)
            detail = f"({won.low:.1%} to {won.high:.1%}, {count} games)"
            return 100 * won.value, detail, [1000 * max(game.slowest_moves[i] for game in games) for i in (0, 1)]

        won, detail, _ = match(("1", "easy"), 1000)
        yield at_most("1 against easy", won, 50, "%", detail)
        for below, above in pairwise(RUNGS):
            won, detail, _ = match((above, below), 200 if above == CHAMPION else 1000)
            yield at_least(f"{above} against {below}", won, 65, "%", detail)
            yield at_most("  and no more than", won, 85, "%")
        won, detail, (champions, experts) = match((CHAMPION, "expert"), 100)
        yield at_least(f"{CHAMPION} against expert", won, 50, "%", detail)
        yield at_most("  its slowest move", champions, 1000, " ms", f"(expert's: {experts:.0f} ms)")


async def calibration(seconds):
    """Seat 0's chance as a review shows it, before every turn of 2,000 games between hard bots."""
    use_one_core()
    bot, forecasts = create_bot("hard"), []
    for seed in range(2000):
        game, chances = Game.new(seed, stall_rule=True), []
        while not game.is_over:
            if game.state.cheese is None:
                chances.append(winning_chance(game.view(0), game.view(1)))
            game.apply(bot.choose(game.view(game.to_act)))
        forecasts += [(chance, {0: 1, 1: 0, None: 0.5}[game.winner]) for chance in chances]
    for tenth in range(10):
        said, won = zip(*[pair for pair in forecasts if int(min(9, pair[0] * 10)) == tenth], strict=True)
        yield noted(f"said {mean(said):.1%}", f"won {mean(won):.1%} of {len(won):,} positions")
    yield noted(
        "Brier score (always saying 50% scores 0.25)", f"{mean((said - won) ** 2 for said, won in forecasts):.3f}"
    )
