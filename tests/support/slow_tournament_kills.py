"""The slow tournaments that go on while `test_crashes.py` kills their server."""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import combinations

import asyncssh

from support.postgres import sql
from support.tournaments import ask, brisk_reply

SLOW_ENTRANTS = ("paola", "quinto", "rita", "sandro")


async def prepare_a_slow_tournament(url, door, source):
    """Connects its players, and opens one if none is unfinished. Now and then a player withdraws from it.

    Returns the programs, and a function that sets them playing. That also starts it, so that a kill may hit the deal.
    """
    programs = [await door.program(name) for name in SLOW_ENTRANTS]
    unfinished = sql(url, "SELECT code, host_name, stage FROM tournaments WHERE format = 'slow' AND ending IS NULL")
    code, host_name, stage = unfinished[0] if unfinished else (None, f"host{source.random()}", "open")
    host = await door.program(host_name) if stage == "open" else None
    if code is None:
        code = (await ask(host, "host", format="slow", days=1, rated=True))["code"]
        for program in programs:
            await ask(program, "enter", code=code)
    elif host is None and source.random() < 0.1:
        (leaving := source.choice(programs)).request("withdraw", code=code)
        await leaving.next("tournament", "error")  # it may just have finished

    def play(shown):
        if host:
            host.request("start", code=code)
        return [asyncio.ensure_future(_play_until_cut_off(program, shown)) for program in programs]

    return programs, play


async def _play_until_cut_off(program, shown):
    with suppress(ConnectionError, asyncssh.Error):
        program.request("mine")
        while True:
            message = await program.next("mine", "tournament_game", "state", "error")
            if message["type"] == "mine":
                for game in message["games"]:
                    program.request("open", game=game["id"])
            elif message["type"] == "tournament_game":
                program.request("open", game=message["game"])
            elif message["type"] == "state":
                shown[message["game"], message["seat"]] = message
                if message["legal"]:
                    kind, fields = brisk_reply(message)
                    program.request(kind, game=message["game"], **fields)


def check_slow_tournaments(url):
    """Each was dealt whole or not at all, once, and counts each game as it ended. Returns how many have finished."""
    rows = sql(
        url,
        "SELECT b.code, t.stage, b.first, b.second, b.outcome, g.id, g.winner, g.reason, g.forfeited_by FROM bouts b "
        "JOIN tournaments t ON t.code = b.code LEFT JOIN games g ON g.id = b.game_id WHERE t.format = 'slow'",
    )
    pairs = defaultdict(list)
    for code, stage, first, second, outcome, game_id, winner, reason, forfeited_by in rows:
        pairs[code].append((first, second))
        assert game_id and (reason or stage == "running")
        if forfeited_by is None:
            assert outcome == (reason and ("first", "second")[winner])
        else:
            assert outcome == ("second_by_forfeit", "first_by_forfeit")[forfeited_by]
    for dealt in pairs.values():
        field = sorted({number for pair in dealt for number in pair})
        assert sorted(tuple(sorted(pair)) for pair in dealt) == list(combinations(field, 2))
        assert max(Counter(first for first, _ in dealt).values()) <= len(field) // 2
    assert sql(url, "SELECT count(*) FROM games WHERE tournament IS NOT NULL AND days IS NOT NULL") == [(len(rows),)]
    return len({code for code, stage, *_ in rows if stage == "finished"})
