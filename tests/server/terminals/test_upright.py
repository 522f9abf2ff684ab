"""Every screen but the table, in a window that is narrow and tall."""

import re

import pytest
from textual.containers import VerticalScroll
from textual.widgets import Static

from ratti_tui.app import RattiApp
from ratti_tui.screens.dialogs import Dialog
from ratti_tui.widgets.key_hints import KeyHints
from ratti_tui.widgets.lists import Menu
from support.games import eventually
from support.marks import sqlite_only
from support.screens import at_home, composited
from support.tournaments import all_play, ask, gather

LARGER = [(43, 33), (43, 39), (50, 45), (59, 60)]
WINDOWS = [
    pytest.param((40, 32), "it", id="40x32-it"),  # the least room, and the longer words
    pytest.param((40, 32), "en", id="40x32-en", marks=pytest.mark.thorough),
    *(
        pytest.param(size, language, id="{}x{}-{}".format(*size, language), marks=pytest.mark.thorough)
        for size, language in zip(LARGER, ("it", "en", "en", "it"), strict=True)
    ),
]
# The labels that end in dots of their own, and the mark under a list that goes on.
OWN_DOTS = r"(More|Altro|friend|amico|host|name|nome|organizza\w*)…|─ … ─"


def letters_of(text):
    return "".join(re.findall(r"\w", text))


def faults(app):
    """Lists what the top screen cuts short or leaves out. What can be scrolled to counts as shown."""
    screen, text = app.screen, composited(app)
    rows = text.split("\n")
    area = screen.query_one("#box").region if isinstance(screen, Dialog) else screen.region
    own = "\n".join(rows[area.y : area.bottom])
    wanted = [screen._title] if isinstance(screen, Dialog) else []
    found = re.findall(r".*….*", re.sub(OWN_DOTS, "", own))
    for widget in screen.query("*"):
        if not all(each.display for each in widget.ancestors_with_self):
            continue
        if any(isinstance(each, VerticalScroll) for each in widget.ancestors):
            continue
        if not (area.contains_region(widget.region) or isinstance(widget, KeyHints)):
            found.append(f"{widget} is off the screen")
        if isinstance(widget, Static):
            wanted.append(str(widget.content))
        elif isinstance(widget, Menu):
            entries = [widget._entries[widget.highlighted]] if widget.max_scroll_y else widget._entries
            wanted += [entry.label for entry in entries]
        elif isinstance(widget, KeyHints):
            found += [hint.label for hint in widget.model if hint.label not in "".join(rows[-2:])]
    return found + [each for each in wanted if letters_of(each) not in letters_of(own)]


class Tour:
    """Goes from screen to screen, and checks each."""

    def __init__(self, reader, app):
        self.reader, self.app = reader, app

    async def check(self, pattern):
        await self.reader.sees(pattern)
        await eventually(lambda: not faults(self.app), 10, lambda: f"{faults(self.app)} in\n{composited(self.app)}")

    async def open(self, *keys):
        """Presses each key, and checks the screen that it brings up."""
        for key in keys:
            before = self.app.screen
            await self.reader.press(key)
            await eventually(lambda before=before: self._is_past(before), describe=lambda: self.reader.text)
            await self.check("")

    def _is_past(self, screen):
        return self.app.screen is not screen and self.app._is_ready_for_input() and self.app.screen.size.area

    async def back(self):
        while isinstance(self.app.screen, Dialog):
            before = self.app.screen
            await self.reader.press("q" if before.query(Menu) else "escape")
            await eventually(lambda before=before: self._is_past(before), describe=lambda: self.reader.text)

    async def visit(self, *ways):
        for keys in ways:
            await self.open(*keys)
            await self.back()


@pytest.fixture
def arrive(monkeypatch):
    """Connects to a server in this process, and returns a tour of the app that it runs for us."""
    apps, load = [], RattiApp.on_load

    def note_and_load(app):
        apps.append(app)
        load(app)

    monkeypatch.setattr(RattiApp, "on_load", note_and_load)

    async def connect(door, name, command, size):
        client = await door.screen(name, command, size=size, env={"COLORTERM": "truecolor"})
        await client.sees(r"\w")
        return Tour(client, apps[-1])

    return connect


@pytest.mark.parametrize(("size", "language"), WINDOWS)
async def test_nothing_is_cut_at_home(size, language):
    async with at_home(size, language=language) as screen:
        tour = Tour(screen, screen.app)
        await tour.check("Silvio Moioli")
        await tour.visit("?", "h", "b", "z", "on", ["r", "enter"], "dc1", "dl1", "dr")


@sqlite_only
@pytest.mark.parametrize(("size", "language"), WINDOWS)
async def test_nothing_is_cut_in_the_lobby(serve, arrive, size, language):
    door = await serve(exhibition=False, language=language, public_address=("ratti.example.org", 2222))
    await (await arrive(door, "tv", "watch", size)).check("Games: 0|Partite: 0")
    await door.pair("massimiliano", "bartolomeo")
    tour = await arrive(door, "ada", "", size)
    await tour.check("bartolomeo")
    await tour.visit("f", "m", "n", "c", "i", "w", "a1", "hh", "e")
    await tour.reader.press("p")
    await tour.check("(?s)Waiting for an opponent|In attesa di un")
    await tour.open("w", "enter")
    await tour.check("(?s)ssh.*massimiliano.*Turno? 1|ssh.*bartolomeo.*Turno? 1")


@sqlite_only
@pytest.mark.parametrize(("size", "language"), WINDOWS)
async def test_nothing_is_cut_in_a_tournament(serve, arrive, size, language):
    door = await serve(exhibition=False, language=language, public_address=("ratti.example.org", 2222))
    host, code, players = await gather(door, ["anna", "bruno", "carla", "dino"], rounds=2, name="Coppa")
    page = await arrive(door, "ada", f"tournament {code}", size)
    await page.check("bruno")
    await page.visit("l")
    await page.open("x")
    await page.reader.press("y")
    await page.check("Enter, and play|Iscriviti e gioca")
    wall = await arrive(door, "tv", f"watch {code}", size)
    await wall.check("bruno")
    await ask(host, "start", code=code)
    for tour in (page, wall):
        await tour.check("Pairings|Abbinamenti")
    await all_play(players)
    for tour in (page, wall):
        await tour.check("2 points|2 punti")
    await page.visit("w", "l")
