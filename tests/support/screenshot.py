"""Makes the pictures in the docs from the real app, as a terminal emulator shows it."""

import asyncio
import sys
import tempfile
import time
from contextlib import asynccontextmanager, closing
from itertools import pairwise
from pathlib import Path
from unittest.mock import patch

import pyte
from PIL import Image, ImageDraw
from rich.console import Console

from ratti_engine import Game
from ratti_engine.bots.thinker import ThreadThinker
from ratti_server.config import Config
from ratti_server.metering.load import Load
from ratti_server.runtime.process import listen
from ratti_server.runtime.server import running
from ratti_tui.flows.study.opening import study_record
from support import screens
from support.chromium import launched
from support.clients import Door
from support.games import finished_session, position, robot
from support.picture import paint

SCENE = position(
    robot("W1 W1 W3 S2 C", life=3, flips=(3, 1), s0="S1", s1="C", s2="S3", s4="W3", s5="W2 S2"),
    robot("W1 S3 W2", life=2, spin="ccw", flips=(4, 2), s0="S2", s1="W2", s3="C", s4="S3"),
    pile="W1 W2 S1 S2 C " * 5,
    turn_number=21,
)
TRUE_COLOUR = {"COLORTERM": "truecolor"}
BEZEL = 16
FIRST_MS, LAST_MS = 2500, 4500
STUDY_SIZE, STUDIED_SEED, STUDIED_MISTAKE = (100, 30), 3, 4


async def main(docs):
    for name, language in (("table.png", "en"), ("tavolo.png", "it")):
        async with at_the_scene((80, 24), language) as ada:
            paint(ada.screen).quantize(255).save(docs / name, optimize=True)
    for name, language in (("study.png", "en"), ("analisi.png", "it")):
        paint(await at_a_mistake(language)).quantize(255).save(docs / name, optimize=True)
    (await phone_beside_terminal()).quantize(255).save(docs / "phone.png", optimize=True)
    async with at_the_scene((128, 40), "en") as ada:
        first = paint(ada.screen)
        frames = await record_frames(ada)
    pictures = [first, *(picture for _, picture in frames)]
    lengths = [FIRST_MS, *(round(1000 * (end - start)) for (start, _), (end, _) in pairwise(frames)), LAST_MS]
    save(pictures, lengths, docs / "chain.gif")


@asynccontextmanager
async def dealing_the_scene():
    """Yields the SSH door and the web address of a server whose every game starts at the scene."""
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.object(Game, "new", return_value=Game.from_position(SCENE)),
        patch.object(Load, "sample"),  # the emulator's work would count as the server's, and stop the animation
        patch("secrets.randbelow", return_value=0),
    ):
        sockets, web_sockets = listen("127.0.0.1", 0), listen("127.0.0.1", 0)
        web_port = web_sockets[0].getsockname()[1]
        config = Config(Path(folder), Path(folder), web_port=web_port, web_url=f"http://127.0.0.1:{web_port}")
        async with running(config, sockets, web_sockets):
            with closing(Door(sockets[0].getsockname()[1])) as door:
                yield door, config.web_url


@asynccontextmanager
async def at_the_scene(size, language):
    """Yields Ada's screen, one rotation before a chain that wins."""
    async with dealing_the_scene() as (door, _url):
        ada = await door.screen("ada", f"play --lang {language}", size=size, env=TRUE_COLOUR)
        await ada.sees("Waiting|attesa")
        bruno = await door.screen("bruno", "play")
        await ada.answer("d draw|d pesca", "1", "5")
        await bruno.answer("d draw", "2", "3")
        await ada.sees("(?s)Turno? 23 .*d (draw|pesca)")
        yield ada


async def phone_beside_terminal():
    """Returns one game as Bruno's terminal and Ada's phone show it, while she chooses a slot."""
    async with dealing_the_scene() as (door, url), launched() as chromium:
        ada = await chromium.open(f"{url}/play")
        await ada.enter("ada")
        await ada.sees("Waiting")
        bruno = await door.screen("bruno", "play", size=(100, 30), env=TRUE_COLOUR)
        await ada.tap_move("play W1 5")
        await bruno.answer("d draw", "2", "3")
        await ada.sees("Turn 23")
        await ada.offers("Rotate")
        await ada.pick_up("─ †3")
        await bruno.sees("Turn 23")
        await asyncio.sleep(1)
        terminal, phone = paint(bruno.screen), await ada.picture()
    height = terminal.height + 4 * BEZEL
    phone = phone.resize((phone.width * height // phone.height, height), Image.Resampling.LANCZOS)
    both = Image.new("RGBA", (terminal.width + phone.width + 4 * BEZEL, height + 4 * BEZEL))
    left = terminal.width + 2 * BEZEL
    ImageDraw.Draw(both).rounded_rectangle((left, 0, both.width - 1, both.height - 1), 2 * BEZEL, "black", "gray", 2)
    both.paste(terminal, (0, 4 * BEZEL))
    both.paste(phone, (left + BEZEL, 2 * BEZEL))
    return both


async def at_a_mistake(language):
    """Returns the study screen of a game between two weak bots, at one of Ada's mistakes."""
    record = (await finished_session(STUDIED_SEED, ("easy", "normal"))).record()
    async with screens.running(
        lambda frontend: study_record(frontend, ThreadThinker(), record, "ada"), STUDY_SIZE, language=language
    ) as ada:
        await ada.sees("Press l|Premi l")
        for _press in range(STUDIED_MISTAKE):
            await ada.press("z", "n")
            await ada.settled()
        with ada.app._context():
            strips = ada.app.screen._compositor.render_strips()
    terminal, console = pyte.Screen(*STUDY_SIZE), Console(force_terminal=True, color_system="truecolor")
    pyte.Stream(terminal).feed("\r\n".join(strip.render(console) for strip in strips))
    return terminal


async def record_frames(client):
    """Emulating a frame takes longer than showing it, so the bytes are timed first and emulated afterwards."""
    ends, start = [], len(client.raw)
    await client.press("r")
    while b"m rematch" not in client.raw[start:]:
        await asyncio.sleep(0.02)
        if len(client.raw) > (ends[-1][1] if ends else start):
            ends.append((time.monotonic(), len(client.raw)))
    await asyncio.sleep(0.5)
    ends[-1] = ends[-1][0], len(client.raw)
    everything, frames = client.raw, []
    for when, end in ends:
        client.raw = everything[:end]
        assert client.text
        frames.append((when, paint(client.screen)))
    return frames


def save(pictures, lengths, path):
    """With one palette for all, so that only what changes is stored."""
    sample = Image.new("RGB", (pictures[0].width, 3 * pictures[0].height))
    for row, picture in enumerate((pictures[0], pictures[len(pictures) // 2], pictures[-1])):
        sample.paste(picture, (0, row * picture.height))
    palette = sample.quantize(255)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    first.save(path, save_all=True, append_images=rest, duration=lengths, loop=0, optimize=True)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
