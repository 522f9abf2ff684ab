"""A page's socket, as a terminal."""

import asyncio
import json

import pytest

from ratti_server.terminals.page import Hello, Touch
from ratti_server.web.messages import read_message
from support.games import eventually
from support.marks import sqlite_only
from support.web import Tab

pytestmark = sqlite_only
MALFORMED = [
    "hello",
    "[]",
    "[" * 5000,
    '{"type": "dance"}',
    '{"type": "size", "columns": -1, "rows": 9}',
    '{"type": "size", "columns": true}',
    '{"type": "size", "columns": 1e999}',
    '{"type": "touch"}',
    '{"type": "touch", "serial": 1, "text": 7}',
    '{"type": "hello", "command": ["play"]}',
]


async def test_a_tab_gets_the_lobby_and_its_keys_and_its_size_reach_it(door):
    tab = await door.web.screen("ada")
    await tab.sees("Lobby")
    assert b"38;2;" in tab.raw and tab.socket.protocol.extensions  # true colour, compressed
    tab.tell("ping")
    await tab.told("pong")
    tab.resize(20, 5)
    await tab.sees("It is 20x5")
    await tab.press("q")
    await tab.exits()


async def test_a_visit_is_in_the_browsers_language(door):
    await (await door.web.screen("ada", language="it-IT,en;q=0.5")).sees("Sala")


async def test_what_our_page_would_never_send_ends_that_socket_with_a_reason(door):
    bystander = await door.web.screen("bruno")
    for first in (*MALFORMED, b"q", '{"type": "ping"}'):
        tab = Tab(await door.web.socket())
        await tab.socket.send(first)
        await tab.exits()
        assert (tab.latest("end")["code"], tab.latest("end")["again"]) == ("malformed", False), first
    for later in (MALFORMED[0], '{"type": "hello"}'):
        tab = await door.web.lines("ada")
        await tab.sees("in the lobby")
        await tab.socket.send(later)
        await tab.told("end", code="malformed")
    await eventually(lambda: door.ssh.gate.connections == len(door.hub.roster.visitors) == 1)
    assert not bystander.closed


def test_half_a_character_becomes_a_question_mark(database):
    assert read_message(json.dumps({"type": "touch", "serial": 3, "text": "a\ud83d"})) == Touch(3, "a?")
    assert read_message(json.dumps({"type": "hello", "name": "\ud83d", "touch": True})).hello == Hello(True, name="?")


async def test_a_stopping_server_tells_the_page_to_come_again_and_takes_no_more(door):
    tab, silent = await door.web.screen("ada"), Tab(await door.web.socket())
    await tab.sees("Lobby")
    lingering = await door.program("bruno")
    lingering.channel.get_connection()._transport.pause_reading()  # so the goodbye takes a while
    stopping = asyncio.ensure_future(door.stop())
    assert "Unfinished games are kept" in (await tab.told("end", code="stopping", again=True))["message"]
    with pytest.raises(ConnectionRefusedError):
        await door.web.socket()
    lingering.vanish()
    await stopping
    await silent.exits()
