"""What a released `ratti-tui` stored opens today."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ratti_engine import load_deck
from ratti_engine.deck_file import standard_deck
from ratti_engine.session import Session
from ratti_tui.local.storage import SettingsFile, read_record
from ratti_values.settings import Settings
from support.released import FOLDER

HOME = FOLDER / "home"
POSITIONS = json.loads((HOME / "positions.json").read_text())


@pytest.mark.parametrize("name", POSITIONS)
def test_a_stored_game_reaches_the_same_position(name):
    position = Session(read_record(HOME / name)).match.game.position()
    assert {key: position[key] for key in POSITIONS[name]} == POSITIONS[name]


def test_settings_and_a_deck_open_whole():
    expected = Settings(language="it", rat="zola", spin="ccw", bell=True)
    assert SettingsFile(HOME / "config/ratti/settings.json").load() == expected
    assert load_deck(HOME / "deck.toml") == standard_deck()


@pytest.mark.parametrize("choice", [1, 2])
def test_a_saved_game_is_played_on(choice):
    shutil.copytree(HOME / "config", os.environ["XDG_CONFIG_HOME"])
    data = shutil.copytree(HOME / "data", os.environ["XDG_DATA_HOME"])

    def entries():
        return sum(len(read_record(path).entries) for path in Path(data).glob("ratti/saves/*.json"))

    before = entries()
    typed = f"continua {choice}\npesca\n"
    done = subprocess.run([sys.executable, "-m", "ratti_tui"], input=typed, capture_output=True, text=True, check=True)
    assert "pesca" in done.stdout and entries() > before
