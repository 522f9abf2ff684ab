import argparse
import asyncio
import platform
import resource
from functools import partial

import psutil

from benchmarks import (
    browsers,
    engine,
    environment,
    fairness,
    lobby,
    many_processes,
    one_process,
    pixel_art,
    releases,
    storage,
    tournaments,
)
from benchmarks.measuring import print_table

SECTIONS = {
    "engine": engine.speed,
    "rl": environment.speed,
    "alone": one_process.alone,
    "resident": one_process.resident,
    "crowd": one_process.crowd,
    "smaller-crowd": partial(one_process.crowd, players=150, watchers=75),
    "half-crowd": partial(one_process.crowd, players=100, watchers=50),
    "move": partial(releases.cost_of_a_move, commit=releases.FIRST_RELEASE, players=200, watchers=100, limit=1.2),
    "release-crowd": releases.crowd,
    "release-walls": partial(releases.cost_of_a_move, commit=releases.LAST_RELEASE, players=8, watchers=10, limit=0.75),
    "release-memory": releases.memory_for_a_player,
    "browsers": browsers.cost_of_a_move,
    "browsers-memory": browsers.memory_and_page,
    "club": one_process.club,
    "frames": pixel_art.frames,
    "big-wall": pixel_art.club_with_a_wall,
    "big-lobby": pixel_art.club_in_a_large_lobby,
    "churn": one_process.churn,
    "experts": one_process.experts,
    "analysts": one_process.analysts,
    "tournament": tournaments.large_round,
    "class": fairness.arriving_class,
    "pests": fairness.pests,
    "lobby": lobby.full_lobby,
    "shared-lobby": lobby.shared_lobby,
    "seekers": lobby.seekers,
    "workers": many_processes.workers,
    "slow": storage.many_slow_games,
    "storage": storage.many_games,
}
ON_REQUEST = {
    "overload": one_process.overload,
    "bots": engine.bots,
    "ladder": engine.ladder,
    "calibration": engine.calibration,
}


async def main():
    everything = SECTIONS | ON_REQUEST
    parser = argparse.ArgumentParser(prog="make bench ARGS=")
    parser.add_argument("sections", nargs="*", help=f"of {', '.join(everything)} (default: up to storage)")
    parser.add_argument("--seconds", type=float, default=120, help="how long each load is measured")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(everything):
        parser.error(f"no such section: {', '.join(unknown)}")
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 20_000), hard))
    print(f"Python {platform.python_version()}, {psutil.cpu_count()} cores")
    for name in options.sections or SECTIONS:
        print_table(name, [row async for row in everything[name](options.seconds)])


if __name__ == "__main__":
    asyncio.run(main())
