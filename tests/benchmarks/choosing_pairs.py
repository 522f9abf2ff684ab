"""Times the choice of pairs among 1,000 seekers, as a program, so that an earlier release's code can run it too."""

import random
import timeit
from functools import partial
from types import SimpleNamespace

try:
    from ratti_server.club.lobby.queue import choose_pairs
except ImportError:
    from ratti_server.store.matchmaking import choose_pairs

if __name__ == "__main__":
    source = random.Random(1)
    seekers = [
        SimpleNamespace(player_id=str(number), rating=round(source.gauss(1500, 200)), waiting_at=number, queue_rank=0)
        for number in range(1000)
    ]
    print(min(timeit.repeat(partial(choose_pairs, seekers, 2000), number=1, repeat=5)), flush=True)
