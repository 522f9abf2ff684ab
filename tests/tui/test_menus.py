"""Menus in a dialog."""

from ratti_tui.ports.dialogs import Option
from support.screens import running


async def test_a_menu_numbers_its_keyless_entries_wherever_they_stand():
    options = [*(Option(key, key, key) for key in "abcdefghij"), Option("one", 1), Option("two", 2)]
    async with running(lambda frontend: frontend.menu("Menu", options=options)) as screen:
        await screen.sees("(?s)1  one.*2  two")
