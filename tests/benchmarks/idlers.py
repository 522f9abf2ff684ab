"""People who sit in the lobby and do nothing, as a program: PORT COUNT. It prints a line once all are in."""

import asyncio
import os
import sys

from benchmarks.players import Glance


async def main(port, count):
    os.nice(10)
    for number in range(int(count)):
        await (await Glance.open(int(port), f"idler{number}", "")).sees(b" quit")
    print("in", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
