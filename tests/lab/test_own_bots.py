import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from ratti_engine.events import Reason
from ratti_engine.record_file import read_record
from ratti_engine.session import Session
from ratti_lab.cli import main
from ratti_lab.faults import MOST_SHOWN

PAGE = Path(__file__).parents[2] / "docs" / "bots.md"
BOTS = """
import os, random
from ratti_engine.bots import create_bot

os.write(1, b"loading")

def Chatty(seed):
    print("made")
    os.write(1, b"below Python")
    return create_bot("easy", seed)

class Shaky:
    def __init__(self, seed):
        self.seed, self.bot = seed, create_bot("normal")
    def choose(self, view):
        if self.seed % 2 and view.discard:
            raise KeyError(self.seed)
        return self.bot.choose(view)

class Plain:
    def __init__(self, seed):
        self.seed = seed

class Cheat(Plain):
    def choose(self, view):
        return f"play W9 {self.seed % 6}"

def Unseeded(seed):
    return create_bot("easy", random.getrandbits(32))

class Dying(Plain):
    def choose(self, view):
        os._exit(1)

class Endless(Plain):
    def choose(self, view):
        print("thinking")
        while True:
            pass
"""


@pytest.fixture
def lab(capfd, tmp_path, monkeypatch):
    """Runs the lab in a folder that has `BOTS`, and returns what it printed."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bots.py").write_text(BOTS)

    def run(line, status=0):
        assert main([*line.split(), *([] if "--jobs" in line else ["--jobs", "1"])]) == status
        return capfd.readouterr()

    return run


def repeated_as_the_docs_say(fault, folder):
    """Runs the example for repeating a fault on one of Shaky's, and returns its errors."""
    example = re.search(r"(?s)To repeat a fault.*?```python\n(.*?)```", PAGE.read_text(encoding="utf-8"))[1]
    (folder / "view.json").write_text(json.dumps(fault["view"]))
    (folder / "bot.py").write_text("from bots import Shaky as MyBot")
    (folder / "again.py").write_text(re.sub(r"seed=\d+", f"seed={fault['bot_seed']}", example))
    return subprocess.run([sys.executable, "again.py"], cwd=folder, capture_output=True, text=True).stderr


def test_an_own_bot_plays_as_its_level_does_and_its_prints_stay_out_of_the_report(lab):
    own, level = (lab(f"match {bot} normal --games 20 --json") for bot in ("bots.py:Chatty", "easy"))
    assert json.loads(own.out) == json.loads(level.out.replace("easy", "bots.py:Chatty"))
    assert own.err.count("made") == own.err.count("below Python") == 20


def test_a_bot_that_raises_loses_that_game_and_the_report_reproduces_it(lab, tmp_path):
    name = f"{tmp_path}/bots.py:Shaky"
    report = json.loads(lab(f"match easy {name} --games 20 --seed 7 --json").out)
    easy, shaky = report["bots"]
    (fault,) = report["faults"]["examples"]
    assert easy["faults"] == 0 < shaky["faults"] == fault["count"] == report["faults"]["count"] <= easy["wins"] < 20
    assert (fault["bot"], fault["seed"]) == (name, 7) and "raise KeyError(self.seed)" in fault["traceback"]
    assert f"KeyError: {fault['bot_seed']}" in repeated_as_the_docs_say(fault, tmp_path)
    text = lab(f"match easy {name} --games {fault['game']} --seed 7").out
    assert f"made a fault in game {fault['game']} of --seed 7" in text and fault["traceback"] in text
    assert json.dumps(fault["view"]) in text and f"bot's seed: {fault['bot_seed']}" in text
    assert text.splitlines()[2].index("wins") == text.splitlines()[4].index("wins") < 10


@pytest.mark.thorough
def test_hundreds_of_faults_make_a_short_report(lab):
    text = lab("match bots.py:Cheat easy --games 300").out
    assert "300 lost by a fault" in text and "Faults of other kinds" in text
    assert text.count("not a legal move") == text.count("\nlegal moves: draw") == MOST_SHOWN


@pytest.mark.thorough
def test_a_simulation_leaves_out_games_with_a_fault(lab):
    (deck,) = json.loads(lab("simulate --bot bots.py:Shaky --games 20 --json").out)["decks"]
    assert 0 < deck["games"] == sum(deck["turns_histogram"].values()) == 20 - deck["faults"]["count"] < 20
    out, err = lab("simulate --bot bots.py:Cheat --games 2 --json", status=1)
    assert not out and "there are no figures" in err and "not a legal move" in err


@pytest.mark.thorough
def test_lost_games_are_kept_as_records_and_no_file_is_overwritten(lab, tmp_path):
    line = "match bots.py:Shaky hard --games 10 --keep-lost lost --json"
    (tmp_path / "lost").mkdir()
    others = [tmp_path / f"lost/seed-1-game-{number}.json" for number in range(1, 11)]
    for path in others:
        path.write_text("mine")
    shaky, hard = json.loads(lab(line).out)["bots"]
    lab(line)
    assert {path.read_text() for path in others} == {"mine"}
    records = {path: read_record(path) for path in (tmp_path / "lost").iterdir() if path not in others}
    games = {path: Session(record).match.game for path, record in records.items()}
    assert [records[path].setup.players[game.winner].name for path, game in games.items()] == ["hard"] * hard["wins"]
    resigned = [path for path, game in games.items() if game.reason is Reason.RESIGNED]
    assert 0 < len(resigned) == shaky["faults"] < len(games)
    assert main(["review", str(resigned[0])]) == 0


def test_a_fault_on_the_first_move_is_a_loss_in_the_kept_record_too(lab, tmp_path):
    lab("match bots.py:Cheat easy --games 2 --keep-lost lost")
    paths = sorted((tmp_path / "lost").iterdir())
    assert [Session(read_record(path)).match.game.winner for path in paths] == [1, 0]
    assert [json.loads(path.read_text())["version"] for path in paths] == [3, 3]
    assert main(["review", str(paths[0])]) == 0


def test_a_kept_game_replays_through_its_reshuffles(lab, tmp_path):
    (tmp_path / "a.toml").write_text('cards = [{kind="weapon", icons=1, copies=6}, {kind="shield", icons=1, copies=6}]')
    lab("match easy easy --games 10 --deck a.toml --keep-lost lost")
    records = [read_record(path) for path in (tmp_path / "lost").iterdir()]
    assert any(entry.pile for record in records for entry in record.entries)
    assert all(Session(record).match.game.is_over for record in records)


def test_a_file_in_place_of_the_folder_is_refused(lab):
    assert "bots.py: it is not a folder" in lab("match easy easy --keep-lost bots.py", status=1).err


@pytest.mark.thorough
def test_a_rating_is_the_same_on_any_number_of_cores_even_for_a_bot_that_ignores_its_seed(lab):
    one, two = (json.loads(lab(f"rate bots.py:Unseeded --games 24 --json --jobs {jobs}").out) for jobs in (1, 2))
    assert one == two and one["place"]["high"] < 5 and one["games"] == sum(row["games"] for row in one["rungs"])
    assert any(row["wins"] for row in one["rungs"])


def test_a_rating_counts_a_fault_as_a_lost_game(lab):
    text = lab("rate bots.py:Cheat --games 21").out
    assert "is below rung 1, Briciola" in text and "after 21 games" in text and "It lost 21 of them by a fault" in text


def test_a_worker_that_dies_gets_one_line(lab):
    out, err = lab("match bots.py:Dying easy --games 2", status=1)
    assert not out and "ratti-lab: A worker process died" in err and err.count("\n") == 1


@pytest.mark.thorough
def test_ctrl_c_ends_a_run_with_a_bot_that_never_answers(lab):
    start = "from ratti_lab.cli import main; raise SystemExit(main())"
    command = [sys.executable, "-c", start, "match", "bots.py:Endless", "easy", "--jobs", "1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as process:
        try:
            assert process.stderr.readline().endswith("thinking\n")
            os.killpg(process.pid, signal.SIGINT)
            assert process.wait(60) == 130 and not process.stderr.read()
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
