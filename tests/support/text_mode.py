"""Runs `ratti-tui` in text mode: with its input piped, or as if a person typed it."""

import subprocess
import sys
from contextlib import suppress

from ratti_tui.local.home import Home
from ratti_tui.local.storage import SettingsFile
from ratti_tui.ports.dialogs import Leave
from ratti_tui.settings import Preferences
from ratti_tui.text.console import Console
from ratti_tui.text.frontend import TextFrontend
from support.screens import dealer


def run(typed, *arguments, status=0):
    """Returns all that it printed, having checked its exit status."""
    done = subprocess.run(
        [sys.executable, "-m", "ratti_tui", *map(str, arguments)],
        input=typed if isinstance(typed, bytes) else typed.encode(),
        capture_output=True,
        timeout=60,
    )
    output = (done.stdout + done.stderr).decode()
    assert done.returncode == status and "Traceback" not in output and "\x1b" not in output, output
    return output


async def typing_at_home(typed):
    """Returns all that the main menu, and whatever it leads to, says to a person at a terminal."""
    said, settings_file = [], SettingsFile()
    console = Console(said.append, interactive=True)
    console.feed(typed.encode())
    console.end()
    frontend = TextFrontend(console, Preferences(settings_file.load(), save=settings_file.save))
    with suppress(Leave):
        await Home(frontend, dealer(frontend), settings_file).run()
    return "".join(said)
