import json
import random
import re
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
import pytest

from ratti_engine import InvalidData
from ratti_engine.bots.network import Network
from ratti_engine.deck_file import parse_deck, standard_deck
from ratti_engine.simulation import statistics
from ratti_lab import training
from ratti_lab.cli import main
from ratti_lab.mining import puzzle_at
from ratti_lab.pool import worker_pool
from support.games import position, robot


def printed(capsys, *arguments):
    assert main([str(argument) for argument in arguments]) == 0
    return capsys.readouterr().out


def test_a_seed_gives_one_result_on_any_number_of_cores(capsys):
    one, two, other = (
        json.loads(printed(capsys, "match", "easy", "easy", "--games", 60, "--json", "--jobs", jobs, "--seed", seed))
        for jobs, seed in ((1, 1), (2, 1), (2, 3))
    )
    assert one == two != other
    assert sum(bot["wins"] for bot in one["bots"]) + one["ties"] == 60


def test_from_both_seats_a_bot_without_chance_splits_every_deal_with_itself(capsys):
    report = json.loads(
        printed(capsys, "match", "normal", "normal", "--both-seats", "--games", 60, "--json", "--jobs", 1)
    )
    first, second = report["bots"]
    assert report["games"] == 60 and first == second
    assert 0.45 < first["win_rate"]["low"] < 0.5 < first["win_rate"]["high"] < 0.55  # unpaired, it is 0.38 to 0.62
    with pytest.raises(SystemExit):
        main(["match", "easy", "easy", "--both-seats", "--games", "7"])
    assert "must be even" in capsys.readouterr().err


@pytest.mark.parametrize("chances", [(0.5, 0, 0.5), (0.1, 0.8, 0.1), (0.04, 0.32, 0.64), (0, 0.1, 0.9)])
def test_a_paired_interval_holds_the_true_share_however_the_pairs_hang_together(chances):
    source, truth = random.Random(1), chances[1] / 2 + chances[2]
    estimates = [statistics.paired_share(source.choices(range(3), chances, k=50)) for _ in range(1000)]
    assert 925 <= sum(estimate.low <= truth <= estimate.high for estimate in estimates) <= 995


def test_two_decks_are_compared_side_by_side(capsys, tmp_path):
    (tmp_path / "forks.toml").write_text('cards = [{kind = "weapon", icons = 1, copies = 30}]')
    arguments = "simulate", "--bot", "easy", "--games", 30, "--deck", "standard", "--deck", tmp_path / "forks.toml"
    standard, forks = json.loads(printed(capsys, *arguments, "--json"))["decks"]
    assert forks["blocked_attacks"]["value"] == 0 < standard["blocked_attacks"]["low"]
    assert sum(forks["turns_histogram"].values()) == 30
    text = printed(capsys, *arguments)
    assert text.splitlines()[0].split()[-2:] == ["standard", "forks"] and "####" in text


def test_the_printed_deck_is_the_standard_one(capsys):
    assert parse_deck(printed(capsys, "deck")) == standard_deck()


def test_a_bad_option_gets_one_line(capsys):
    with pytest.raises(SystemExit):
        main(["simulate", "--deck", "missing.toml"])
    assert capsys.readouterr().err.splitlines() == [
        "ratti-lab simulate: argument --deck: missing.toml: The file cannot be read: No such file or directory."
    ]


def test_intervals_match_textbook_values():
    wilson = statistics.share(80, 100)
    assert (round(wilson.low, 4), round(wilson.high, 4)) == (0.7112, 0.8666)
    assert statistics.median(range(1, 101)) == statistics.Estimate(50.5, 40, 61)


def test_training_repeats_from_a_seed_across_an_interruption(tmp_path, monkeypatch):
    for name, value in {"BATCH_GAMES": 2, "ROUND_GAMES": 8, "CHECKPOINT_ROUNDS": 1, "REPORT_GAMES": 2}.items():
        monkeypatch.setattr(training, name, value)

    def interrupt(done, wins):
        raise KeyboardInterrupt

    with ThreadPoolExecutor(1) as pool:
        training.train(pool, 5, 16, tmp_path / "whole.npz", lambda done, wins: None)
        with pytest.raises(KeyboardInterrupt):
            training.train(pool, 5, 16, tmp_path / "resumed.npz", interrupt)
        with pytest.raises(InvalidData, match="--seed 5"):
            training.train(pool, 6, 16, tmp_path / "resumed.npz", interrupt)
        training.train(pool, 5, 16, tmp_path / "resumed.npz", lambda done, wins: None)
    whole, resumed = (Network.load(tmp_path / f"{name}.npz").parameters for name in ("whole", "resumed"))
    assert all(map(np.array_equal, whole, resumed))
    assert not np.array_equal(whole[0], training.Learner.fresh(5).network.parameters[0])


def test_mining_goes_on_where_it_stopped_and_gives_the_shipped_puzzles(capsys, tmp_path):
    output = tmp_path / "found.json"
    printed(capsys, "mine", "--games", 3, "--jobs", 1, "--output", output)
    assert "from 10 games" in printed(capsys, "mine", "--games", 10, "--jobs", 2, "--output", output)
    found, shipped = (json.loads(printed(capsys, "puzzles", *file, "--json")) for file in ([output], []))
    assert found and found == shipped[: len(found)]
    assert list(found[0]) == ["id", "position", "turns", "solution", "themes", "difficulty"]
    kept = output.read_text()
    assert main(["mine", "--seed", "2", "--output", str(output)]) == 1
    assert "another deck or seed" in capsys.readouterr().err and output.read_text() == kept


@pytest.mark.parametrize(
    ("mine", "theirs", "themes"),
    [
        (robot("W2"), robot(life=1), ["direct"]),
        (robot("W1", s5="W1"), robot(life=1, s0="S1"), ["stacking"]),
        (robot("C", s2="W3"), robot(life=1, s0="S2"), ["cheese"]),
        (robot(s5="W1", s4="W1"), robot(life=1, s0="S1"), ["shield breaker"]),
        (robot(s4="W3"), robot(life=1), ["quiet move"]),
    ],
)
def test_themes_come_from_the_solution(mine, theirs, themes):
    assert list(puzzle_at(position(mine, theirs, "W1 W1 W1 W1")).themes) == themes


def test_a_terminal_gets_a_progress_bar(monkeypatch, capsys):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    assert main(["match", "easy", "easy", "--games", "20", "--jobs", "1"]) == 0
    assert re.search(r"20/20.* games, .*\d:\d\d.* left", capsys.readouterr().err)


@pytest.mark.parametrize(("platform", "jobs", "workers"), [("win32", 256, 61), ("win32", 4, 4), ("linux", 256, 256)])
def test_a_pool_is_no_larger_than_windows_allows(monkeypatch, platform, jobs, workers):
    ProcessPoolExecutor(1).shutdown()  # loads the modules that choose their code by the platform
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(sys, "platform", platform)
        with worker_pool(jobs) as pool:
            size = pool._max_workers
    assert size == workers
