"""Someone in a browser is given URLs that they can copy, and hears nothing of SSH."""

import base64
import re

import pytest

from ratti_tui.i18n import IN_BROWSER, translator
from ratti_tui.words.guests import account_lines
from support.games import eventually
from support.marks import sqlite_only
from support.messages import source_messages
from support.qr import URL

OF_SSH = re.compile(r"\bssh|\bterminal", re.IGNORECASE)
ONLY_BY_SSH = (  # how each of the texts starts that no browser is sent
    "Your SSH key is too weak",
    "{rival} has a different SSH key",
    "There is no terminal",
    "For an account, you need an SSH key",
    "An invitation needs an SSH key",
)


@pytest.mark.parametrize("language", ["en", "it"])
def test_no_text_that_both_doors_share_speaks_of_ssh_in_a_browser(language):
    messages = source_messages()
    assert set(IN_BROWSER) <= set(messages)
    _ = translator(language, in_browser=True)
    left_out = account_lines(_, "ssh host")[0], "host NAME@host"  # by the guest's flow, as a test below shows
    texts = [text for text in messages if OF_SSH.search(text) and not text.startswith(ONLY_BY_SSH)]
    told = [_(text, name="ada", ssh="host", host="host") for text in texts]
    assert len(told) > 4
    assert not [text for text in told if OF_SSH.search(text) and text not in left_out]


async def copies(tab, url):
    code = b"\x1b]52;c;" + base64.b64encode(url.encode()) + b"\a"
    await eventually(lambda: code in tab.raw, describe=lambda: tab.text)


@sqlite_only
async def test_a_host_in_a_browser_can_copy_both_addresses_of_a_tournament(serve):
    door = await serve(web=True, web_url=URL)
    ada = await door.web.screen("ada")
    await ada.answer("Play a person", "h")
    await ada.click("Host a tournament")
    await ada.answer("Open the tournament", "enter")
    code = (await ada.sees(rf"To enter: {URL}/tournament/(\w+)"))[1]
    for label, command in (("Copy the address", "tournament"), ("Copy the wall's address", "watch")):
        await ada.answer("Standings in full", "h")
        await ada.click(label)
        await copies(ada, f"{URL}/{command}/{code}")
    assert b"ssh" not in ada.raw


@sqlite_only
async def test_a_private_table_can_be_copied_even_without_a_qr_code(serve):
    ada = await (await serve(web=True, web_url="http://localhost:8080")).web.screen("ada")
    await ada.answer("Play a person", "n")
    await ada.answer("Open the table", "enter")
    url = (await ada.sees(r"http://localhost:8080/join/\w+"))[0]
    await ada.click("Copy the address")
    await copies(ada, url)
    assert b"ssh" not in ada.raw


@sqlite_only
async def test_a_guest_in_a_browser_is_not_sent_for_an_ssh_key(serve):
    door = await serve(web=True, web_url=URL)
    on_ssh = await door.lines("guest")
    code = (await on_ssh.sees(r"text resume (\w+)\s"))[1]
    await on_ssh.type("bot\n1", "Turn 1")
    guest = await door.web.lines("phone", f"text resume {code}")
    await guest.sees("Turn ")
    await guest.type("leave\n1", "in the lobby")
    await guest.type("days", "Slow games need an account")
    await guest.type("name\nada", "For this visit you are")
    await guest.type("help", "leaderboard")
    assert "ssh-keygen" not in guest.text


@sqlite_only
async def test_a_wall_names_ssh_on_a_television_but_not_on_a_phone_or_in_text(serve):
    web = (await serve(web=True, web_url=URL)).web
    await (await web.screen("tv", "watch")).sees(f"(?s)Play now: ssh.*{URL}")
    for own in (await web.phone("ada", "watch"), await web.lines("bruno", "text watch")):
        await own.sees(f"(Play now|To play): {URL}")
        assert "ssh" not in own.text


@sqlite_only
async def test_the_address_that_links_another_browser_can_be_copied(serve):
    ada = await (await serve(web=True, web_url=URL)).web.screen("ada")
    await ada.answer("Play a person", "a")
    await ada.click("Get a code")
    url = (await ada.sees(rf"{URL}/invite/\w+"))[0]
    await ada.click("Copy the address")
    await copies(ada, url)
