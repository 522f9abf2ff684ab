"""What a released `ratti-tui` stored opens today."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest

from ratti_engine import load_deck
from ratti_engine.deck_file import standard_deck
from ratti_engine.puzzles.puzzle import read_puzzles
from ratti_engine.record_file import read_record
from ratti_engine.session import Session
from ratti_lab.cli import main as lab
from ratti_tui.local.storage import SettingsFile
from ratti_values.settings import Settings
from support.released import RELEASED
from support.text_mode import run

HOME, LADDER_HOME = RELEASED / "ffecaeb/home", RELEASED / "0c49ddc/home"
POSITIONS = {
    f"{path.parent.relative_to(RELEASED)}/{name}": position
    for path in sorted(RELEASED.glob("*/home/positions.json"))
    for name, position in json.loads(path.read_text()).items()
}


@pytest.mark.parametrize("name", POSITIONS)
def test_a_stored_game_reaches_the_same_position(name):
    position = Session(read_record(RELEASED / name)).match.game.position()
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
    assert re.search("Peschi|pesca una", run(f"continua {choice}\npesca\n")) and entries() > before


def test_a_game_with_a_take_back_is_played_on_and_adds_to_the_stored_progress():
    data = Path(shutil.copytree(LADDER_HOME / "data", os.environ["XDG_DATA_HOME"]), "ratti")
    before = json.loads((data / "progress.json").read_text())
    [save] = data.glob("saves/*.json")
    entries = read_record(save).entries
    assert "resigned" in run("continue 1\ndraw\nresign\nyes\n")
    assert read_record(data / "records" / save.name).entries[: len(entries)] == entries
    after = json.loads((data / "progress.json").read_text())
    assert after["ladder"].pop("3")["losses"] == 1
    assert all(after[key] == value for key, value in before.items() if key != "version")


def test_a_mined_puzzle_is_played_and_mining_goes_on(tmp_path):
    file = shutil.copy(LADDER_HOME / "puzzles.json", tmp_path / "puzzles.json")
    [puzzle] = read_puzzles(file).puzzles
    assert "Type: play W3 5" in run("solution\n", "puzzle", file)
    assert lab(["mine", "--output", str(file), "--games", "7", "--jobs", "1"]) == 0
    mined = read_puzzles(file)
    assert mined.games == 7 and puzzle.id in [each.id for each in mined.puzzles]
