import asyncio
import re
import socket
import subprocess
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import psutil
import psycopg
import pytest
import sqlalchemy as sa

from ratti_engine.actions import DRAW, ROTATE
from ratti_engine.errors import Refusal
from ratti_engine.record import EntryKind
from support.clients import Door, both_move, slow_game
from support.games import eventually, needs
from support.hubs import seekers
from support.marks import postgres_only, sqlite_only
from support.postgres import PASSWORD, free_port, sql
from support.processes import command


@postgres_only
@pytest.mark.unmigrated
async def test_two_servers_are_one_place(serve):
    here, there = await asyncio.gather(serve(), serve())  # started at once, on an empty database
    first, second = await here.pair(other_door=there)
    wall, fan, friend = await there.screen("tv", "watch"), await here.lines("fan"), await there.screen("friend")
    await wall.sees(f"watching {first.state['game']}")
    await friend.sees("fan 1500")
    await fan.type("talk 1", "What next")
    await friend.sees("fan: Hello!")
    await asyncio.gather(first.play_on(), second.play_on())
    assert sum(row["wins"] for row in await there.json("leaderboard")) == 1
    code = await fan.open_table()
    await (await there.screen("pal", f"join {code}")).answer("fan's table", "y")
    await fan.sees("against")
    await (await there.screen("fan")).sees("pal ♥")
    assert await fan.exits() == 1


@postgres_only
async def test_one_of_two_racing_moves_wins_and_a_missed_notice_loses_nothing(serve):
    here, there = await serve(), await serve()
    first, second = await here.pair(other_door=there)
    sessions = [door.hub.sessions.open[first.state["game"]].session for door in (here, there)]
    for door in (here, there):
        door.hub.notices.on_topic = lambda topic: None
    racing = (
        session.submit(EntryKind.MOVE, 0, action, 0) for session, action in zip(sessions, (DRAW, ROTATE), strict=True)
    )
    results = await asyncio.gather(*racing, return_exceptions=True)
    assert [result.code for result in results if isinstance(result, Refusal)] == ["stale"]
    await second.next("state")
    await second.move("draw")
    await eventually(lambda: first.state["seq"] == 2)
    assert sessions[0].record() == sessions[1].record()


@postgres_only
async def test_a_game_that_was_over_before_a_server_heard_of_it_is_still_shown(serve):
    slow, quick = await serve(), await serve()
    ada, bruno = await slow.program("ada"), await quick.program("bruno")
    ada.request("play")
    await eventually(lambda: seekers(quick))
    awake, read = asyncio.Event(), slow.hub.roster.reader._reread

    async def read_late(keys):
        await awake.wait()
        await read(keys)

    slow.hub.roster.reader._reread = read_late
    bruno.request("play")
    await bruno.next("state")
    bruno.request("resign")
    await bruno.next("over")
    awake.set()
    assert (await ada.next("over"))["reason"] == "void"


@postgres_only
async def test_a_crowd_over_two_servers_is_paired_once_each(serve):
    doors = [await serve(), await serve()]
    crowd = [await doors[number % 2].program(f"p{number}") for number in range(12)]
    for program in crowd:
        program.request("play")
    states = [await program.next("state") for program in crowd]
    assert len({(state["game"], state["seat"]) for state in states}) == 12
    assert len(await doors[0].json("games")) == 6


@postgres_only
async def test_a_killed_server_drops_only_its_own(spawn, serve):
    doomed, survivor = await spawn(), await serve(timing={"node_timeout": 2})
    survivor.keys = doomed.door.keys
    await doomed.door.program("idler")
    both = await doomed.door.pair("ada", "bruno", survivor)
    await both_move(*both)
    await doomed.kill()
    again = await survivor.program("ada")
    await eventually(lambda: sorted(person.name for person in survivor.hub.feed.overview.people) == ["ada", "bruno"])
    bruno = next(program for program in both if program.hello["name"] == "bruno")
    assert len({over["winner"] for over in await asyncio.gather(again.play_on(), bruno.play_on())}) == 1


@postgres_only
async def test_play_carries_on_after_postgres_restarts(serve, cluster, caplog):
    here, there = await serve(), await serve()
    first, second = await here.pair(other_door=there)
    await asyncio.to_thread(cluster.stop)
    try:
        first.request("move", seq=0, action="draw")
        assert (await first.next("error"))["code"] == "store_unavailable"
    finally:
        await asyncio.to_thread(cluster.start)
    await eventually(lambda: not any(door.hub.database._failing_since for door in (here, there)))
    await both_move(first, second)
    assert "store is failing" in caplog.text and PASSWORD not in caplog.text


@postgres_only
@pytest.mark.unmigrated
async def test_workers_share_a_port_and_a_few_connections_and_the_dead_are_replaced(spawn, database):
    server = await spawn("--workers", 2)
    await eventually(lambda: server.log.count("Worker ready") == 2, 60)
    crowd = [await server.door.program(f"p{number}") for number in range(20)]
    assert len({program.channel.get_connection().get_server_host_key().get_fingerprint() for program in crowd}) == 1
    assert sql(database, "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()")[0][0] <= 11
    psutil.Process(int(re.search(r"\[(\d+)\] Worker ready", server.log)[1])).kill()
    await eventually(lambda: server.log.count("Worker ready") == 3, 60)
    await both_move(*await server.door.pair())
    children = server.process.children()
    server.door.close()
    server.process.terminate()
    assert await asyncio.to_thread(server.process.wait, 30) == 0 and PASSWORD not in server.log
    await eventually(lambda: not any(child.is_running() and child.status() != "zombie" for child in children))


@sqlite_only
async def test_a_sqlite_database_is_copied_whole_into_an_empty_postgres(door, serve, cluster, database):
    await asyncio.gather(*(program.play_on() for program in await door.pair()))
    first, second = await door.pair()
    await both_move(first, second)
    leaderboard, target = await door.run("leaderboard"), cluster.new_database()
    assert "Another server" in (await command("--database", database, "copy-to", target))[1]
    await door.stop()
    status, output = await command("--database", database, "copy-to", target)
    assert status == 0 and "games: 2 rows" in output and PASSWORD not in output
    assert "not empty" in (await command("--database", database, "copy-to", target))[1]
    moved = await serve(database=target)
    assert await moved.run("leaderboard") == leaderboard
    assert (await (await moved.program(first.hello["name"])).next("state"))["view"] == first.state["view"]


def has_ipv6():
    with suppress(OSError), socket.create_server(("::1", 0), family=socket.AF_INET6):
        return True
    return False


@postgres_only
async def test_the_haproxy_configuration_balances_and_its_checks_are_silent(serve, tmp_path, caplog):
    caplog.set_level("INFO", "ratti_server")
    doors, port = [await serve(limits={"per_address": 0}) for _ in range(2)], free_port()
    text = (
        (Path(__file__).parents[3] / "docs/deploy/haproxy.cfg")
        .read_text()
        .replace("bind :22", f"bind 127.0.0.1:{port}")
        .replace("bind :::22", f"bind ::1:{port}" if has_ipv6() else "#")
        .replace("parse-resolv-conf", f"nameserver silent 127.0.0.1:{free_port()}")
    ) + ("    server ratti3 nowhere.invalid:2222 check\n")
    for number, door in enumerate(doors, 1):
        text = text.replace(f"ratti{number}.internal:2222", f"127.0.0.1:{door.port}")
    (tmp_path / "haproxy.cfg").write_text(text.replace("inter 5s", "inter 20ms fall 1000").replace("gt 100", "gt 4"))
    checks = []  # the interval is also a check's timeout, so on a busy machine some fail
    admit = doors[0].ssh.gate.admit
    doors[0].ssh.gate.admit = lambda address: checks.append(address) or admit(address)
    arguments = [needs("haproxy", "/usr/sbin:/usr/bin"), "-db", "-f", tmp_path / "haproxy.cfg"]
    with subprocess.Popen(arguments, env={"RES_OPTIONS": "attempts:0"}) as haproxy:  # so no name server is asked
        try:
            await eventually(lambda: len(checks) > 10)
            assert not caplog.records
            balanced = Door(port)
            await both_move(*await balanced.pair())
            assert [len(door.hub.roster.visitors) for door in doors] == [1, 1]
            await balanced.pair("carla", "dino")
            with suppress(ConnectionResetError), socket.create_connection(("127.0.0.1", port), 10) as fifth:
                assert await asyncio.to_thread(fifth.recv, 100) == b""
            if has_ipv6():
                with socket.create_connection(("::1", port), 10) as other_address:
                    assert (await asyncio.to_thread(other_address.recv, 100)).startswith(b"SSH-2.0")
            balanced.close()
        finally:
            haproxy.kill()


@postgres_only
async def test_a_whole_game_needs_no_lock_that_others_share_and_notifies_in_no_transaction(serve, database):
    here, there = await serve(timing={"beat": 600}), await serve(timing={"beat": 600})  # so only notices tell
    both = await slow_game(await here.program("ada"), await there.program("bruno"), rated=True)
    statements = []
    for door in (here, there):
        sa.event.listen(door.hub.database.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    with psycopg.connect(database) as other:
        other.execute("SELECT * FROM pulse FOR UPDATE")
        endings = await asyncio.gather(*(program.play_on() for program in both))
    assert endings[0]["reason"] == "destroyed"
    assert statements and not [statement for statement in statements if "notify" in statement.lower()]


@postgres_only
async def test_games_of_the_same_players_that_end_together_are_each_rated_once(serve, database):
    doors = await serve(), await serve()
    ada, bruno = await doors[0].program("ada"), await doors[1].program("bruno")
    games = []
    for _ in range(6):
        await slow_game(ada, bruno, rated=True)
        for seq in range(10):
            mover = ada if ada.state["legal"] else bruno
            mover.request("move", game=mover.state["game"], seq=seq, action="draw")
            await asyncio.gather(ada.next("state"), bruno.next("state"))
        games.append(ada.state["game"])
    for program, game in zip([ada, bruno] * 3, games, strict=True):
        program.request("resign", game=game)
    for _ in games:
        await ada.next("over")
    assert sql(database, "SELECT wins, losses FROM accounts") == [(3, 3)] * 2
    changes = sql(database, "SELECT rating_before, rating_after FROM seats WHERE name = 'ada' ORDER BY ended_utc")
    assert all(earlier[1] == later[0] for earlier, later in pairwise(changes))


@postgres_only
async def test_one_challenge_accepted_on_two_servers_at_once_starts_one_game(serve):
    here, there = await serve(), await serve()
    (ada := await here.program("ada")).request("challenge", days=1)
    code, rivals = (await ada.next("challenge"))["code"], [await here.program("bruno"), await there.program("carla")]
    for rival in rivals:
        rival.request("accept", code=code)
    assert sorted([(await rival.next("state", "error"))["type"] for rival in rivals]) == ["error", "state"]


@postgres_only
async def test_with_every_notice_lost_challenges_and_talk_still_arrive(serve):
    here, there = await serve(), await serve()
    there.hub.notices.on_topic = lambda topic: None
    bruno = await there.screen("bruno")
    await bruno.sees("Lobby")
    await here.run("text", "ada", "talk 1\n")
    await here.run("challenge bruno --days 1", "ada")
    await bruno.sees("(?s)ada has challenged you.*ada: Hello")
