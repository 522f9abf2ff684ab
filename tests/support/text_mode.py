"""Runs `ratti-tui` with its input piped, which puts it in text mode."""

import subprocess
import sys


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
