"""Starting a game for two at one keyboard."""

from contextlib import suppress

from ratti_engine import InvalidData
from ratti_engine.record import PlayerKind, with_different_rats
from ratti_engine.record_file import read_record
from ratti_engine.series import Series

from ..flows.hot_seat import Lineup, ask_lineup
from ..flows.table import play
from ..ports.frontend import Frontend
from .storage import GameFolders
from .tables import Dealer

MOST_SEARCHED = 30  # games, for the last two players


async def play_hot_seat(frontend: Frontend, dealer: Dealer) -> None:
    if lineup := await ask_lineup(frontend, _last_lineup(dealer.folders)):
        await play(frontend, dealer.deal(lineup.players, lineup.spins, Series.of(lineup.best_of)))


def _last_lineup(folders: GameFolders) -> Lineup | None:
    for path in folders.everything()[:MOST_SEARCHED]:
        with suppress(InvalidData):
            setup = read_record(path).setup
            if all(player.kind is not PlayerKind.BOT for player in setup.players):
                return Lineup(with_different_rats(*setup.players), setup.spins)
    return None
