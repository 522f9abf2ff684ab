"""A tournament's players, as a program: PORT COUNT screens|programs. It prints its code once all have entered."""

import asyncio
import os
import sys

from benchmarks.players import Glance
from support.clients import Door
from support.tournaments import ask


async def main(port, count, kind):
    os.nice(10)
    door = Door(int(port))
    host = await door.program("host")
    code = (await ask(host, "host", rounds=8))["code"]
    screens = []
    for number in range(int(count)):
        if kind == "programs":
            await ask(await door.program(f"entrant{number}"), "enter", code=code)
        else:
            screens.append(await Glance.open(int(port), f"entrant{number}", f"tournament {code}"))
            await screens[-1].sees(b"You are in")
    print(code, flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
