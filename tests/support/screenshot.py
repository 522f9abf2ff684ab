"""Makes the README's picture: the real app, served by the SSH driver, in a terminal emulator."""

import asyncio
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

from ratti_engine import Game
from ratti_server.config import Config
from ratti_server.runtime.process import listen
from ratti_server.runtime.server import running
from support.clients import Door
from support.games import position, robot
from support.picture import paint

SCENE = position(
    robot("W1 W1 W3 S2 C", life=4, flips=(3, 1), s0="S2", s2="W3", s3="S1", s4="C", s5="W2"),
    robot("W1 S3 W2", life=3, spin="ccw", flips=(4, 1), s0="S2", s1="W1", s3="C", s4="S3"),
    pile="W1 W2 S1 S2 C " * 5,
    turn_number=21,
)


async def main(path):
    with tempfile.TemporaryDirectory() as folder, patch.object(Game, "new", return_value=Game.from_position(SCENE)):
        sockets = listen("127.0.0.1", 0)
        async with running(Config(Path(folder), Path(folder)), sockets):
            door, options = Door(sockets[0].getsockname()[1]), {"size": (112, 36), "env": {"COLORTERM": "truecolor"}}
            with patch("secrets.randbelow", return_value=0):
                ada = await door.screen("ada", "play", **options)
                await ada.sees("Waiting")
                bruno = await door.screen("bruno", "play")
                await ada.answer("your move", "1", "5")
            await bruno.answer("your move", "2", "2")
            await ada.sees("(?s)Turn 23 .*d draw")
            paint(ada.screen).quantize(128).save(path, optimize=True)
            door.close()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
