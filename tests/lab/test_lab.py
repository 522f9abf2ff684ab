import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from ratti_engine import InvalidData
from ratti_engine.bots.network import Network
from ratti_engine.deck_file import parse_deck, standard_deck
from ratti_lab import statistics, training
from ratti_lab.cli import main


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
