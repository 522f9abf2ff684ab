"""Finds the bot that a command line names. It runs the user's own code, so a server never imports this module."""

import argparse
import hashlib
import importlib
import importlib.util
import inspect
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import cache, partial
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

from ..errors import quoted
from . import LEVELS, NAMED_LEVELS, Bot, create_bot
from .faults import BotMaker, own_traceback
from .ladder import CHAMPION

BOT_HELP = f"{', '.join(NAMED_LEVELS)}, 1 to {CHAMPION}, FILE.py:NAME, module:NAME, or a file of weights"


class LoadError(Exception):
    """A bot cannot be loaded. The text says why, and ends with a traceback if the user's code raised."""


@dataclass(frozen=True)
class NamedBot:
    """A `BotMaker` that holds only its name, so that it can be sent to another process and loaded there."""

    name: str  # as it was typed

    @property
    def is_level(self) -> bool:
        return self.name in LEVELS

    def __call__(self, *, seed: int | None) -> Bot:
        return _maker(self.name)(seed=seed)


def bot_option(text: str) -> NamedBot:
    """Reads a command's argument. It loads the bot at once, so that a mistake shows before any game starts."""
    bot = NamedBot(text.lower() if text.lower() in LEVELS else text)
    try:
        with _printing_to_stderr():
            _maker(bot.name)
    except LoadError as error:
        raise argparse.ArgumentTypeError(str(error)) from error
    return bot


@contextmanager
def _printing_to_stderr() -> Iterator[None]:
    """Keeps out of our output whatever a file prints as it loads, also through a program that it runs."""
    stdout = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(stdout, 1)
        os.close(stdout)


@cache
def _maker(name: str) -> BotMaker:
    if name in LEVELS:
        return partial(create_bot, name)
    if name.lower().endswith(".py"):
        name += ":"  # the file is loaded all the same, so that the refusal can name its bots
    if name.lower().endswith(".npz") or os.path.isfile(name):
        return _with_weights(Path(name).expanduser())
    place, _, attribute = name.rpartition(":")
    if place.lower().endswith(".py"):
        return _found_in(place, attribute, partial(_import_file, Path(place).expanduser().resolve()))
    if all(part.isidentifier() for part in place.split(".")):
        return _found_in(place, attribute, partial(_import_module, place))
    raise LoadError(f"{quoted(name)} is no bot: give {BOT_HELP}")


def _with_weights(path: Path) -> BotMaker:
    from .network import Network  # NumPy loads only for those who need it
    from .search import HardBot

    try:
        network = Network.load(path)
    except OSError as error:
        raise LoadError(f"{path} cannot be read: {error.strerror}") from error
    except ValueError as error:
        raise LoadError(f"{path} is not a file of weights from ratti-lab train") from error
    return lambda *, seed: HardBot(network)


def _found_in(place: str, attribute: str, load: Callable[[], ModuleType]) -> BotMaker:
    try:
        module = load()
    except LoadError:
        raise
    except (Exception, SystemExit) as error:
        raise LoadError(f"{place} failed as it loaded:\n{own_traceback(error).rstrip()}") from error
    maker: BotMaker | None = getattr(module, attribute, None)
    if maker is None:
        bots = [name for name, value in vars(module).items() if isinstance(value, type) and hasattr(value, "choose")]
        if not attribute:
            raise LoadError(f"say which bot in the file, as in {place}:{bots[-1] if bots else 'MyBot'}")
        raise LoadError(f"{place} has no {quoted(attribute)}" + (f"; its bots are {', '.join(bots)}" if bots else ""))
    if not callable(maker):
        raise LoadError(f"{attribute} in {place} cannot be called: name a class, or a function that makes a bot")
    if not _takes_a_seed(maker):
        start = "__init__(self, seed)" if isinstance(maker, type) else f"{attribute}(seed)"
        raise LoadError(f"a bot is made with {attribute}(seed=...), so {attribute} in {place} needs: def {start}")
    return maker


def _takes_a_seed(maker: BotMaker) -> bool:
    try:
        signature = inspect.signature(maker, follow_wrapped=False)
    except (ValueError, TypeError):  # compiled code may have none, and then the first game will tell
        return True
    try:
        signature.bind(seed=0)
    except TypeError:
        return False
    return True


@cache
def _import_file(path: Path) -> ModuleType:
    if not path.is_file():
        raise LoadError(f"there is no file {path}")
    _look_in(path.parent)
    # Two bots may both be bot.py, and one may be random.py.
    name = f"{path.stem}_{hashlib.sha256(bytes(path)).hexdigest()[:8]}"
    spec = importlib.util.spec_from_file_location(name, path, loader=SourceFileLoader(name, str(path)))
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _import_module(name: str) -> ModuleType:
    _look_in(Path.cwd())
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        if f"{name}.".startswith(f"{error.name}."):
            raise LoadError(f"there is no module {name}") from error
        raise


def _look_in(folder: Path) -> None:
    """Lets a bot import its neighbours. They come last, so that none hides a module that we need."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
