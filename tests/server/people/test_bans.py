"""A ban keeps someone out, and calls off what they had planned."""

import pytest

from ratti_server.club.people.moderation import Bans
from support.games import eventually
from support.marks import sqlite_only
from support.postgres import sql
from support.tournaments import ask, gather, standings


@pytest.mark.parametrize("by", ["name", "key", "address"])
async def test_a_ban_withdraws_challenges_entries_and_unstarted_tournaments(door, database, operate, by):
    _, entered, _ = await gather(door, ["ada"])
    pest = await door.program("Pest", local_addr=("127.0.0.9", 0))
    await ask(pest, "enter", code=entered)
    hosted = (await ask(pest, "host"))["code"]
    for terms in ({"posted": True}, {"to": "ada"}):
        pest.request("challenge", days=3, **terms)
        await pest.next("challenge")
    pest.vanish()
    await eventually(lambda: len(sql(database, "SELECT id FROM visitors")) == 2)
    target = {"name": "pest", "key": door.key("Pest").get_fingerprint(), "address": "127.0.0.8/30"}[by]
    assert (await operate("ban", target)).endswith("entries of: Pest\n")
    assert [each["name"] for each in (await standings(door, entered))["players"]] == ["ada"]
    assert (await standings(door, hosted))["finished"] and not sql(database, "SELECT code FROM challenges")


@sqlite_only
async def test_a_name_is_banned_and_unbanned_and_a_wrong_one_is_explained(door, operate):
    pest, guest = await door.program("old pest"), await door.program("guest")
    await door.program("0.0.0.0/0")
    await operate("ban", "OLD PEST")
    assert (await pest.next("error"))["code"] == "banned"
    assert await operate("unban", "old pest") == f"Unbanned {door.key('old pest').get_fingerprint()}\n"
    for words, cause in (
        (("unban", "old pest"), "is not banned"),
        (("ban", "0.0.0.0/0"), door.key("0.0.0.0/0").get_fingerprint()),
        (("ban", "nobody"), "is not a player, an address"),
        (("ban", guest.hello["name"]), "ban 127.0.0.1"),
    ):
        assert cause in await operate(*words, status=1)


def test_the_ban_of_one_address_spares_the_plans_of_its_household():
    assert not Bans(["2001:db8::1/128", "10.0.0.0/8"]).cover("2001:db8::/64")
    assert Bans(["2001:db8::/48"]).cover("2001:db8::/64")
