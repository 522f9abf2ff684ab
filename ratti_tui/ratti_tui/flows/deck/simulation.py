"""A short simulation of a deck, beside the standard one."""

import time
from collections.abc import AsyncIterator
from functools import cache

from ratti_engine import Deck
from ratti_engine.bots.thinker import ThreadThinker
from ratti_engine.deck_file import standard_deck
from ratti_engine.simulation.figures import deck_figures
from ratti_engine.simulation.games import GameTally, play_levels

from ...ports.frontend import Frontend
from ...words.deck import simulation_lines

MOST_GAMES = 100
MOST_SECONDS = 20  # some decks make very long games
BOTS = ("hard", "hard")
SEED = 1  # the same for every run, so that a figure changes only when the deck does


@cache
def _standard_game(number: int) -> GameTally:
    return play_levels(BOTS, standard_deck(), SEED, number)


async def simulate(frontend: Frontend, deck: Deck) -> None:
    _, thinker = frontend.preferences.words, ThreadThinker()
    mine: list[GameTally] = []
    usual: list[GameTally] = []

    async def play_games() -> AsyncIterator[str]:
        ends = time.monotonic() + MOST_SECONDS
        for number in range(MOST_GAMES):
            yield _("Playing game {number} of at most {count}…", number=number + 1, count=MOST_GAMES)
            mine.append(await thinker.run(play_levels, BOTS, deck, SEED, number))
            usual.append(await thinker.run(_standard_game, number))
            if time.monotonic() > ends:
                return

    if await frontend.wait_for(_("Simulating {name}", name=deck.name), play_games()):
        lines = simulation_lines(_, len(mine), deck_figures(mine), deck_figures(usual))
        if len(mine) < MOST_GAMES:
            lines.insert(1, _("The simulation stops after {seconds} seconds.", seconds=MOST_SECONDS))
        await frontend.menu(_("How {name} plays", name=deck.name), lines)
