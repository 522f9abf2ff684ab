"""Settings, saved games and records on this computer. A file that we cannot read is never written to."""

import json
import os
import secrets
import shlex
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from ratti_engine import Game, InvalidData, fields
from ratti_engine.bots import LEVELS
from ratti_engine.errors import Refusal, quoted
from ratti_engine.files import write_atomically
from ratti_engine.options import user_folder
from ratti_engine.record import MOST_BYTES, MOST_ENTRIES, PlayerKind, Record
from ratti_engine.record_file import read_record
from ratti_engine.session import Session
from ratti_values.settings import Settings

from ..i18n import Message, later

MOST_SETTINGS_BYTES = 16_000


def folder_of(find: Callable[[str], Path]) -> Path:
    """Returns the program's folder. Without a home directory it is one where saving fails, and says so."""
    return user_folder(lambda: find("ratti")) or Path(os.devnull, "ratti")


def _playable(record: Record, own_bot: str | None) -> Record:
    """Refuses a game against a bot that is not at hand. Such a record can still be replayed."""
    if (wanted := record.setup.own_bot) and wanted != own_bot:
        raise InvalidData(
            "This game is against an own bot, which is loaded only if you name it. If you trust it, go to its folder "
            "and type: {command}",
            command=f"ratti-tui --continue --bot {shlex.quote(wanted)}",
        )
    for player in record.setup.players:
        if player.kind is PlayerKind.BOT and player.name not in LEVELS and not wanted:
            raise InvalidData("This game is against a bot that this release lacks: {name}.", name=quoted(player.name))
    return record


class SettingsFile:
    def __init__(self, path: Path | None = None) -> None:
        self._path = path or folder_of(platformdirs.user_config_path) / "settings.json"
        self._readable = True
        self.warning: Message | None = None

    def load(self) -> Settings:
        if not os.path.exists(self._path):
            return Settings()
        try:
            return Settings.from_json(fields.parse_json(fields.read_text(self._path, MOST_SETTINGS_BYTES)))
        except InvalidData as error:
            self._readable = False
            self.warning = later("{path} is left as it is, and not used. {cause}", path=self._path, cause=error)
            return Settings()

    def save(self, settings: Settings) -> None:
        if self._readable:
            try:
                write_atomically(self._path, json.dumps(settings.as_json(), indent=2) + "\n")
                self.warning = None
            except OSError as error:
                self.warning = later("Settings cannot be saved: {cause}.", cause=error.strerror)


class SavedGame:
    """One game's file. Its lock keeps a second copy of the program from playing the same game."""

    def __init__(self, path: Path, finished_path: Path) -> None:
        self.path = path
        self.finished_path = finished_path
        self.warning: Message | None = None
        self._lock = FileLock(path.with_suffix(".lock"), timeout=0)

    def open(self, own_bot: str | None = None) -> Record:
        """Locks the game and reads it. `own_bot` is the label of the bot that the command line names, if any."""
        try:
            self._lock.acquire()
        except Timeout as error:
            raise Refusal("That game is open in another window.") from error
        except OSError:
            pass  # a read-only disk: then nobody can overwrite the game either
        try:
            return _playable(read_record(self.path), own_bot)
        except InvalidData:
            self.close()
            raise

    def save(self, record: Record, *, finished: bool) -> None:
        text = record.dumps()
        if len(text) > MOST_BYTES or len(record.entries) > MOST_ENTRIES:
            self.warning = later("The game is now too long to be saved. Play goes on.")
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self._lock.is_locked:
                self._lock.acquire()
            write_atomically(self.path, text)  # even at the end, or a game might be continued and counted again
            if finished:
                write_atomically(self.finished_path, text)
                self.path.unlink(missing_ok=True)
            self.warning = None
        except OSError as error:
            self.warning = later("The game cannot be saved: {cause}. Play goes on.", cause=error.strerror or error)

    def close(self) -> None:
        if self._lock.is_locked and not self.path.exists():
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()
        self._lock.release(force=True)


class GameFolders:
    """The folders of unfinished and finished games."""

    def __init__(self, root: Path | None = None) -> None:
        root = root or folder_of(platformdirs.user_data_path)
        self._saves, self._records = root / "saves", root / "records"

    def new(self) -> SavedGame:
        return self._game(f"{time.strftime('%Y-%m-%d-%H%M')}-{secrets.token_hex(3)}.json")

    def unfinished(self) -> list[SavedGame]:
        return [self._game(path.name) for path in _latest_first(self._saves)]

    def finished(self) -> list[Path]:
        return _latest_first(self._records)

    def everything(self) -> list[Path]:
        return _latest_first(self._saves, self._records)

    def _game(self, name: str) -> SavedGame:
        return SavedGame(self._saves / name, self._records / name)


def _latest_first(*folders: Path) -> list[Path]:
    try:
        return sorted(
            (path for folder in folders for path in folder.glob("*.json")), key=os.path.getmtime, reverse=True
        )
    except OSError:
        return []


def read_game_or_position(path: Path) -> Record | Game:
    """Reads a file for the analysis board, which takes a record or a position."""
    try:
        data = fields.parse_json(fields.read_text(path, MOST_BYTES))
        if not (isinstance(data, dict) and "format" in data):
            return Game.from_position(data.get("position", data) if isinstance(data, dict) else data)
    except InvalidData as error:
        raise InvalidData("{place}: {cause}", place=path, cause=error) from error
    record = read_record(path)
    if not Session(record).match.game.is_over:
        raise InvalidData("{path} is a game that is still running. Finish it first.", path=path)
    return record
