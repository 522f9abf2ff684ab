"""Real processes, really killed. `make kills` makes it a thousand kills."""

import asyncio
import os
import random
import signal
from collections import Counter, defaultdict
from contextlib import closing, suppress

import asyncssh
import pytest
import sqlalchemy as sa

from ratti_engine.session import Session
from ratti_server.club.games import logs
from ratti_server.store import schema
from ratti_server.store.database import Database
from ratti_server.store.location import parse_location
from support.clients import keen_move
from support.games import eventually
from support.invitees import Invitees
from support.killed_nudges import KilledNudges
from support.marks import sqlite_only
from support.postgres import sql
from support.slow_tournament_kills import (
    SLOW_ENTRANTS,
    check_slow_tournaments,
    prepare_a_slow_tournament,
)
from support.tournaments import ask, brisk_reply

KILLS = int(os.environ.get("KILLS", "3"))
SERVERS = 4 if KILLS >= 100 else 1  # side by side
OPPONENTS = {"ada": None, "bruno": None, "carla": None, "dino": None, "elsa": "normal"}
SLOW_PLAYERS = ("fabio", "gina")
ENTRANTS = ("ugo", "vera", "walter", "zeno", "zita")


async def play_until_cut_off(program, bot, shown):
    with suppress(ConnectionError, asyncssh.Error):
        program.request("play", bot=bot)
        while True:
            message = await program.next("state", "over", "error")
            if message["type"] == "over":
                program.request("play", bot=bot)
            elif message["type"] == "state":
                shown[message["game"], message["seat"]] = message
                if message["legal"]:
                    program.request("move", seq=message["seq"], action=keen_move(message))


async def play_slowly_until_cut_off(program, opponent, shown, codes):
    """Keeps a few rated slow games going. Adds each challenge that it is shown to `codes`."""
    with suppress(ConnectionError, asyncssh.Error):
        program.request("mine")
        while True:
            message = await program.next("mine", "challenge", "accepted", "state", "over", "error")
            if message["type"] == "mine":
                for game in message["games"]:
                    program.request("open", game=game["id"])
                if len(message["games"]) + len(message["challenges"]) < 3:
                    program.request("challenge", to=opponent, days=1, rated=True)
            elif message["type"] == "challenge":
                codes.add(message["code"])
                if message["from"] == opponent:
                    program.request("accept", code=message["code"])
            elif message["type"] == "accepted":
                program.request("open", game=message["game"])
            elif message["type"] == "over":
                program.request("challenge", to=opponent, days=1, rated=True)
            elif message["type"] == "state":
                shown[message["game"], message["seat"]] = message
                if message["legal"]:
                    program.request("move", game=message["game"], seq=message["seq"], action=keen_move(message))


async def play_tournaments_until_cut_off(program, shown):
    with suppress(ConnectionError, asyncssh.Error):
        while True:
            state = await program.next("state", "error")
            if state["type"] == "state":
                shown[state["game"], state["seat"]] = state
                if state["legal"]:
                    kind, fields = brisk_reply(state)
                    program.request(kind, **fields)


async def keep_a_tournament_going(url, door, source):
    """Each has a new host, since one can hold only so many in a day."""
    if not sql(url, "SELECT code FROM tournaments WHERE stage = 'running' AND format != 'slow'"):
        host = await door.program(f"host{source.random()}")
        plan = source.choice([{"rounds": 5}, {"rounds": 3}, {"format": "arena", "minutes": 1}])
        code = (await ask(host, "host", pause=0, rated=True, **plan))["code"]
        for name in ENTRANTS:
            await ask(program := await door.program(name), "enter", code=code)
            program.channel.close()
        await ask(host, "start", code=code)


def check_tournaments(url):
    """Each round was paired once, each pairing has at most one game, and each result is counted as its game ended."""
    rows = sql(
        url,
        "SELECT b.code, t.format, b.round, b.first, b.second, b.game_id, b.outcome, g.winner, g.reason FROM bouts b "
        "JOIN tournaments t ON t.code = b.code LEFT JOIN games g ON g.id = b.game_id WHERE t.format != 'slow'",
    )
    dealt = sorted(
        game_id for (game_id,) in sql(url, "SELECT id FROM games WHERE tournament IS NOT NULL AND days IS NULL")
    )
    assert sorted(row[5] for row in rows if row[5]) == dealt
    for *_, game_id, outcome, winner, reason in rows:
        assert not game_id or outcome == (reason and ("first", "second")[winner])
    rounds, pairs = defaultdict(list), Counter()
    for code, kind, number, first, second, *_ in rows:
        if kind == "swiss":
            rounds[code, number] += filter(None, (first, second))
            pairs[code, frozenset((first, second))] += 1
    assert all(sorted(players) == [1, 2, 3, 4, 5] for players in rounds.values()) and set(pairs.values()) <= {1}
    endings = [ending for (ending,) in sql(url, "SELECT ending FROM tournaments WHERE stage = 'finished'")]
    assert set(endings) <= {"played"}
    return len(endings), len(dealt)


def check_challenges(url, codes):
    """Each that was shown is still open or has become one game. Those stored but not yet shown join `codes`."""
    open_codes = {code for (code,) in sql(url, "SELECT code FROM challenges")}
    [(slow_games,)] = sql(url, "SELECT count(*) FROM games WHERE days IS NOT NULL AND tournament IS NULL")
    codes |= open_codes
    assert len(codes - open_codes) == slow_games
    return slow_games


def check_store(url, shown):
    """Everything shown is stored, at most one more move is, and each rated game was rated once."""
    with closing(Database(parse_location(url))) as database, database.transaction(writing=False) as transaction:
        for (game_id, seat), state in shown.items():
            session = Session(logs.load(transaction, game_id)[1])
            latest = max(other["seq"] for (game, _), other in shown.items() if game == game_id)
            assert latest <= session.match.seq <= latest + 1
            view = session.step(state["seq"], seat).view
            assert [list(map(list, side.slots)) for side in view.robots] == [
                side["slots"] for side in state["view"]["robots"]
            ]
            assert list(view.hand) == state["view"]["robots"][seat]["hand"]
        rated = 0
        for account in transaction.run(schema.accounts.select()).all():
            mine = (schema.seats.c.player_id == account.id) & schema.seats.c.ended_utc.is_not(None)
            seats = transaction.run(sa.select(schema.seats).where(mine).order_by(schema.seats.c.ended_utc)).all()
            seats = [] if OPPONENTS.get(account.name) else seats  # a bot game is never rated
            seats = [
                seat for seat in seats if account.name not in ENTRANTS + SLOW_ENTRANTS or seat.rating_after
            ]  # short wins
            assert account.wins + account.losses + account.ties == len(seats)
            assert [1500, *(seat.rating_after for seat in seats)] == [
                *(seat.rating_before for seat in seats),
                account.rating or 1500,
            ]
            rated += len(seats) * (account.name not in ENTRANTS + SLOW_ENTRANTS)
        return rated // 2


@pytest.mark.parametrize("seed", range(SERVERS))
@pytest.mark.unmigrated
async def test_random_kills_lose_no_shown_action_and_rate_no_game_twice(spawn, database, push, seed):
    server, source, moves = await spawn("--ntfy", push.url), random.Random(seed), 0
    nudges = KilledNudges(push, database, SLOW_PLAYERS)
    codes, invitees = set(), Invitees(database, source)
    for _ in range(KILLS // SERVERS):
        shown = {}
        await nudges.add_absent_player(server.door)
        await invitees.prepare(server.door)
        await keep_a_tournament_going(database, server.door, source)
        slow_entrants, play_slow_tournament = await prepare_a_slow_tournament(database, server.door, source)
        programs = [await server.door.program(name) for name in OPPONENTS]
        players = [
            asyncio.ensure_future(play_until_cut_off(*pair, shown))
            for pair in zip(programs, OPPONENTS.values(), strict=True)
        ]
        programs += (slow := [await server.door.program(name) for name in SLOW_PLAYERS])
        players += [
            asyncio.ensure_future(play_slowly_until_cut_off(program, opponent, shown, codes))
            for program, opponent in zip(slow, reversed(SLOW_PLAYERS), strict=True)
        ]
        programs += (entrants := [await server.door.program(name) for name in ENTRANTS])
        players += [asyncio.ensure_future(play_tournaments_until_cut_off(program, shown)) for program in entrants]
        programs += slow_entrants
        players += play_slow_tournament(shown)
        players.append(asyncio.ensure_future(nudges.challenge_until_cut_off(server.door)))
        target = sum(len(program.messages) for program in programs) + source.randrange(6, 160)
        await eventually(lambda: sum(len(program.messages) for program in programs) > target)  # noqa: B023
        players += await invitees.rush()
        await server.kill()
        await asyncio.gather(*players)
        invitees.check()
        moves += sum(len(program.messages) for program in programs)
        rated, slow_games = check_store(database, shown), check_challenges(database, codes)
        tournaments, their_games = check_tournaments(database)
        slow_tournaments = check_slow_tournaments(database)
        nudges.check()
        server.door.connections.clear()
        await server.restart_by_fork()
    print(f"\n{KILLS // SERVERS} kills, {moves} messages shown, {rated} rated games, {slow_games} slow ones")
    print(f"{tournaments} tournaments played out, {slow_tournaments} of them slow, with {their_games} live games")
    print(f"{invitees.cut_off} callers cut off while taking up an invitation")
    print(await nudges.finish(KILLS // SERVERS))


@sqlite_only
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
async def test_a_signal_restores_every_terminal_and_says_that_games_are_kept(spawn, number):
    server = await spawn()
    ada = await server.door.screen("ada", "bot hard")
    await ada.sees("your move")
    server.process.send_signal(number)
    await ada.exits()
    assert b"\x1b[?25h\x1b[?1049lThe server is stopping. Unfinished games are kept." in ada.raw
    assert await asyncio.to_thread(server.process.wait, 30) == 0 and "Traceback" not in server.log
