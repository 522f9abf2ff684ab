"""Programs that host and play tournaments."""

import asyncio

from support.clients import keen_move


async def ask(program, kind, **more):
    program.request(kind, **more)
    return await program.next("tournament")


async def gather(door, names, **plan):
    """A host who does not play, the code, and the programs that have entered."""
    host = await door.program("host")
    code = (await ask(host, "host", **{"pause": 0, **plan}))["code"]
    players = [await door.program(name) for name in names]
    for player in players:
        await ask(player, "enter", code=code)
    return host, code, players


def brisk_reply(state):
    """After a few moves, whoever comes later in the alphabet resigns."""
    mine, theirs = (state["players"][seat]["name"] for seat in (state["seat"], 1 - state["seat"]))
    if state["seq"] >= 2 and mine > theirs:
        return "resign", {}
    return "move", {"seq": state["seq"], "action": keen_move(state)}


async def play_through(program, games=None):
    """Until the tournament is over, or it has played so many."""
    while (
        games != 0 and (message := await program.next("state", "over", "tournament_over"))["type"] != "tournament_over"
    ):
        if message["type"] == "over":
            games = games and games - 1
        elif message["legal"]:
            kind, fields = brisk_reply(message)
            program.request(kind, **fields)


async def all_play(players, games=None):
    await asyncio.gather(*(play_through(player, games) for player in players))


async def standings(door, code):
    return await door.json(f"standings {code}")


async def standings_when(door, code, condition):
    async with asyncio.timeout(40):
        while not condition(shown := await standings(door, code)):
            await asyncio.sleep(0.05)
    return shown


def points(shown):
    return {player["name"]: player["points"] for player in shown["players"]}
