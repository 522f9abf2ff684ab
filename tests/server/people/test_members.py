"""A server for members only: who gets in, invitations, lost keys, walls and removal."""

import asyncio
import json
import logging

import asyncssh
import pytest
import sqlalchemy as sa

from ratti_server.admin.commands import CHANGES
from support.clients import Program, delete_account, new_key
from support.games import eventually
from support.marks import postgres_only, sqlite_only
from support.postgres import sql
from support.tournaments import ask

OUTSIDER = "ask whoever runs it for an invitation"
WRONG = "wrong, used up or expired"


@pytest.fixture
async def club(serve):
    return await serve(members_only=True)


@pytest.fixture
def invite(operate):
    async def make(*options):
        return json.loads(await operate("invite", "--json", *options))["code"]

    return make


async def join(door, code, user, **options):
    status, said = await door.run(f"invite {code}", user, **options)
    assert status == 0, said
    return said


async def refused(door, command, user, **options):
    status, said = await door.run(command, user, **options)
    assert status == 1, said
    return said


def names(database):
    return sorted(name for (name,) in sql(database, "SELECT name FROM accounts"))


@sqlite_only
async def test_outsiders_are_told_how_to_ask_and_see_nothing(serve, operate, database):
    before = await serve()
    await before.program("ada")
    await before.stop()
    club = await serve(members_only=True)
    await operate("set", "name", "Topi {di} Roma")
    await operate("set", "notice", "Write to Anna")
    for command in ("text", "watch", "leaderboard --json", "profile ada", "games", "challenge --days 1", "resume abc"):
        for user in ("eve", "guest"):
            said = await refused(club, command, user)
            assert said.startswith("Topi {di} Roma\nWrite to Anna\n") and OUTSIDER in said and "ada" not in said
    assert "riservato ai soci" in await refused(club, "lobby", "ada", key=None, env={"LANG": "it_IT.UTF-8"})
    assert (await (await club.open(Program, "eve", "api")).next("error"))["code"] == "members_only"
    assert (await club.run("help", "eve"))[0] == 0
    assert (await club.program("ada")).hello["name"] == "ada" and names(database) == ["ada"]


async def test_an_invitation_works_once_and_its_code_is_kept_nowhere(serve, operate, database, caplog):
    caplog.set_level(logging.INFO, "ratti_server")
    club = await serve(members_only=True, public_address=("games.example.org", None))
    made = json.loads(await operate("invite", "--json"))
    code = made["code"]
    assert made["line"] == f"ssh -t -p {club.port} games.example.org invite {code}"
    assert f"connect with: ssh -p {club.port} ada@games.example.org\n" in await join(club, code, "ada")
    await join(club, code, "ada")  # as after a lost answer
    assert WRONG in await refused(club, f"invite {code}", "bruno")
    assert WRONG in await refused(club, f"invite {code}", "bruno", key=club.key("ada"))
    assert (await club.program("ada")).hello["name"] == "ada" and names(database) == ["ada"]
    kept = caplog.text + str(sql(database, "SELECT * FROM invitations"))
    assert "took up an invitation" in kept and code not in kept


async def test_a_crowd_at_two_servers_gets_exactly_the_uses_of_a_rooms_code(serve, invite, database):
    doors = [await serve(members_only=True) for _ in range(1 if database.startswith("sqlite") else 2)]
    code = await invite("--uses", 3)
    answers = await asyncio.gather(*(doors[n % len(doors)].run(f"invite {code}", f"p{n}") for n in range(7)))
    assert sorted(status for status, _ in answers) == [0] * 3 + [1] * 4 and len(names(database)) == 3


@sqlite_only
async def test_an_invitation_leads_on_to_the_screens_or_to_text_mode(club, invite):
    code = await invite("--uses", 2)
    ada = await club.screen("ada", f"invite {code}")
    await ada.sees("Lobby · ada(.|\n)*You have joined as ada")
    bruno = await club.lines("bruno", f"text invite {code.upper()} --lang it")
    await bruno.sees("fai parte del circolo come bruno(.|\n)*sala")


@sqlite_only
async def test_a_caller_who_cannot_have_an_account_does_not_use_the_code_up(club, invite, operate):
    line = f"invite {await invite()}"
    for key in (None, asyncssh.generate_private_key("ssh-rsa", key_size=1024)):
        assert "ssh-keygen -t ed25519" in await refused(club, line, "ada", key=key)
    assert "a name of your own" in await refused(club, line, "guest")
    await operate("ban", club.key("pest").get_fingerprint())
    await eventually(lambda: club.hub.heartbeat.bans.targets)
    assert "banned" in await refused(club, line, "pest")
    assert "0 of 1" in await operate("invitations")


@sqlite_only
async def test_wrong_guesses_are_limited(serve, invite):
    club = await serve(members_only=True, limits={"wrong_codes_per_minute": 2})
    for _ in range(2):
        assert WRONG in await refused(club, "invite abc", "eve")
    assert "Too many wrong codes" in await refused(club, f"invite {await invite()}", "eve")


async def test_invitations_are_listed_revoked_and_expire(club, invite, operate, database):
    by_id, by_code, old = json.loads(await operate("invite", "--json")), await invite(), await invite("--wall")
    listed = await operate("invitations")
    assert len(listed.splitlines()) == 4 and by_id["id"] in listed and by_code not in listed
    assert sql(database, "SELECT DISTINCT expires_utc - made_utc FROM invitations") == [(7 * 24 * 3600 * 1000,)]
    await operate("revoke", by_id["id"])
    await operate("revoke", by_code)
    sql(database, "UPDATE invitations SET expires_utc = made_utc")
    for code in (by_id["code"], by_code, old):
        assert WRONG in await refused(club, f"invite {code}", "ada")
    assert await operate("invitations") == "No invitation is open.\n"
    await eventually(lambda: not sql(database, "SELECT id FROM invitations"))


@sqlite_only
async def test_the_operators_mistakes_are_explained(club, operate):
    for words, cause in (
        (("invite", "--uses", "0"), "from 1 to 1000"),
        (("invite", "--uses", "many"), "from 1 to 1000"),
        (("invite", "--for", "nobody"), "Nobody is called nobody"),
        (("invite", "--for", "ada", "--wall"), "does not go with"),
        (("revoke", "abc"), "No open invitation"),
        (("remove-member", "nobody"), "is not a member or a wall"),
    ):
        assert cause in await operate(*words, status=1)


@sqlite_only
async def test_a_members_key_makes_no_account_under_another_name(club, invite, database):
    await join(club, await invite(), "ada")
    key = club.key("ada")
    await (await club.lines("laptop", key=key)).sees("in the lobby as ada")
    for command in ("mine", "challenge --days 1"):
        assert (await club.run(command, "laptop", key=key))[0] == 0
    assert (await club.run("leaderboard", "laptop", key=key))[0] == 0
    code = (await ask(await club.program("ada"), "host"))["code"]
    pasted = await club.screen("laptop", f"text tournament {code}", key=key)
    await pasted.sees("ada")
    assert names(database) == ["ada"]
    await (await club.screen("laptop", "watch", key=key)).sees("Members only: ssh")
    await join(club, await invite(), "bruno", key=key)
    assert "your key plays as: ada, bruno" in await refused(club, "mine", "laptop", key=key)


async def test_a_lost_key_is_replaced_on_an_open_server(door, invite, operate, database):
    await door.program("ada")
    key = new_key()
    assert (await door.program("ada", key=key)).hello["name"] == "ada2"
    made = json.loads(await operate("invite", "--for", "ADA", "--json"))
    assert " ada@" in made["line"]
    assert "now signs in as ada." in await join(door, made["code"], "ada", key=key)
    assert (await door.program("ada", key=key)).hello["name"] == "ada" and names(database) == ["ada"]
    await join(door, made["code"], "ada", key=key)  # as after a lost answer
    assert WRONG in await refused(door, f"invite {made['code']}", "laptop", key=key)
    assert WRONG in await refused(door, f"invite {made['code']}", "ada", key=new_key())
    code = await invite("--for", "ada")
    await delete_account(door, "ada")
    assert WRONG in await refused(door, f"invite {code}", "ada", key=key)


@sqlite_only
async def test_a_ban_revokes_the_invitation_for_another_key(door, invite, operate):
    await door.program("pest")
    code = await invite("--for", "pest")
    assert "now revoked: 1" in await operate("ban", "pest")
    assert WRONG in await refused(door, f"invite {code}", "pest", key=new_key())


@sqlite_only
async def test_a_member_links_a_second_key_without_the_operator(club, invite):
    await join(club, await invite(), "ada")
    ada, key = await club.lines("ada"), new_key()
    code = (await ada.type("account\nGet a code to link another key", r" invite (\w{12})"))[1]
    await join(club, code, "laptop", key=key)
    assert (await club.program("laptop", key=key)).hello["name"] == "ada"
    assert WRONG in await refused(club, f"invite {code}", "eve")


async def test_a_removed_member_is_out_until_invited_again(club, invite, operate, database):
    room = await invite("--uses", 5)
    await join(club, room, "ada")
    ada, key = await club.program("ada"), club.key("ada")
    watcher = await club.lines("other", "text watch", key=key)
    await watcher.sees("Members only: ssh")
    ada.request("challenge", days=3, posted=True)
    await ada.next("challenge")
    spare = await invite("--for", "ada")
    await operate("remove-member", "ada")
    assert (await ada.next("error"))["code"] == "membership_ended" and await watcher.exits() == 1
    assert not sql(database, "SELECT code FROM challenges") and "removed" in await operate("members")
    for command in ("text", "watch", "leaderboard"):
        assert OUTSIDER in await refused(club, command, "ada")
    assert WRONG in await refused(club, f"invite {spare}", "ada", key=new_key())
    for user in ("ada", "other"):
        assert "older than" in await refused(club, f"invite {room}", user, key=key)
    assert "1 of 5" in await operate("invitations")
    await join(club, await invite(), "ada")
    assert (await club.program("ada")).hello["name"] == "ada"


@sqlite_only
async def test_a_removed_member_can_be_challenged_only_where_they_can_still_get_in(serve, operate):
    door = await serve()
    for name in ("ada", "bruno"):
        await door.program(name)
    await operate("remove-member", "ada")
    assert (await door.run("challenge ada --days 1", "bruno"))[0] == 0
    await door.stop()
    club = await serve(members_only=True)
    assert await refused(club, "challenge ada --days 1", "bruno") == "ada is no longer a member.\n"
    bruno = await club.lines("bruno")
    await bruno.type("profile", "Their name")
    await bruno.type("ada", "1: Block ada")


@postgres_only
async def test_a_removal_that_meets_a_deadlock_is_run_again(door, operate, monkeypatch):
    await door.program("ada")
    remove, failures = CHANGES["remove-member"], ["DO $$ BEGIN RAISE deadlock_detected; END $$"]

    def remove_and_fail_once(transaction, *arguments):
        lines = remove(transaction, *arguments)
        if failures:
            transaction.run(sa.text(failures.pop()))
        return lines

    monkeypatch.setitem(CHANGES, "remove-member", remove_and_fail_once)
    assert "Removed ada" in await operate("remove-member", "ada") and not failures


async def test_a_wall_may_only_watch(club, invite, operate, database):
    wall = await club.lines("hall", f"text invite {await invite('--wall')}")
    await wall.sees("hall@\\S+ watch(.|\n)*Members only: ssh")
    for command in ("text", "leaderboard", "challenge --days 1"):
        assert "only use the command: watch" in await refused(club, command, "hall")
    assert not names(database) and "wall" in await operate("members")
    await operate("remove-member", "hall")
    assert await wall.exits() == 1
    assert OUTSIDER in await refused(club, "watch", "hall")


@sqlite_only
async def test_an_invitation_does_not_get_past_the_allowed_keys(serve, invite, operate, tmp_path):
    key, file = new_key(), tmp_path / "allowed"
    file.write_bytes(key.export_public_key())
    club = await serve(members_only=True, allowed_keys=file)
    assert "must be in that file too" in await operate("invite")
    code = await invite()
    with pytest.raises(asyncssh.PermissionDenied):
        await club.run(f"invite {code}", "eve")
    assert OUTSIDER in await refused(club, "text", "ada", key=key)
    await join(club, code, "ada", key=key)
