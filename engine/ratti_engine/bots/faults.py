"""Asks a bot for its move, and turns whatever it does wrong into one kind of error."""

import json
import traceback
from bdb import BdbQuit
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from ..actions import Action, parse_action
from ..errors import MalformedAction, quoted
from ..view import View
from . import Bot

_OUR_CALLERS = (__name__, f"{__package__}.loading", "contextlib", "importlib", "_frozen_importlib")
_DEBUGGER_ENDED = (
    "The bot's debugger ended. In a match and in ratti-tui, breakpoint() cannot read the keyboard, "
    "so call the bot from a script of your own."
)


class BotMaker(Protocol):
    def __call__(self, *, seed: int | None) -> Bot:
        """Makes a bot for one game."""


class BotFault(Exception):
    """A bot raised or played an illegal move, and so loses its game. It holds only text and a view, so it pickles."""

    def __init__(self, cause: str, view: View, trace: str = "") -> None:
        super().__init__(cause, view, trace)
        self.cause, self.view, self.trace = cause, view, trace

    def __str__(self) -> str:
        return self.cause

    def report(self) -> str:
        """Returns the cause, the view for `View.from_json`, and the traceback or else the legal moves."""
        details = self.trace.rstrip() or legal_moves_line(self.view)
        return f"{self.cause}\nview: {json.dumps(self.view.as_json())}\n{details}"


class CheckedBot:
    """One bot in one game. It is made when its first move is asked for, so that a failure there is a fault too."""

    def __init__(self, maker: BotMaker, seed: int | None) -> None:
        self._maker, self.seed = maker, seed
        self._bot: Bot | None = None

    def prepare(self, view: View) -> Bot:
        """Makes the bot if it is not yet made, or raises `BotFault`. Whoever times a move calls this first."""
        if self._bot is None:
            with _as_fault(view):
                self._bot = self._maker(seed=self.seed)
        return self._bot

    def choose(self, view: View) -> Action:
        """Returns a legal action, or raises `BotFault`."""
        bot = self.prepare(view)
        with _as_fault(view):
            answer: object = bot.choose(view)
            action = _as_action(answer)
            if action in view.legal_actions():
                return action
            shown = quoted(answer if action is None else str(action))
        if answer is None:
            raise BotFault("The bot chose None: choose() must return a move.", view)
        raise BotFault(f"The bot chose {shown}, which is not a legal move here.", view)


def legal_moves_line(view: View) -> str:
    return "legal moves: " + ", ".join(str(action) for action in view.legal_actions())


def _as_action(answer: object) -> Action | None:
    try:
        return answer if isinstance(answer, Action) else parse_action(answer)
    except MalformedAction:
        return None


@contextmanager
def _as_fault(view: View) -> Iterator[None]:
    try:
        yield
    except BdbQuit as error:
        raise BotFault(_DEBUGGER_ENDED, view, own_traceback(error)) from error
    except (Exception, SystemExit) as error:
        raise BotFault(f"The bot raised {type(error).__name__}.", view, own_traceback(error)) from error


def own_traceback(error: BaseException) -> str:
    """Formats an error from the first frame of the user's code, since the frames that called it say nothing."""
    frames = error.__traceback__
    while frames and str(frames.tb_frame.f_globals.get("__name__")).startswith(_OUR_CALLERS):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))
