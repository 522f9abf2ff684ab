"""The page in a real Chromium. A terminal emulator reads the frames that the canvas gets, so tests can see its text."""

import io
import json
import re
from contextlib import asynccontextmanager

import pyte
from PIL import Image
from playwright.async_api import async_playwright, expect

from ratti_engine import Card
from ratti_tui.words.names import short_card
from support.clients import Client
from support.games import eventually, needs
from support.qr import codes_in
from support.screens import GAME_OVER
from support.web import buttons_in, latest

HOST = "club.test"  # a name that is worth a QR code. Chromium takes it for loopback, and can look up no other
PHONE = {"is_mobile": True, "has_touch": True, "device_scale_factor": 2}
DEVICES = {
    "small phone": {"viewport": {"width": 360, "height": 640}, **PHONE},
    "phone": {"viewport": {"width": 390, "height": 664}, **PHONE},
    "laptop": {"viewport": {"width": 1366, "height": 680}},
    "television": {"viewport": {"width": 1920, "height": 1080}},
}
BROKEN_ON_PURPOSE = re.compile("WebSocket connection|ERR_CONNECTION_|ERR_EMPTY_RESPONSE")  # by tests of coming back

expect.set_options(timeout=30_000)


class Window(Client):
    """One tab. `said` and `heard` are the JSON messages of all its sockets, and `faults` what its console reported."""

    def __init__(self, page):
        super().__init__((80, 24))
        self.page, self.said, self.heard, self.faults, self.sockets = page, [], [], [], 0
        self._cards_tapped = 0
        page.on("websocket", self._listen)
        page.on("pageerror", self.faults.append)
        page.on("console", self._read_console)

    def _read_console(self, message):
        if message.type == "error" and not BROKEN_ON_PURPOSE.search(message.text):
            self.faults.append(f"{message.text} ({message.location['url']})")

    def _listen(self, socket):
        self.sockets += 1
        socket.on("framesent", self._sent)
        socket.on("framereceived", self._received)

    def _sent(self, frame):
        if isinstance(frame, bytes):
            return
        self.said.append(message := json.loads(frame))
        if message["type"] in ("hello", "size"):
            self.screen = pyte.Screen(message["columns"], message["rows"])
            self._stream, self._emulated, self._text = pyte.ByteStream(self.screen), len(self.raw), ""

    def _received(self, frame):
        if isinstance(frame, bytes):
            self.raw += frame
        else:
            self.heard.append(json.loads(frame))

    @property
    def _controls(self):
        return latest(self.heard, "controls")

    @property
    def buttons(self):
        """The labels of the buttons on offer, as the server last sent them."""
        return [button["label"] for button in buttons_in(self._controls)]

    async def enter(self, name=None):
        """Passes the doorstep."""
        if name:
            await self.page.locator("#name").fill(name)
        await self.page.locator("#enter").click()

    async def press(self, *keys):
        for key in keys:
            await self.page.keyboard.press(key.title() if len(key) > 1 else key)

    async def offers(self, label):
        """Waits for a button whose label matches, and returns the label."""
        return await eventually(
            lambda: next((each for each in self.buttons if re.search(label, each)), None),
            describe=lambda: f"No {label!r} in {self.buttons}\n{self.text}",
        )

    async def tap(self, label):
        await self.page.get_by_role("button", name=await self.offers(label), exact=True).tap()

    async def tap_and_wait(self, label):
        """Taps a button, and waits for the server to offer other ones."""
        await self.offers(label)
        before = self._controls
        await self.tap(label)
        await eventually(lambda: self._controls is not before, describe=lambda: self.text)

    async def tap_cell(self, x, y):
        canvas = await self.page.locator("#canvas").bounding_box()
        await self.page.touchscreen.tap(
            canvas["x"] + (x + 0.5) * canvas["width"] / self.screen.columns,
            canvas["y"] + (y + 0.5) * canvas["height"] / self.screen.lines,
        )

    async def tap_text(self, pattern, further=0):
        """Taps the canvas where it shows this text."""
        x, y = await self.cell_of(pattern)
        await self.tap_cell(x + further, y)

    async def switch_animation_off(self):
        """Starts and ends in the lobby."""
        for label in ("More", "Settings", "Animation: steady", "Animation: fast"):
            await self.tap(label)
        await self.offers("Animation: none")
        await self.tap("Back")

    async def pick_up(self, face):
        """Taps a card. Tests are quick enough to make a double click, so each tap lands beside the one before."""
        self._cards_tapped += 1
        await self.tap_text(face, self._cards_tapped % 2)
        await self.offers("Confirm")

    async def choose_and_confirm(self, label):
        await self.tap(label)
        await expect(self.page.locator("#bar .chosen")).to_have_text(await self.offers(label))
        await self.tap_and_wait("Confirm")

    async def tap_move(self, move):
        """Makes a move, which is written as in text mode."""
        match move.split():
            case ["play", card, slot]:
                await self.offers("Rotate")
                await self.pick_up(f"─ {short_card(Card(card))} ─")
                await self.choose_and_confirm(f"^{slot}$")
            case ["cheese", steps]:
                await self.choose_and_confirm("(?i)^stay" if steps == "0" else f"^{steps} step")
            case _:
                await self.tap_and_wait(move.title())

    async def tap_to_the_end(self, end=GAME_OVER):
        """Plays by touch, as a keen player who never shields."""

        def is_wanted():
            return re.search(end, self.text) or {"Confirm", "Rotate"} & set(self.buttons)

        while await eventually(is_wanted, describe=lambda: self.text) and not re.search(end, self.text):
            if "Confirm" in self.buttons:
                await self.tap_and_wait("Confirm")
            elif "Rotate: you hit" not in self.text and "─ †" in self.text:
                await self.pick_up("─ †")
            elif "Rotate: you hit" not in self.text and "Draw" in self.buttons:
                await self.tap_and_wait("Draw")
            else:
                await self.tap_and_wait("Rotate")

    async def picture(self, selector="body"):
        return Image.open(io.BytesIO(await self.page.locator(selector).screenshot())).convert("RGB")

    async def scanned(self):
        """Returns the texts of the QR codes in a screenshot."""
        return codes_in(await self.picture())


class Chromium:
    def __init__(self, browser):
        self._browser, self.windows = browser, []

    async def open(self, url, device="phone", **options):
        """Opens a page on a new device, which has cookies of its own."""
        return await self.tab(await self._browser.new_context(**DEVICES[device], **options), url)

    async def tab(self, context, url):
        self.windows.append(window := Window(await context.new_page()))
        await window.page.goto(url)
        return window


@asynccontextmanager
async def launched():
    """Runs Chromium. No page may leave an error in its console, such as a breach of its security policy."""
    options = {
        "executable_path": needs("chromium"),
        "args": [f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    }
    async with async_playwright() as playwright, await playwright.chromium.launch(**options) as browser:
        yield (chromium := Chromium(browser))
    faults = [fault for window in chromium.windows for fault in window.faults]
    assert not faults, faults
