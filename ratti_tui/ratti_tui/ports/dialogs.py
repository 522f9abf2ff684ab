"""The simplest part of a frontend: the questions that a flow may ask, and the choices that it may offer."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from ratti_engine import Action
from ratti_engine.errors import RattiError
from ratti_engine.signal import Signal

from ..i18n import N_
from ..settings import Preferences

Value = TypeVar("Value", covariant=True)
Result = TypeVar("Result")


class Option(NamedTuple, Generic[Value]):
    label: str
    value: Value
    key: str = ""  # on a screen; those without one are numbered among themselves, up to 9
    word: str = ""  # in text mode, untranslated; without one, options are numbered
    is_listed: bool = True  # the others come last, and text mode still takes their words and numbers


def yes_or_no(yes: str, no: str) -> list[Option[bool]]:
    """Returns the two answers to a question. They have the same keys and words, whatever their labels."""
    return [Option(yes, True, "y", N_("yes")), Option(no, False, "n", N_("no"))]


class Placement(Enum):
    """Where a screen offers a command. Its key works wherever that is, and text mode lists them all."""

    FIRST = auto()  # heads the menu, with the cursor on it
    MENU = auto()
    FRIENDS = auto()  # this and the next are menus within the menu
    MORE = auto()  # a table has one menu, and lists these last
    HINTS = auto()  # among the keys at the foot of the screen
    ENDING = auto()  # likewise, but not during an animation, whose end it would give away


class Command(NamedTuple):
    """Something that the player can do now, with all that either frontend needs to offer it."""

    word: str  # what is typed in text mode, untranslated
    keys: str  # on a screen, with spaces between them; the hints show the first
    label: str
    run: Callable[[], Awaitable[object]]
    place: Placement = Placement.MENU
    move: Action | None = None  # the move that it makes, if any: a table then guards its key like any move's


Commands = Callable[[], Sequence[Command]]  # asked again whenever something changes
Status = Callable[[], Sequence[tuple[str, bool]]]  # likewise: lines, each with whether it asks for attention


@dataclass(frozen=True, slots=True)
class Portraits:
    """The rats to show beside a menu, one for each option."""

    rats: tuple[str, ...]


class Rung(NamedTuple):
    rat: str
    is_beaten: bool
    is_next: bool
    about: tuple[str, ...]  # a heading, and some lines


@dataclass(frozen=True, slots=True)
class Climb:
    """The ladder from its foot up. A screen shows it in place of a menu, whose first options are its rungs."""

    rungs: tuple[Rung, ...]


@dataclass(frozen=True, slots=True)
class RatingChart:
    ratings: tuple[int, ...]
    first_date: str
    last_date: str


@dataclass(frozen=True, slots=True)
class QrCode:
    """An address for a phone. A screen shows it written and as a QR code, and text mode says it."""

    address: str


Figure = Portraits | Climb | RatingChart | QrCode


class Dialogs(Protocol):
    """Asks the player questions, on the screens or in text mode."""

    preferences: Preferences
    visual: bool  # False in text mode
    interactive: bool  # False without a terminal, where a program may have written its answers in advance

    async def menu(
        self,
        title: str,
        lines: Sequence[str] = (),
        options: Sequence[Option[Result]] = (),
        *,
        selected: int = 0,
        figure: Figure | None = None,
    ) -> Result | None:
        """Shows some text, and asks for a choice if there are options. Returns None for back."""

    async def confirm(self, question: str, lines: Sequence[str], yes: str, no: str) -> bool:
        """Asks before something is destroyed, in such a way that no slip of the hand says yes."""

    async def ask(self, title: str, question: str, default: str = "", longest: int = 40) -> str | None: ...

    async def wait_for(self, title: str, work: AsyncIterator[str]) -> bool:
        """Runs work that keeps saying how far it has got. Returns False if the player stops it."""

    def copy_to_clipboard(self, text: str) -> None:
        """Asks the terminal to copy some text. Not all do."""

    def set_title(self, title: str) -> None:
        """Sets the window's title."""

    def nudge(self, text: str, *, ring: bool) -> None:
        """Calls a player who may be in another window, as far as their settings allow."""

    async def rules(self) -> None:
        """Shows the rules, and how to work this frontend."""


class Leave(Exception):
    """Is raised when the player is done with the program."""


async def leave() -> None:
    raise Leave


async def attempt(frontend: Dialogs, work: Awaitable[object]) -> None:
    """Awaits some work, and shows the player any refusal in place of raising it."""
    try:
        await work
    except RattiError as refusal:
        _ = frontend.preferences.words
        await frontend.menu(_("Not done"), [_(refusal)])


async def unless(signal: Signal, condition: Callable[[], object], work: Coroutine[Any, Any, Result]) -> Result | None:
    """Runs `work` and returns its result, but cancels it and returns None as soon as `condition` holds."""
    working, watching = asyncio.ensure_future(work), asyncio.ensure_future(signal.until(condition))
    try:
        await asyncio.wait((working, watching), return_when=asyncio.FIRST_COMPLETED)
    finally:
        working.cancel()
        watching.cancel()
        await asyncio.wait((working, watching))
        failure = None if working.cancelled() else working.exception()
    if failure:
        raise failure
    return None if working.cancelled() else working.result()
