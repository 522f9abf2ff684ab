import asyncio
import re

import asyncssh
import pytest

from ratti_engine.record import Record
from support.clients import connect, new_key, reach_turn
from support.games import eventually
from support.marks import sqlite_only

HOSTILE_NAMES = [
    "[/",
    "[bold]x",
    "{x}",
    "%s",
    "a'; DROP TABLE--",
    "日本語" * 9,
    "x" * 500,
    "a\0b\x1b[31mc",
    "\u202eabc",
    "❤\ufe0f",
]


async def test_an_account_is_a_key_with_its_user_name(door):
    key = door.key("ada")
    assert (await door.program("ada")).hello["name"] == "ada"
    assert (await door.program("ADA", key=key)).hello["name"] == "ada"
    await (await door.lines("bruno", key=key)).sees("This key also plays as: ada")
    await (await door.lines("Ada", key=new_key())).sees("so you are Ada2")


async def test_a_key_that_was_only_offered_gives_a_guest(door):
    await door.program("ada")
    borrowed = asyncssh.load_keypairs([door.key("ada")])[0]
    borrowed.sign = asyncssh.load_keypairs([new_key()])[0].sign
    options = {"password": "", "preferred_auth": "publickey,keyboard-interactive"}
    hello = (await door.program("ada", key=borrowed, **options)).hello
    assert re.fullmatch(r"ada#\w{3}", hello["name"]) and "resume" in hello


async def test_guests_are_marked_told_apart_and_resume_by_code(door):
    first, second = await door.screen("guest", "play"), await door.screen("ada", "play", key=None)
    await first.sees(r"guest#\w{3}.*ada#\w{3}")
    code = re.search(rb"resume (\w{16})", first.raw.partition(b"\x1b[?1049h")[0])[1].decode()
    assert "rated" not in first.text
    first.vanish()
    await second.sees("is disconnected")
    assert (await door.run("resume aaaabbbbccccdddd"))[0] == 1
    await (await door.screen("whoever", f"resume {code}")).sees(r"guest#\w{3}.*ada#\w{3}")
    await second.loses("is disconnected")


async def test_a_new_name_works_for_signing_in_and_settings_follow_the_account(door):
    await door.program("bruno")
    ada = await door.lines("ada")
    await ada.type("account 2\nBRUNO", "The name BRUNO is taken")
    await ada.type("account 2\nAdele", "What next")
    await ada.type("settings 1", "Opzioni")
    await ada.type("indietro\nratto 3\n2", "E ora(.|\n)*E ora")
    await eventually(lambda: any(visitor.row.spin == "ccw" for visitor in door.hub.roster.visitors.values()))
    again = await door.screen("adele", key=door.key("ada"))
    await again.answer("Sala · Adele 1500", "m")
    await again.sees("Nonna Zola")


@pytest.mark.parametrize("name", HOSTILE_NAMES, ids=range(len(HOSTILE_NAMES)))
async def test_a_hostile_name_stays_text(door, name, caplog):
    caplog.set_level("INFO", "ratti_server")
    onlooker = await door.screen("onlooker")
    if name.isprintable() and "\ufe0f" not in name:  # asyncssh turns the others away itself
        await (await door.screen(name)).sees(re.escape(name[:2]))
    ada = await door.lines("ada", key=new_key())
    await ada.type(f"account 2\n{name}z", "What next")
    await onlooker.sees("Here: [23]")
    await (await door.lines("ada", "text bot easy", key=door.connections[-1]._options.client_keys[0])).sees("against")
    assert all(line.rstrip()[-1] in "│┐┘" for line in onlooker.text.split("\n")[8:23])
    assert not re.search("\0|\x1b\\[31m|\u202e|\ufe0f", onlooker.raw.decode() + ada.text + caplog.text)


async def test_a_second_key_is_linked_by_a_code_that_works_once(door):
    first, laptop = await door.lines("ada"), new_key()
    code = (await first.type("account 3", r"code:\n(\w{12})"))[1]
    second = await door.lines("ada", key=laptop)
    await second.type("account 4\nwrong", "That code is wrong")
    await second.type(f"account 4\n{code}", "now signs in as ada\\.")
    assert (await door.program("ada", key=laptop)).hello["name"] == "ada"
    await (await door.lines("eve")).type(f"account 4\n{code}", "That code is wrong")


async def test_a_deleted_account_leaves_its_games_without_its_name(door):
    first, second = await door.pair()
    await reach_turn(first, second, 10)
    first.request("resign")
    await second.next("over")
    ada = await door.lines("ada")
    await ada.type("account 5\nyes\nyes", "not its name, so your account stays")
    ada.send("account 5\nyes\nAda\n")
    await ada.exits()
    record = Record.loads((await door.run(f"record {first.state['game']}"))[1])
    assert sorted(player.name for player in record.setup.players) == ["", "bruno"]
    assert [row["name"] for row in await door.json("leaderboard")] == ["bruno"]
    assert (await door.program("ada", key=new_key())).hello["name"] == "ada"


@pytest.mark.parametrize("case", ["rated", "shared key", "guest", "void"])
async def test_which_games_are_rated(door, case):
    options = {"key": new_key()} if case == "shared key" else {}
    first, second = await door.pair("ada", "guest" if case == "guest" else "bruno", **options)
    if case != "void":
        await reach_turn(first, second, 10)
    first.request("resign")
    first.request("resign")
    await second.next("over")
    expected = [(second.hello["name"], 1605, 1, 0), (first.hello["name"], 1395, 0, 1)] * (case == "rated")
    assert [
        (row["name"], row["rating"], row["wins"], row["losses"]) for row in await door.json("leaderboard")
    ] == expected


@sqlite_only
async def test_nothing_but_the_game_is_offered(door, tmp_path):
    async with connect(door.port, "ada", new_key()) as connection:
        refusals = (asyncssh.ChannelOpenError, asyncssh.ChannelListenError)
        for attempt in (
            connection.start_sftp_client(),
            connection.open_connection("127.0.0.1", door.port),
            connection.open_unix_connection(str(tmp_path / "socket")),
            connection.forward_remote_port("127.0.0.1", 0, "127.0.0.1", door.port),
        ):
            with pytest.raises(refusals):
                await asyncio.wait_for(attempt, 30)
        [served] = door.ssh.connections
        assert not served._agent_forwarding and not served._x11_forwarding


@sqlite_only
async def test_a_look_alike_counts_as_taken(door):
    for name in ("marco", "Ivan", "lara", "ian"):
        assert (await door.program(name)).hello["name"] == name
    for name in ("mаrco", "МARCO", "rnarco", "marc0", "ivаn", "Iara", "еasy bot", "gυest"):
        assert (await door.program(name)).hello["name"] != name
    for name in ("marcò", "mirco", "lan", "Марко"):
        assert (await door.program(name)).hello["name"] == name
    for name in ("ｍａrсо", "marco\u034f", "easy\u180b bot"):
        await (await door.lines("eve")).type(f"account 2\n{name}", "is taken")
