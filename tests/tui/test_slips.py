"""Keys and clicks that were meant for the screen before."""

import asyncio

import pytest

from ratti_engine.signal import Signal
from ratti_tui.ports.dialogs import Option, unless
from ratti_tui.terminal.slips import SlipGuard
from support.games import eventually
from support.screens import running


@pytest.fixture
def slow_reader(monkeypatch):
    """The guard lasts until the function that this gives is called."""
    monkeypatch.setattr(SlipGuard, "SECONDS", 3600)
    return lambda: monkeypatch.setattr(SlipGuard, "SECONDS", 0)


async def taken_in(screen):
    await screen.settled()
    await eventually(lambda: screen.app.type_ahead.is_idle)


@pytest.mark.parametrize(("last_key", "answer"), [("enter", False), ("y", True)])
async def test_a_grave_question_ignores_early_input_and_starts_on_no(slow_reader, last_key, answer):
    answers = []

    async def flow(frontend):
        await frontend.menu("Account", options=[Option("Delete", 1)])
        answers.append(await frontend.confirm("Really?", [], "Yes, all of it", "No"))
        await frontend.rules()

    async with running(flow) as screen:
        await screen.sees("Delete")
        await screen.press("1", "y", "up")
        await screen.click("Yes, all")
        await screen.press("y")
        await taken_in(screen)
        assert not answers
        slow_reader()
        await screen.press(last_key)
        assert await eventually(lambda: answers) == [answer]


async def test_a_double_click_picks_nothing_in_the_menu_that_it_opens(slow_reader):
    answers = []

    async def flow(frontend):
        for title in ("Before", "After"):
            answers.append(await frontend.menu(title, options=[Option("Same place", 1), Option("Other", 2)]))
        await frontend.rules()

    async with running(flow) as screen:
        await screen.click("Same place")
        await screen.sees("After")
        await screen.click("Same place")
        await screen.click("Other")
        await screen.sees("Rules and keys")
    assert answers == [1, 2]


async def test_typing_into_a_field_that_has_been_taken_away_does_nothing(slow_reader):
    paired, answers = Signal(), []

    async def flow(frontend):
        await unless(paired, lambda: answers, frontend.ask("Talk", "Your message"))
        answers.append(await frontend.menu("Table", options=[Option("Draw", "d", "d"), Option("Rotate", "r", "r")]))
        await asyncio.Event().wait()

    async with running(flow) as screen:
        await screen.sees("Your message")
        answers.append("paired")
        paired.fire()
        await screen.sees("Draw")
        await screen.press("d", "enter")
        await screen.click("Rotate")
        await eventually(lambda: len(answers) == 2)
    assert answers == ["paired", "r"]
