"""`ratti-lab review`."""

import json

from ratti_lab.cli import main as lab
from support.games import blundered_game, position, record_at


def test_the_lab_prints_the_same_review(tmp_path, capsys):
    (tmp_path / "game.json").write_text(blundered_game().dumps(), encoding="utf-8-sig")
    assert lab(["review", str(tmp_path / "game.json")]) == 0
    said = capsys.readouterr().out
    assert "Rotating brought your empty slot in front of their Hammer." in said
    assert lab(["review", str(tmp_path / "game.json"), "--json"]) == 0
    wrong, right = json.loads(capsys.readouterr().out)["moves"]
    keys = ("seq", "seat", "action", "mark", "better")
    assert [wrong[key] for key in keys] == [0, 0, "rotate", "blunder", "play S3 0"] and wrong["why"] in said
    assert [right[key] for key in (*keys, "why")] == [1, 1, "rotate", None, None, None]


def test_the_lab_reviews_no_running_game(tmp_path, capsys):
    (tmp_path / "game.json").write_text(record_at(position()).dumps())
    assert lab(["review", str(tmp_path / "game.json")]) == 1 and "still running" in capsys.readouterr().err
