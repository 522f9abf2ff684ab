"""Keeps the records of the games that a match's first bot lost."""

from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

from ratti_engine.bots.loading import NamedBot
from ratti_engine.rats import BOT_RATS
from ratti_engine.record import LONGEST_NAME, Player, PlayerKind, Record, Setup, with_different_rats
from ratti_engine.simulation.games import PlayedGame
from ratti_engine.text import clean

from .games import Run


class LostGames:
    def __init__(self, folder: Path, run: Run) -> None:
        """Makes the folder and tries it, so that one which cannot be written shows before any game is played."""
        try:
            folder.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=folder).close()
        except OSError as error:
            cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
            raise OSError(f"Games cannot be kept in {folder}: {cause}.") from error
        self.count = 0
        self._folder, self._run = folder, run
        # It is the later player who gives up a rat, and that should be an own bot before one of ours.
        first, second = map(_player, run.bots)
        self._own_bot = None if run.bots[0].is_level else first.name
        if run.bots[0].is_level:
            self._players = with_different_rats(first, second)
        else:
            self._players = with_different_rats(second, first)[::-1]

    def note(self, game: PlayedGame) -> None:
        if game.tally.winner is None or game.tally.first_bot_won:
            return
        assert game.deal is not None
        players = self._players[::-1] if game.number % 2 else self._players
        record = Record(Setup(players, self._run.deck, game.deal, own_bot=self._own_bot), game.log)
        self._write(f"seed-{self._run.seed}-game-{game.number + 1}", record.dumps().encode())
        self.count += 1

    def _write(self, stem: str, content: bytes) -> None:
        """Writes a new file, under the next free name, unless an earlier run has kept this very game."""
        for copy in count(1):
            path = self._folder / (f"{stem}.json" if copy == 1 else f"{stem}-{copy}.json")
            try:
                with path.open("xb") as file:
                    file.write(content)
                return
            except FileExistsError:
                if path.is_file() and path.read_bytes() == content:
                    return


def _player(bot: NamedBot) -> Player:
    if bot.is_level:
        return Player(bot.name, BOT_RATS[bot.name], PlayerKind.BOT)
    return Player(clean(Path(bot.name).name[-LONGEST_NAME:], LONGEST_NAME), "rufus", PlayerKind.PROGRAM)
