"""Fails when an upgrade of Textual moves a private part that we lean on."""

import asyncio
import gc
import inspect
import sys
import weakref

import pytest
from textual.app import App
from textual.css.stylesheet import Stylesheet

from ratti_server.metering.cpu_time import measured_task
from ratti_server.terminals.screen import ServedApp
from ratti_server.terminals.textual_internals import SharedProcessApp, SharedStylesheet
from ratti_tui.terminal.keyboard import Token
from ratti_tui.terminal.parser import EventParser
from support.games import eventually
from support.marks import sqlite_only


@pytest.mark.parametrize(("ours", "theirs"), [(SharedProcessApp, App), (SharedStylesheet, Stylesheet)])
def test_every_private_method_that_we_override_exists(ours, theirs):
    overridden = [name for name, value in vars(ours).items() if name[0] == "_" and inspect.isfunction(value)]
    assert overridden and all(callable(getattr(theirs, name, None)) for name in overridden)


def test_every_private_attribute_that_we_set_exists():
    assert {"_disable_tooltips", "_capture_stdout", "_capture_stderr", "_driver"} <= set(vars(App()))


def test_the_parser_reads_keys_and_clicks_and_survives_a_huge_key_code():
    keys = [event.key for text in ("d", "\r", "\x1b[A", "\x1b") for event in EventParser().parse(Token(text))]
    assert keys == ["d", "enter", "up", "escape"]
    assert [(event.x, event.y) for event in EventParser().parse(Token("\x1b[<0;3;4M"))] == [(2, 3)]
    assert EventParser().parse(Token("\x1b[9999999u")) == []


@sqlite_only
async def test_a_served_app_leaves_the_process_as_it_found_it_and_is_freed(door):
    output = sys.stdout
    ada = await door.screen("ada")
    await ada.answer("Lobby", "j", "x")
    await ada.answer("The code, or the whole line", "escape")
    await ada.loses("The code, or the whole line")
    await ada.answer("Play a bot", "b1")
    await ada.sees("your move")
    assert sys.stdout is output and asyncio.get_running_loop().get_task_factory() is measured_task
    [app] = [weakref.ref(each) for each in gc.get_objects() if type(each) is ServedApp and each.is_running]
    ada.vanish()
    await eventually(lambda: gc.collect() >= 0 and app() is None)
