"""The three commands, on machines unlike ours."""

import os
import subprocess
import sys
from importlib.metadata import version

import pytest

MODULES = {"ratti-tui": "ratti_tui", "ratti-server": "ratti_server", "ratti-lab": "ratti_lab"}
HOMELESS = """
import os, pwd
for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "USER", "LOGNAME"):
    os.environ.pop(name, None)
def unknown(uid):
    raise KeyError(uid)
pwd.getpwuid = unknown
"""


def command(program, *arguments, before=""):
    script = f"import sys\n{before}\nfrom {MODULES[program]}.cli import main\nsys.exit(main())"
    return [sys.executable, "-c", script, *map(str, arguments)]


def run(*arguments, before="", typed="", **environment):
    done = subprocess.run(
        command(*arguments, before=before), input=typed, capture_output=True, text=True, env=os.environ | environment
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize("program", MODULES)
def test_version(program):
    assert run(program, "--version") == (0, f"{program} {version('ratti')}\n", "")


def test_a_name_that_the_locale_cannot_write_does_not_lose_the_result(tmp_path):
    (tmp_path / "deck.toml").write_text('name = "Łódź"\ncards = [{kind = "weapon", icons = 1, copies = 20}]', "utf-8")
    arguments = "simulate", "--deck", tmp_path / "deck.toml", "--bot", "easy", "--games", 2, "--jobs", 1
    status, output, _ = run("ratti-lab", *arguments, PYTHONIOENCODING="ascii")
    assert status == 0 and "??d?" in output


def test_a_reader_that_stops_reading_gets_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    assert subprocess.run(command("ratti-lab", "deck"), stdout=writing, stderr=subprocess.PIPE).stderr == b""
    os.close(writing)


@pytest.mark.parametrize("arguments", [[], ["players"]])
def test_the_server_says_in_one_line_that_it_needs_unix(arguments):
    status, _, complaint = run("ratti-server", *arguments, before="sys.modules['resource'] = None")
    assert status == 1 and "needs a Unix system" in complaint and len(complaint.splitlines()) == 1


def test_without_a_home_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "give --data-dir" in run("ratti-server", before=HOMELESS)[2]
    assert "cannot be saved" in run("ratti-tui", "--bot", "easy", before=HOMELESS, typed="draw\n")[1]
    assert not list(tmp_path.iterdir())
    serving = command("ratti-server", "--data-dir", tmp_path, "--port", 0, before=HOMELESS)
    with subprocess.Popen(serving, stdout=subprocess.PIPE, text=True) as server:
        first_line = server.stdout.readline()
        server.terminate()
    assert first_line.startswith("Listening")
