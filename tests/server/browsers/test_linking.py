"""A cookie is a key like any other: it can be linked, removed, banned, and kept out of a private server."""

import json
import re

from support.clients import new_key
from support.games import eventually
from support.marks import postgres_only, sqlite_only
from support.qr import URL, WEB, scanned

LOBBY = "in the lobby as {}"


async def link_code(client):
    return (await client.type("account 3", r"invite[ /](\w+)"))[1]


async def invitation(operate, *options):
    return json.loads(await operate("invite", "--json", *options))["code"]


async def is_kept_out(door, browser, command="text"):
    tab = await door.web.lines(browser, command)
    await tab.exits()
    return tab.latest("doorstep")["asks_code"] and not tab.raw


def listing(path, *keys, options=""):
    path.write_bytes(b"".join(options.encode() + key.export_public_key() for key in keys))
    return path


@sqlite_only
async def test_a_link_codes_address_links_a_browser_only_on_the_press_and_it_can_be_removed(serve):
    door = await serve(web=True)
    ada = await door.lines("ada")
    code = await link_code(ada)
    await ada.sees(f"http://.*/invite/{code}")
    asked = await (await door.web.lines("phone", f"text invite {code}", confirmed=False)).told("doorstep")
    assert asked["button"] == "Play as ada" and not asked["asks_name"]
    phone = await door.web.lines("phone", f"text invite {code}")
    await phone.sees(LOBBY.format("ada"))
    assert phone.latest("place")["command"] == "text lobby"
    assert "wrong" in (await (await door.web.lines("other", f"invite {code}")).told("end"))["message"]
    await ada.type("account keys", "1: a browser, web:")
    await ada.type("1", "Remove this key")
    ada.send("1\n")
    await phone.told("end", code="key_removed", again=False)
    assert (await (await door.web.lines("phone", confirmed=False)).told("doorstep"))["asks_name"]


@sqlite_only
async def test_the_account_screen_shows_the_link_as_a_qr_code(serve):
    ada = await (await serve(**WEB)).screen("ada")
    await ada.answer("Lobby · ada", "a")
    await ada.click("Get a code")
    url = (await ada.sees(rf"{URL}/invite/\w{{12}}"))[0]
    await ada.press("v")
    await ada.sees("your own phone")
    await eventually(lambda: scanned(ada) == [url], describe=lambda: ada.text)


@sqlite_only
async def test_a_link_code_may_be_typed_in_place_of_a_name_on_an_invitations_form(serve, operate):
    door = await serve(web=True)
    command, code = f"text invite {await invitation(operate)}", await link_code(await door.lines("ada"))
    await (await door.web.lines("phone", command, name="", code=code)).sees(LOBBY.format("ada"))
    assert "0 of 1" in await operate("invitations")


@sqlite_only
async def test_a_browsers_code_links_an_ssh_key(serve):
    door = await serve(web=True)
    phone = await door.web.lines("ada")
    code = await link_code(phone)
    assert "ssh" not in phone.text
    assert "signs in as ada" in (await door.run(f"invite {code}", "laptop"))[1]


async def test_a_browser_that_has_played_can_switch_back_after_a_link(serve):
    door = await serve(web=True)
    await (await door.web.lines("phone", "challenge --days 3", name="Zed")).sees("Code")
    code = await link_code(await door.lines("ada"))
    phone = await door.web.lines("phone", f"text invite {code}")
    await phone.sees(LOBBY.format("ada"))
    number = (await phone.type("account", r"(\d+): Switch to my other"))[1]
    await phone.type(number, "1: Play as Zed")
    await phone.type("1\naccount", "Zed")
    await (await door.web.lines("phone", confirmed=False)).sees(LOBBY.format("Zed"))


@sqlite_only
async def test_a_browser_is_banned_by_its_fingerprint(serve, operate):
    door = await serve(web=True)
    tab = await door.web.lines("ada")
    await tab.sees(LOBBY.format("ada"))
    fingerprint = re.search(r"web:\S+", await operate("players"))[0]
    await operate("ban", fingerprint)
    await tab.told("end", code="banned", again=False)
    await (await door.web.lines("ada", "watch")).told("end", code="banned")
    await (await door.web.lines("bruno")).sees(LOBBY.format("bruno"))


@sqlite_only
async def test_a_server_for_members_takes_an_invitation_and_a_name(serve, operate):
    door = await serve(web=True, members_only=True)
    for command in ("", "watch", "games", "help", "game nonesuch", "tournament nonesuch", "resume x"):
        assert await is_kept_out(door, "ada", command)
    assert "wrong" in (await (await door.web.lines("ada", code="nonesuch")).told("doorstep"))["fault"]
    code = await invitation(operate)
    asked = await (await door.web.lines("ada", code=code, name="")).told("doorstep")
    assert asked["asks_name"] and not asked["fault"]
    tab = await door.web.lines("ada", code=f"{door.web.url}/invite/{code}")
    await tab.sees(LOBBY.format("ada"))
    await (await door.web.lines("eve", f"invite {code}")).told("end", code="unknown_code")
    await operate("remove-member", "ada")
    await tab.told("end", code="membership_ended", again=False)
    assert await is_kept_out(door, "ada") and await is_kept_out(door, "ada", "watch")


@sqlite_only
async def test_a_walls_invitation_lets_a_browser_only_watch(serve, operate, tmp_path):
    door = await serve(web=True, allowed_keys=listing(tmp_path / "allowed", new_key()))
    assert await is_kept_out(door, "tv", "watch")
    wall = await door.web.lines("tv", f"text invite {await invitation(operate, '--wall')}")
    await wall.told("place", command="text watch")
    assert await is_kept_out(door, "tv") and await is_kept_out(door, "tv", "games")
    await operate("remove-member", "wall")
    await wall.told("end", again=False)
    assert await is_kept_out(door, "tv", "watch")


@sqlite_only
async def test_a_linked_browser_gets_in_only_while_its_key_is_listed_without_a_bar(serve, tmp_path):
    key, path = new_key(), tmp_path / "allowed"
    door = await serve(web=True, allowed_keys=listing(path, key))
    code = await link_code(await door.lines("ada", key=key))
    phone = await door.web.lines("phone", code=code)
    await phone.sees(LOBBY.format("ada"))
    await phone.type("account keys\n1\n1", "so it stays")
    await (await door.web.lines("phone")).sees(LOBBY.format("ada"))
    for listed, options in ((new_key(), ""), (key, 'from="192.0.2.1" '), (key, 'command="watch" ')):
        await door.stop()
        door = await serve(web=True, allowed_keys=listing(path, listed, options=options))
        assert await is_kept_out(door, "phone")


@sqlite_only
async def test_a_code_from_a_key_with_a_bar_is_refused_in_the_lobby_too(serve, operate, tmp_path):
    key = new_key()
    door = await serve(web=True, allowed_keys=listing(tmp_path / "allowed", key, options='command="text" '))
    code = await link_code(await door.lines("ada", key=key))
    assert "cannot let a browser in" in (await (await door.web.lines("phone", code=code)).told("doorstep"))["fault"]
    phone = await door.web.lines("phone", f"text invite {await invitation(operate)}")
    await phone.sees(LOBBY.format("phone"))
    await phone.type(f"account 4\n{code}", "cannot let a browser in")
    await (await door.web.lines("phone", confirmed=False)).sees(LOBBY.format("phone"))


async def test_a_ban_on_a_listed_key_puts_out_the_browser_that_it_let_in(serve, operate, tmp_path):
    key = new_key()
    door = await serve(web=True, allowed_keys=listing(tmp_path / "allowed", key))
    phone = await door.web.lines("phone", code=await link_code(await door.lines("ada", key=key)))
    await phone.sees(LOBBY.format("ada"))
    await operate("ban", key.get_fingerprint())
    await phone.told("end")
    assert await is_kept_out(door, "phone")


async def test_an_invitation_lets_an_earlier_browser_past_the_list_until_it_is_removed(serve, operate, tmp_path):
    door = await serve(web=True)
    await (await door.web.lines("ada")).sees(LOBBY.format("ada"))
    await door.stop()
    door = await serve(web=True, allowed_keys=listing(tmp_path / "allowed", new_key()))
    assert await is_kept_out(door, "ada")
    code = await invitation(operate, "--uses", 2)
    await (await door.web.lines("ada", f"text invite {code}")).sees(LOBBY.format("ada"))
    await (await door.web.lines("ada", confirmed=False)).sees(LOBBY.format("ada"))
    assert "browsers are now shut out" in await operate("remove-member", "ada")
    assert await is_kept_out(door, "ada")
    assert "older than" in (await (await door.web.lines("ada", f"invite {code}")).told("end"))["message"]


@postgres_only
async def test_a_browser_is_the_same_player_at_every_process(serve):
    one, other = await serve(web=True), await serve(web=True)
    old = await one.web.lines("ada", "text bot 1")
    await old.told("awake", on=True)
    place = old.latest("place")["command"]
    await (await other.web.lines("ada", place, confirmed=False)).told("place", command=place)
    await old.told("end", code="replaced", again=False)
