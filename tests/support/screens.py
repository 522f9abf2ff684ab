"""Drives the Textual app without a terminal, and plays by reading a screen."""

import re
from contextlib import asynccontextmanager

from textual import events
from textual._context import visible_screen_stack

from ratti_engine.deck_file import standard_deck
from ratti_tui.app import RattiApp
from ratti_tui.flows.table import play
from ratti_tui.local.home import Home
from ratti_tui.local.storage import GameFolders, SettingsFile
from ratti_tui.local.tables import Dealer
from ratti_tui.settings import Abilities, Preferences
from ratti_tui.terminal.keyboard import Token
from ratti_tui.terminal.parser import EventParser
from ratti_tui.terminal.touches import Touched
from ratti_values.settings import Settings
from support.games import eventually, record_at

GAME_OVER = r"wins!|It is a tie|game is void"


class Reader:
    """Whatever has a `text` and can `press` keys."""

    async def sees(self, pattern):
        return await eventually(
            lambda: re.search(pattern, self.text), describe=lambda: f"No {pattern!r} in\n{self.text}"
        )

    async def loses(self, pattern):
        await eventually(
            lambda: not re.search(pattern, self.text), describe=lambda: f"Still {pattern!r} in\n{self.text}"
        )

    async def cell_of(self, pattern):
        """Waits for that text, and returns its column and row, counted from 0."""
        found = await self.sees(pattern)
        before = found.string[: found.start()]
        return len(before.rpartition("\n")[2]), before.count("\n")

    async def click_reports(self, pattern):
        """Returns what a terminal sends for a press and a release on that text."""
        x, y = await self.cell_of(pattern)
        return [f"\x1b[<0;{x + 1};{y + 1}{end}" for end in "Mm"]

    async def play_to_the_end(self):
        while not re.search(
            GAME_OVER, (await self.sees(rf"{GAME_OVER}|d draw|r rotate|0-3 steps|Enter \w+ my hand"))[0]
        ):
            before = self.text
            await self.move(before)
            await eventually(lambda before=before: self.text != before, describe=lambda: self.text)

    async def move(self, text):
        """A keen and careless player. "z" does nothing, and shows that no key is being held down."""
        if re.search("0-3 steps|my hand", text):
            await self.press("z", "enter")
        elif "Rotate: you hit" in text or not re.search(r"\d card\b|d draw", text):
            await self.press("z", "r")
        else:
            await self.press("z", *(["1", "enter"] if re.search(r"\d card\b", text) else ["d"]))


def composited(app):
    with app._context():
        visible_screen_stack.set(app._background_screens)
        return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


class Local(Reader):
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def text(self):
        return composited(self.app)

    async def press(self, *keys):
        for key in keys:
            for event in EventParser().parse(Token(key)) if len(key) == 1 else [events.Key(key, None)]:
                self.app.post_message(event.set_sender(self.app))
        await self.pilot._wait_for_screen()

    async def settled(self):
        """The text, once no layout is pending."""
        before = None
        while (now := self.text) != before or any(screen._layout_required for screen in self.app.screen_stack[-1:]):
            before = now
            await self.pilot.pause()
        return now

    async def click(self, pattern):
        for report in await self.click_reports(pattern):
            self.app.post_message(*EventParser().parse(Token(report)))
        await self.pilot._wait_for_screen()


class Phone(Local):
    """The app as a touch screen has it."""

    @property
    def controls(self):
        with self.app._context():
            return self.app.controls()

    @property
    def bar(self):
        return [[button["label"] for button in row] for row in self.controls["bar"]]

    async def control(self, label):
        """Waits for the button or field whose whole label matches."""

        def find():
            offer = self.controls
            groups = (*offer["bar"], *(each["buttons"] for each in offer["lists"]), offer["fields"])
            return next((each for group in groups for each in group if re.fullmatch(label, each["label"])), None)

        return await eventually(find, describe=lambda: f"No {label!r} in {self.controls}\n{self.text}")

    async def touch(self, control, text=None):
        self.app.post_message(Touched(control["serial"], text))
        await self.pilot._wait_for_screen()

    async def tap(self, *labels):
        for label in labels:
            await self.touch(await self.control(label))


@asynccontextmanager
async def running(flow, size=(80, 24), abilities=None, **settings):
    preferences = Preferences(Settings(**{"pace": "off", "name": "ada", **settings}), abilities or Abilities())
    async with RattiApp(preferences, flow).run_test(size=size) as pilot:
        pilot.app.CLICK_CHAIN_TIME_THRESHOLD = 0  # tests click faster than a double click
        yield (Phone if preferences.abilities.touch else Local)(pilot)


def dealer(frontend, seed=1):
    return Dealer(frontend.preferences, GameFolders(), standard_deck(), seed, bot_pause=0)


def at_home(*arguments, seed=1, **settings):
    """The title screen of `ratti-tui`. It takes the options of `running`."""
    return running(
        lambda frontend: Home(frontend, dealer(frontend, seed), SettingsFile()).run(), *arguments, **settings
    )


@asynccontextmanager
async def at_table(start, size=(80, 24), abilities=None, record=None, **settings):
    """A local game from a position. The reader's `table` is the one in use."""
    tables = []

    async def flow(frontend):
        dealing = dealer(frontend)
        tables.append(dealing.seat(record or record_at(start), dealing.folders.new()))
        await play(frontend, tables[0])

    async with running(flow, size, abilities, **{"hand_over": False, **settings}) as screen:
        await screen.sees(r"Turno? \d" if isinstance(screen, Phone) else r"Turno? \d(.|\n)* q |at least")
        screen.table = tables[0]
        yield screen
