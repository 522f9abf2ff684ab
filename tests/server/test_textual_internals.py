"""Fails when an upgrade of Textual moves a private part that the server leans on."""

import asyncio
import inspect
import sys

import textual.app
import textual.screen
from textual.app import App

from ratti_server.cpu_time import measured_task
from ratti_server.ssh import textual_internals
from ratti_server.ssh.textual_internals import InputParser, SharedProcessApp
from support.marks import sqlite_only


def test_every_private_method_that_we_override_exists():
    overridden = [
        name for name, value in vars(SharedProcessApp).items() if name[0] == "_" and inspect.isfunction(value)
    ]
    assert overridden and all(callable(getattr(App, name, None)) for name in overridden if not name.startswith("__"))


def test_the_replaced_parts_are_still_the_ones_in_use():
    textual_internals.prepare_process()
    assert "redirect_stdout(" in inspect.getsource(textual.app) and hasattr(App().stylesheet, "_parse_cache")
    assert "self._compositor_refresh()" in inspect.getsource(textual.screen)
    assert {"_disable_tooltips", "_disable_notifications", "_running"} <= set(vars(App()))


def test_the_parser_reads_keys_and_clicks_and_survives_a_huge_key_code():
    textual_internals.prepare_process()
    parser = InputParser()
    assert [event.key for token in ("d", "\r", "\x1b[A", "\x1b") for event in parser.parse(token)] == [
        "d",
        "enter",
        "up",
        "escape",
    ]
    assert [(event.x, event.y) for event in parser.parse("\x1b[<0;3;4M")] == [(2, 3)]
    assert parser.parse("\x1b[9999999u") == []


@sqlite_only
async def test_a_served_app_leaves_the_process_as_it_found_it(door):
    output = sys.stdout
    await (await door.screen("ada")).sees("Lobby")
    assert sys.stdout is output and asyncio.get_running_loop().get_task_factory() is measured_task
