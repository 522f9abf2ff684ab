"""Every screen but the table, in a window that is narrow and tall."""

import re

import pytest
from textual.containers import VerticalScroll
from textual.widgets import Static

from ratti_tui.app import RattiApp
from ratti_tui.ports.dialogs import Option, RatingChart
from ratti_tui.screens.dialogs import Dialog
from ratti_tui.widgets.key_hints import KeyHints
from ratti_tui.widgets.lists import Menu
from support.games import eventually
from support.marks import sqlite_only
from support.qr import URL, WEB, scanned
from support.screens import at_home, composited, running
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
    door = await serve(exhibition=False, language=language, **WEB)
    await (await arrive(door, "tv", "watch", size)).check("Games: 0|Partite: 0")
    await door.pair("isabella", "bartolomeo")
    tour = await arrive(door, "ada", "", size)
    await tour.check("bartolomeo")
    await tour.visit("f", "m", "n", "c", "i", "w", "a1", "hh", "e")
    await tour.open("d", "enter")
    await tour.back()
    await tour.reader.press("p")
    await tour.check("(?s)Waiting for an opponent|In attesa di un")
    await tour.open("w", "enter")
    await tour.check(r"(?s)ssh.*((isabella|bartolomeo)[^\n]*♥.*){2}Turno? 1")


@sqlite_only
@pytest.mark.parametrize(("size", "language"), WINDOWS)
async def test_nothing_is_cut_in_a_tournament(serve, arrive, size, language):
    door = await serve(exhibition=False, language=language, **WEB)
    host, code, players = await gather(door, ["anna", "bruno", "carla", "dino"], rounds=2, name="Coppa")
    page = await arrive(door, "ada", f"tournament {code}", size)
    await page.check("bruno")
    await page.visit("l")
    await page.open("x")
    await page.reader.press("y")
    await page.check("Enter, and play|Iscriviti e gioca")
    wall = await arrive(door, "tv", f"watch {code}", size)
    await wall.check("Players: 4|Iscritti: 4")
    await ask(host, "start", code=code)
    for tour in (page, wall):
        await tour.check("Pairings|Abbinamenti")
    await all_play(players)
    for tour in (page, wall):
        await tour.check("2 points|2 punti")
    await page.visit("w", "l")


async def test_a_long_title_goes_inside_the_box_for_as_long_as_the_window_is_narrow():
    title = "Summer season of the club: 2026-06-01 to 2026-08-31"
    games = [Option(f"2026-08-{day:02}  won against bartolomeo, life 3-0", day) for day in range(1, 31)]
    chart = RatingChart((1500, 1580, 1540), "2026-06-01", "2026-08-30")
    async with running(lambda frontend: frontend.menu(title, ["Rating 1540"], games, figure=chart)) as screen:
        await screen.sees(f"═ {title} ═")
        await screen.pilot.resize_terminal(40, 32)
        await Tour(screen, screen.app).check("(?s)║ Summer season.*2026-06-01 ─+ 2026-08-30")
        await screen.press(*["down"] * 29)
        await screen.sees(r"║    2026-08-30  won against +.*\n║    bartolomeo, life 3-0")
        await screen.pilot.resize_terminal(80, 24)
        await screen.sees(f"═ {title} ═")
        await screen.loses("║ Summer")


@sqlite_only
async def test_a_table_can_be_scanned_off_a_narrow_screen(serve):
    ada = await (await serve(**WEB)).screen("ada", size=(40, 32))
    await ada.answer("Play a person", "n")
    await ada.answer("Open the table", "enter")
    code = (await ada.sees(r"join\s+(\w{8})"))[1]
    await ada.click("Show the QR code")
    await eventually(lambda: scanned(ada) == [f"{URL}/join/{code}"], describe=lambda: ada.text)
    await ada.sees("Copy the address")


@sqlite_only
async def test_the_lobbys_lists_give_way_to_its_notices_and_come_back(serve):
    door = await serve(exhibition=False)
    ada = await door.screen("ada", size=(40, 32))
    await ada.sees("(?s)─ Games: 0.*─ Here: 1.*─ Recent results")
    for name in ("bartolomeo", "massimiliano", "alessandra"):
        (await door.program(name)).request("challenge", to="ada")
    await ada.answer("(?s)(challenges you.*){3}", "p")
    await ada.sees("(?s)Waiting for an opponent.*More….*─ Here: 4")
    await ada.loses("─ Games: 0")
    ada.resize(43, 45)
    await ada.sees("(?s)─ Games: 0.*─ Here: 4.*─ Recent results")


@pytest.mark.thorough
@sqlite_only
async def test_a_walls_notes_leave_its_game_whole(serve):
    door = await serve(exhibition=False, **WEB)
    await gather(door, [], public=True, name="The long night of the rats")
    await door.pair()
    wall = await door.screen("tv", size=(43, 45))
    await wall.answer("Watch a game", "w")
    await wall.answer("Whatever is on", "enter")
    await wall.sees("(?s)is open.*/tournament/.*Turn 1")
    wall.resize(40, 32)
    await wall.sees(r"(?s)\A(?!.*/tournament/).*Play now.*(0 aim.*){2}Turn 1")
