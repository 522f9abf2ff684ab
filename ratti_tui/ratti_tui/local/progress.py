"""The ladder and the puzzles, as far as they have got on this computer."""

import json
import os
from collections.abc import Callable
from datetime import date
from pathlib import Path

import platformdirs
from filelock import FileLock

from ratti_engine import InvalidData, fields
from ratti_engine.files import write_atomically
from ratti_values.progress import Attempt, Progress

from ..i18n import Message, later
from .storage import folder_of

MOST_BYTES = 4_000_000
LOCK_SECONDS = 2


class ProgressFile:
    """The file of a player's progress. One that cannot be read is left alone.

    Each change reads it afresh under a lock, since two windows may be open.
    """

    def __init__(self, path: Path | None = None) -> None:
        self._path = path or folder_of(platformdirs.user_data_path) / "progress.json"
        self._unsaved: list[Callable[[Progress], Progress]] = []
        self.warning: Message | None = None

    async def read(self) -> Progress:
        return self._with_unsaved(self._load() or Progress())

    async def record(self, attempt: Attempt) -> tuple[Progress, Progress]:
        before = await self.read()
        self.change(lambda progress: progress.after_attempt(attempt))
        return before, await self.read()

    async def daily_solvers(self, day: date) -> None:
        return None

    def change(self, how: Callable[[Progress], Progress]) -> None:
        self._unsaved.append(how)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._path.with_suffix(".lock"), timeout=LOCK_SECONDS):
                if stored := self._load():
                    write_atomically(self._path, json.dumps(self._with_unsaved(stored).as_json(), indent=1) + "\n")
                    self._unsaved, self.warning = [], None
        except OSError as error:
            self.warning = later("Your progress cannot be saved: {cause}.", cause=error.strerror or error)

    def _with_unsaved(self, progress: Progress) -> Progress:
        for how in self._unsaved:
            progress = how(progress)
        return progress

    def _load(self) -> Progress | None:
        if not os.path.exists(self._path):
            return Progress()
        try:
            return Progress.from_json(fields.parse_json(fields.read_text(self._path, MOST_BYTES)))
        except InvalidData as error:
            self.warning = later("{path} is left as it is, and not used. {cause}", path=self._path, cause=error)
            return None
