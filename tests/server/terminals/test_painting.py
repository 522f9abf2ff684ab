"""Textual paints every screen, the same way here and over SSH."""

import asyncio
import os
import random
import signal
import threading
from contextlib import suppress
from functools import partial

import pytest
from textual import events
from textual.containers import Vertical
from textual.screen import ModalScreen, Screen
from textual.widgets import Button, Checkbox, DataTable, Input, Label

from ratti_engine.deck_file import standard_deck
from ratti_server.visits import routes
from ratti_tui.app import RattiApp
from ratti_tui.flows.table import play
from ratti_tui.local.storage import GameFolders
from ratti_tui.local.tables import Dealer
from ratti_tui.settings import Abilities, Preferences
from ratti_tui.terminal.unix_driver import UnixDriver
from ratti_tui.widgets.direct_paint import DirectPainter
from support.games import eventually, position, record_at, robot
from support.marks import sqlite_only
from support.screens import composited
from support.terminal import Terminal

pytestmark = sqlite_only
F12 = "\x1b[24~"  # bound to nothing
KEYS = [*"dr112233405xslmpou?", "\r", "\r", "\r", "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x7f", "q", "n"]
SIZES = [(80, 24), (60, 20), (80, 19), (91, 29), (120, 40)]
HAND = "W1 W2 W3 S1 S2 C"
START = position(robot(HAND, s5="W2", s4="C"), robot(HAND, s0="S1", s5="W1"), pile="W1 S2 C " * 9)


@pytest.fixture
def serve_flow(door, monkeypatch):
    """The server runs a flow of the test's, in place of its lobby."""

    def serve_flow(flow):
        monkeypatch.setattr(routes, "visit", lambda frontend, *_: flow(frontend))
        return door

    return serve_flow


class Question(ModalScreen):
    CSS = "Question { align: center middle; } Vertical { width: 40; height: 7; background: $surface; }"

    def compose(self):
        yield Vertical(Label("A stock label"), Checkbox("Sure"), Button("Go", compact=True))

    def on_button_pressed(self):
        self.dismiss(self.query_one(Checkbox).value)


class Form(Screen):
    def compose(self):
        yield from (Input(placeholder="your name"), DataTable())

    def on_mount(self):
        self.query_one(DataTable).add_columns("who", "sure")

    def on_input_submitted(self, message):
        self.app.push_screen(Question(), lambda sure: self.query_one(DataTable).add_row(message.value, sure))


async def test_stock_widgets_work_over_ssh_with_focus_and_a_modal_on_top(serve_flow):
    ada = await serve_flow(lambda app: app.push_screen_wait(Form())).screen("ada")
    await ada.answer("our name", "Ada", "enter")
    await ada.sees("Ada(.|\n)*who(.|\n)*A stock label")
    await ada.press(" ", "\t", "enter")
    await ada.sees("Ada +True")
    assert "A stock label" not in ada.text


class Watched:
    """One of the three apps, and its terminal."""

    def __init__(self, folder, direct):
        self.folder, self.direct, self.app, self.marks = folder, direct, None, 0

    async def flow(self, app):
        self.app, app.DIRECT_PAINT, app.CLICK_CHAIN_TIME_THRESHOLD = app, self.direct, 0
        app.preferences.update(pace="fast", hand_over=False)
        deliver = app.type_ahead._deliver

        async def counting(event):
            await deliver(event)
            self.marks += isinstance(event, events.Key) and event.key == "f12"

        app.type_ahead._deliver = counting
        dealer = Dealer(app.preferences, GameFolders(self.folder), standard_deck(), 1)
        while True:
            await play(app, dealer.seat(record_at(START), dealer.folders.new()))

    def is_at_rest(self, marks, size):
        return self.marks == marks and self.app.size == self.app.screen.size == size and self.app.type_ahead.is_idle


def random_input(source, size):
    if source.random() < 0.7:
        return source.choice(KEYS)
    button, x, y = source.choice([0, 0, 0, 64, 65]), source.randint(1, size[0]), source.randint(1, size[1])
    return f"\x1b[<{button};{x};{y}M" + ("" if button else f"\x1b[<0;{x};{y}m")


@pytest.mark.parametrize("seed", range(int(os.environ.get("PAINTING_SEEDS", "4"))))
async def test_the_terminal_has_the_same_cells_with_the_shortcut_without_it_and_locally(
    serve_flow, tmp_path, monkeypatch, seed
):
    painted, paint = [], DirectPainter.paint
    monkeypatch.setattr(DirectPainter, "paint", lambda *call: painted.append(paint(*call)) or painted[-1])
    three = [Watched(tmp_path / str(number), direct) for number, direct in enumerate((True, False, True))]
    terminals = []
    for watched in three[:2]:
        terminals.append(await serve_flow(watched.flow).screen(f"p{len(terminals)}"))
        await terminals[-1].sees("q leave")
    with Terminal() as local:
        # This app is in the test's own loop, so a thread reads its terminal: a full one would block the loop.
        asyncio.get_running_loop().remove_reader(local.master)
        os.set_blocking(local.master, True)

        def keep_reading():
            with suppress(OSError, TypeError):
                while True:
                    local.read()

        threading.Thread(target=keep_reading, daemon=True).start()
        driver = type("Driver", (UnixDriver,), {"INPUT": local.slave, "OUTPUT": local.slave})
        app = RattiApp(Preferences(None, Abilities(colours="256")), three[2].flow, partial(driver, colours="256"))
        running = asyncio.ensure_future(app.run_async())
        try:
            await local.sees("q leave")
            await play_at_random(three, [*terminals, local], random.Random(seed))
        finally:
            app.exit()
            await running
    assert True in painted


async def play_at_random(three, terminals, source):
    size, history = (80, 24), []
    for marks in range(1, 41):
        if source.random() < 0.1:
            typed, size = "", source.choice(SIZES)
            for terminal in terminals:
                terminal.resize(*size)
            signal.raise_signal(signal.SIGWINCH)
        else:
            typed = random_input(source, size)
        history.append(typed or size)
        for terminal in terminals:
            terminal.send(typed + F12)

        def all_agree(marks=marks, size=size):
            if not all(watched.is_at_rest(marks, size) for watched in three):
                return False
            first, *others = (terminal.cells() for terminal in terminals)
            return all(cells == first for cells in others) and terminals[0].text == composited(three[1].app)

        await eventually(all_agree, 20, lambda: "\n".join([repr(history), *(each.text for each in terminals)]))
