"""Command-line parts that the three programs share."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import NoReturn

from .deck import Deck
from .deck_file import load_deck, standard_deck
from .errors import InvalidData, quoted

Arguments = Sequence[str] | None


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:
        from importlib.metadata import version  # slow to load, and seldom wanted

        print(parser.prog, version("ratti"))
        parser.exit()


class Parser(argparse.ArgumentParser):
    def add_version(self) -> None:
        self.add_argument("--version", action=_ShowVersion, nargs=0, help="print the version")

    def error(self, message: str) -> NoReturn:
        """Exits with one line about the mistake, instead of a screen of usage."""
        self.exit(2, f"{self.prog}: {message}\n")


def program(main: Callable[[Arguments], int]) -> Callable[..., int]:
    """Wraps a `main` so that Ctrl-C or a closed pipe ends it quietly, and what the locale lacks prints as "?"."""

    @wraps(main)
    def run(argv: Arguments = None) -> int:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        try:
            status = main(argv)
            sys.stdout.flush()
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
            return 141
        except KeyboardInterrupt:
            return 130
        return status

    return run


def user_folder(find: Callable[[], Path]) -> Path | None:
    """Finds one of the user's folders. Returns None without a home directory, as in a service or a container."""
    try:
        folder = find()
    except (RuntimeError, KeyError):
        return None
    return folder if folder.is_absolute() else None


def deck_option(path: str) -> Deck:
    try:
        return standard_deck() if path == "standard" else load_deck(path)
    except InvalidData as error:
        raise argparse.ArgumentTypeError(f"{path}: {error}") from error


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            if low <= int(text) <= high:
                return int(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"give a whole number from {low} to {high}, not {quoted(text)}")

    return read
