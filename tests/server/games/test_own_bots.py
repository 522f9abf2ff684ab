"""A server never loads an own bot."""

from support.clients import refusal
from support.marks import sqlite_only


@sqlite_only
async def test_an_own_bot_is_refused_as_a_level_and_not_loaded(door, tmp_path, monkeypatch):
    mark = tmp_path / "mark"
    (tmp_path / "marking.py").write_text(f"open({str(mark)!r}, 'w').close()")
    monkeypatch.chdir(tmp_path)
    program = await door.program("ada")
    for name in ("marking.py:Bot", "marking:Bot", "marking.py"):
        status, text = await door.run(f"bot {name}")
        assert status == 2 and "The bot's level is one of" in text
        assert await refusal(program, "play", bot=name) == "bad_request"
    assert not mark.exists()
