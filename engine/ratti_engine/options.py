"""Command-line parts that the three programs share."""

import argparse
from collections.abc import Callable
from typing import NoReturn

from .deck import Deck
from .deck_file import load_deck, standard_deck
from .errors import InvalidData, quoted


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, not a screen of usage."""
        self.exit(2, f"{self.prog}: {message}\n")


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
