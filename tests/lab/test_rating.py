import json
import random
import re
from pathlib import Path

import pytest

from ratti_lab.cli import main
from ratti_lab.placing import WINS_OVER_THE_RUNG_BELOW, Placing, chance_to_win
from ratti_lab.rating import MOST_GAMES, rating_text


def placed(place, source):
    """Rates a bot whose true place is known, with dice for games. Like a real one, it finds some rungs easier."""
    seeming = {rung: source.gauss(place, 0.3) for rung in range(1, 9)}
    placing = Placing()
    while placing.games.total() < MOST_GAMES and not placing.is_settled():
        for rung in placing.next_rungs() * 2:
            placing.note(rung, won=source.random() < chance_to_win(seeming[rung], rung))
    return placing


def test_the_rungs_are_as_far_apart_as_the_docs_measured():
    page = (Path(__file__).parents[2] / "docs/bots.md").read_text()
    rows = re.findall(r"^\| `(\d)` against `(\d)` \| [\d,]+ \| ([\d.]+)%", page, re.MULTILINE)
    assert len(rows) == len(WINS_OVER_THE_RUNG_BELOW)
    for above, below, wins in rows:
        assert chance_to_win(int(above), int(below)) == pytest.approx(float(wins) / 100)


@pytest.mark.thorough
def test_the_interval_holds_the_true_place_and_takes_few_games():
    source = random.Random(1)
    runs = [(place, placed(place, source)) for place in (source.uniform(0.5, 8.5) for _ in range(200))]
    intervals = [(place, placing.place()) for place, placing in runs]
    assert sum(interval.low <= place <= interval.high for place, interval in intervals) >= 184
    assert sum(interval.high - interval.low for _, interval in intervals) / len(runs) < 1.5
    assert sum(placing.games.total() for _, placing in runs) / len(runs) < 70
    assert not any(placing.games[8] for place, placing in runs if place < 6)


@pytest.mark.parametrize("place", [1, 7.5])
@pytest.mark.thorough
def test_the_interval_holds_near_the_ends_of_the_ladder_too(place):
    source = random.Random(1)
    intervals = [placed(place, source).place() for _ in range(100)]
    assert sum(interval.low <= place <= interval.high for interval in intervals) >= 88


def test_a_bot_that_is_off_the_ladder_is_soon_said_to_be():
    weak, strong = placed(-5, random.Random(1)), placed(14, random.Random(1))
    assert weak.place().high < 1 and weak.games.total() <= 32
    assert strong.place().low > 8 and strong.games.total() <= 40 and strong.games[8]


def test_a_tie_is_half_a_win():
    placing = Placing()
    for _ in range(50):
        placing.note(4, won=False, tied=True)
    assert placing.place().value == pytest.approx(4, abs=0.05)


@pytest.mark.parametrize(
    ("place", "words"),
    [
        ((3.4, 2.9, 3.9), "is probably between rung 3, Rufus, and rung 4, Bullone."),
        ((3.4, 2.9, 3.9), "its place is 3.4; the 95% interval is from 2.9 to 3.9."),
        ((0.85, 0.4, 1.4), "is probably about as strong as rung 1, Briciola."),
        ((0.5, 0, 1.1), "its place is 0.5; the 95% interval is from 0 or less to 1.1."),
        ((8.4, 7.9, 8.9), "is probably above rung 8"),
        ((9, 8.2, 9), "is above rung 8, Russel, the top of the ladder."),
    ],
)
def test_a_place_is_told_in_words(place, words):
    place = dict(zip(("value", "low", "high"), place, strict=True))
    assert words in rating_text(
        {"bot": "x", "games": 9, "place": place, "rungs": [], "faults": {"count": 0, "examples": []}}
    )


@pytest.mark.thorough
def test_a_rung_is_placed_near_itself(capsys):
    assert main(["rate", "4", "--json", "--jobs", "1"]) == 0
    place = json.loads(capsys.readouterr().out)["place"]
    assert 2.5 < place["low"] < place["high"] < 5.5
