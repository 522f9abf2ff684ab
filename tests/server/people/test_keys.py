"""Which key is which player, and which keys get in."""

import asyncssh
import pytest

from ratti_server.club.people.accounts import ACCOUNTS_PER_KEY
from ratti_server.config import Limits, StartupError
from ratti_server.ssh.allowed_keys import read_allowed_keys
from ratti_server.visits.commands import parse_command_line
from support.clients import Program, new_key, reach_turn
from support.games import eventually
from support.marks import sqlite_only
from support.postgres import sql
from support.released import restore


async def link(giver, taker):
    code = (await giver.type("account 3", r"code:\n(\w{12})"))[1]
    await taker.type(f"account 4\n{code}", "now signs in as")


async def test_linking_in_mid_game_does_not_unrate_it(door):
    lobbies = {name: await door.lines(name) for name in ("ada", "bruno")}
    first, second = await door.pair()
    await reach_turn(first, second, 10)
    await link(*lobbies.values())
    first.request("resign")
    await second.next("over")
    assert [row["rating"] for row in await door.json("leaderboard")] == [1605, 1395]


async def test_linking_never_takes_an_accounts_last_login(door):
    key = door.key("ada")
    await (await door.lines("ada")).type("account 2\nadele", "What next")
    await link(await door.lines("ada", key=new_key()), await door.lines("spare", key=key))
    adele = await door.lines("adele", key=key)
    await adele.sees("in the lobby as adele 1500")
    assert (await door.program("ada")).hello["name"] == "ada"


@sqlite_only
async def test_a_new_key_under_an_old_name_is_told_why_until_it_is_linked(door):
    nora, other = await door.lines("nora"), new_key()
    await nora.sees("in the lobby")
    for _ in range(2):
        screen = await door.screen("nora", key=other)
        await screen.sees("nora has a different SSH key, so you are nora2(.|\n)*IdentitiesOnly(.|\n)*name there")
    await (await door.screen("nora", "bot easy", key=other)).sees("nora has a different SSH key(.|\n)*d draw")
    await link(nora, await door.lines("nora", key=other))
    assert "different SSH key" not in (await door.run("text", "nora", key=other))[1]


async def test_the_account_menu_lists_and_removes_keys_but_not_the_one_in_use(door):
    ada, old = await door.lines("ada"), new_key()
    await ada.type("account keys", "No other key")
    laptop = await door.lines("ada", key=old)
    await link(ada, laptop)
    listed = (await ada.type("account keys", "In use now: (.*)\n.*\n1: (.*)\nType")).groups()
    assert listed == (door.key("ada").get_fingerprint(), old.get_fingerprint())
    await ada.type("1\nyes", "No other key")
    await laptop.sees("has been removed from the account")
    assert (await door.program("ada", key=old)).hello["name"] == "ada2"


@sqlite_only
@pytest.mark.parametrize(("answer", "name"), [("1", "bruno"), ("2", "root")])
async def test_a_pasted_line_asks_a_known_key_which_player_it_is(door, answer, name):
    ada = await door.lines("ada")
    code = await ada.open_table()
    await door.program("bruno")
    joiner = await door.screen("root", f"join {code}", key=door.key("bruno"))
    await joiner.answer("Which player are you(.|\n)*1: bruno(.|\n)*2: Make a new player called root", answer, "enter")
    await joiner.answer("Join the game", "enter")
    await ada.sees(f"{name} against ada|ada against {name}")


@sqlite_only
@pytest.mark.parametrize("kind", [{"alg_name": "ssh-dss"}, {"alg_name": "ssh-rsa", "key_size": 1024}])
@pytest.mark.unmigrated
async def test_a_weak_key_keeps_its_account_and_makes_no_new_one(serve, database, kind):
    key = asyncssh.generate_private_key(**kind)
    restore(database, {"marco": key})
    door = await serve()
    marco = await door.lines("marco", key=key)
    await marco.sees("link it in the account menu(.|\n)*in the lobby as marco 1500")
    newcomer = await door.program("nuovo", key=key)
    assert newcomer.hello["name"].startswith("nuovo#") and (await newcomer.next("warning"))["code"] == "weak_key"
    await link(marco, await door.lines("marco", key=asyncssh.generate_private_key("ssh-rsa", key_size=2048)))


@sqlite_only
async def test_a_key_past_its_accounts_plays_as_a_guest(door):
    key = new_key()
    for number in range(ACCOUNTS_PER_KEY):
        assert "#" not in (await door.program(f"n{number}", key=key)).hello["name"]
    extra = await door.program("extra", key=key)
    assert "resume" in extra.hello and (await extra.next("warning"))["code"] == "too_many_accounts"
    assert (await door.program("n0", key=key)).hello["name"] == "n0"


def listing(path, *lines):
    """Each line is some options and a key, saved as Notepad would."""
    text = "".join(f"{options} {key.export_public_key().decode().strip()} café\r\n" for options, key in lines)
    path.write_text(f"# club\r\n\r\n{text}", encoding="utf-8-sig")
    return path


@sqlite_only
async def test_a_private_server_lets_in_only_what_its_lines_allow(serve, tmp_path):
    admitted = [
        "",
        "restrict",
        'No-Port-Forwarding,no-X11-forwarding,permitopen="a:1",from="!192.0.2.1,127.0.0.0/8"',
        'expiry-time="29990101"',
    ]
    refused = ['expiry-time="20200101"', 'EXPIRY-TIME="202001011200Z",expiry-time="29990101"', 'from="192.0.2.*"']
    keys = {options: new_key() for options in admitted + refused}
    door = await serve(allowed_keys=listing(tmp_path / "keys.txt", *keys.items()))
    for options in admitted:
        await (await door.screen("ada", key=keys[options])).sees("Lobby · ada")
    for user, key in [("ada", new_key()), ("ada", None), ("guest", None), *(("ada", keys[each]) for each in refused)]:
        with pytest.raises(asyncssh.PermissionDenied):
            await door.open(Program, user, "api", key=key)


@sqlite_only
async def test_a_forced_command_an_environment_and_no_pty_are_honoured(serve, tmp_path):
    key = new_key()
    lines = ('from="192.0.2.1"', key), ('command="text bot easy",environment="LANG=it_IT.UTF-8",no-pty', key)
    door = await serve(allowed_keys=listing(tmp_path / "keys.txt", *lines))
    assert "Bot facile" in (await door.run("leaderboard", "ada", key=key, env={"LANG": "en_GB.UTF-8"}))[1]
    with pytest.raises(asyncssh.ChannelOpenError, match="PTY"):
        await door.screen("ada", key=key)


@pytest.mark.parametrize(
    "options",
    [
        "cert-authority",
        'principals="ada"',
        "verify-required",
        "no-touch-required",
        "no-such-thing",
        'command="/bin/backup --all"',
        'expiry-time="2020-01-01"',
        'expiry-time="20201301"',
        'from="!10.0.0.1/8,*"',
        'from="a",from="b"',
        "from=127.0.0.1",
        'restrict="yes"',
    ],
)
def test_an_option_that_cannot_be_honoured_is_refused_with_its_line(tmp_path, options):
    with pytest.raises(StartupError, match="line 4"):
        read_allowed_keys(listing(tmp_path / "keys.txt", ("", new_key()), (options, new_key())), parse_command_line)


@sqlite_only
async def test_linking_says_so_if_the_old_name_keeps_its_player(door):
    marco = await door.lines("marco", "text bot easy")
    await marco.type("leave yes", "in the lobby")
    await link(await door.lines("moio"), marco)
    await marco.sees("Connect as moio@ for that. marco@ is still your other player")
    assert (await door.program("moio", key=door.key("marco"))).hello["name"] == "moio"


@sqlite_only
async def test_an_agent_may_offer_many_keys_before_the_right_one_but_not_without_end(serve, tmp_path):
    key, others = new_key(), [new_key() for _ in range(Limits.login_tries)]
    door = await serve(allowed_keys=listing(tmp_path / "keys.txt", ("", key)))
    assert (await door.program("ada", client_keys=[*others[1:], key])).hello["name"] == "ada"
    with pytest.raises(asyncssh.PermissionDenied, match="Too many"):
        await door.program("ada", client_keys=[*others, key])


@sqlite_only
async def test_an_old_client_that_signs_with_sha_1_gets_its_account(door):
    key = asyncssh.generate_private_key("ssh-rsa", key_size=2048)
    assert (await door.program("ada", key=key, pubkey_signature_algs=["ssh-rsa"])).hello["name"] == "ada"


@sqlite_only
async def test_linking_keeps_an_account_that_has_only_tried_a_puzzle(door, database):
    marco = await door.lines("marco", "text puzzle")
    await marco.sees("Your hand")
    marco.send("solution\nyes\n")
    [before] = await eventually(lambda: sql(database, "SELECT * FROM progress"))
    await link(await door.lines("moio"), await door.lines("marco"))
    assert sql(database, "SELECT * FROM progress") == [before]
    assert (await door.program("marco")).hello["name"] == "marco"
