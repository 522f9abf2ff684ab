"""Each line for joining has its URL beside it, and a friend can scan it."""

import json
import re

import pytest

from support.games import eventually
from support.marks import sqlite_only
from support.qr import URL, WEB, scanned, scanned_in
from support.tournaments import ask


@sqlite_only
async def test_the_printing_commands_give_both_ways(serve):
    door = await serve(**WEB)
    bruno = await door.program("bruno")
    made = await door.json("challenge bruno --days 1", "ada")
    code, url = made["code"], f"{URL}/join/{made['code']}"
    assert made["url"] == (await bruno.next("challenge"))["url"] == url
    assert f"join {code}\nIn a browser: {url}\n" in (await door.run("mine", "bruno"))[1]
    assert re.search(rf"join (\w+)\nIn a browser: {URL}/join/\1\n", (await door.run("challenge --days 1", "ada"))[1])
    assert f"localhost\nIn a browser: {URL}\n" in (await door.run("help"))[1]
    assert f"In a browser: {URL}/join/CODE\n" in (await door.run("help join"))[1]


@pytest.mark.parametrize("settings", [WEB, {}])
@sqlite_only
async def test_the_protocol_has_a_url_only_while_the_door_is_open(serve, settings):
    hosted = await ask(await (await serve(**settings)).program("host"), "host")
    assert hosted.get("url", "none") == (f"{URL}/tournament/{hosted['code']}" if settings else "none")


@sqlite_only
async def test_a_private_table_can_be_scanned_and_its_url_pasted_as_a_code(serve):
    door = await serve(**WEB)
    ada = await door.screen("ada")
    await ada.answer("Play a person", "n")
    await ada.answer("Open the table", "enter")
    url = (await ada.sees(rf"In a browser: ({URL}/join/\w+)"))[1]
    await ada.click("Show the QR code")
    await eventually(lambda: scanned(ada) == [url], describe=lambda: ada.text)
    bruno = await door.lines("bruno")
    await bruno.type(f"join\n{url}/", "ada's table")
    await ada.sees("Turn 1")


@sqlite_only
async def test_a_slow_challenge_can_be_scanned_when_made_and_later(serve):
    ada = await (await serve(**WEB)).screen("ada")
    await ada.answer("Play a person", "d")
    await ada.answer("Make the challenge", "enter")
    url = (await ada.sees(rf"In a browser: ({URL}/join/\w+)"))[1]
    await ada.click("Show the QR code")
    await eventually(lambda: scanned(ada) == [url], describe=lambda: ada.text)
    await ada.press("enter")
    await ada.answer("Show the QR code", "escape")
    await ada.answer("My games", "y")
    await ada.click("I invite a friend")
    await ada.click("Show the QR code")
    await eventually(lambda: scanned(ada) == [url], describe=lambda: ada.text)


@pytest.mark.parametrize("base", [URL, "http://localhost:8080"])
@sqlite_only
async def test_a_host_has_the_urls_and_a_code_unless_it_would_be_of_localhost(serve, base):
    door = await serve(**WEB | {"web_url": base})
    code = (await ask(await door.program("host"), "host"))["code"]
    host = await door.screen("host", f"tournament {code}")
    await host.answer(f"(?s){base}/tournament/{code}.*{base}/watch/{code}.*As its host", "h")
    await host.sees(f"(?s){base}/tournament/{code}.*{base}/watch/{code}.*End it now")
    assert ("QR" in host.text) == (base == URL)
    if base == URL:
        await host.press("v")
        await eventually(lambda: scanned(host) == [f"{URL}/tournament/{code}"], describe=lambda: host.text)


async def test_the_operators_invitation_has_the_url_of_the_last_start(serve, operate):
    await (await serve(**WEB)).stop()
    printed = await operate("invite")
    assert scanned_in(printed) == [re.search(rf"invite (\w+)\nIn a browser: ({URL}/invite/\1)\n", printed)[2]]
    made = json.loads(await operate("invite", "--json"))
    assert made["url"] == f"{URL}/invite/{made['code']}"
    await (await serve(**WEB | {"web_url": "http://127.0.0.1:8080"})).stop()
    assert re.search(r"In a browser: http://127.0.0.1:8080/invite/\w+\n\Z", await operate("invite"))
    await serve()
    assert "http" not in await operate("invite") + await operate("invite", "--json")
