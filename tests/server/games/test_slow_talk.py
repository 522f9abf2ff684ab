"""What is said in a slow game reaches an opponent who is away."""

import pytest

from support.clients import both_move, delete_account, slow_game
from support.games import eventually
from support.hubs import pass_days
from support.marks import sqlite_only
from support.postgres import sql


async def bruno_is_away(serve, database):
    """The door, the game's id, and ada at its table."""
    door = await serve(free_chat=True, limits={"remarks_per_minute": 100})
    both = await slow_game(await door.program("ada"), await door.program("bruno"))
    await both_move(*both)
    door.close()
    await eventually(lambda: not sql(database, "SELECT id FROM visitors"))
    ada = await door.lines("ada", f"text game {both[0].state['game']}")
    await ada.sees("against")
    return door, both[0].state["game"], ada


async def write(person, text):
    await person.type(f"talk 8\n{text}", "ada: ")


@pytest.mark.parametrize("frontend", ["lines", "screen"])
async def test_talk_waits_at_the_table_through_a_day_and_a_restart(serve, database, frontend):
    door, game, ada = await bruno_is_away(serve, database)
    await ada.type("talk 2", "ada: Good luck")
    await write(ada, "[b]back on Monday")
    await door.stop()
    pass_days(database, 1)
    door = await serve(free_chat=True)
    sql(database, "INSERT INTO remarks VALUES (0, 'lobby', 'x', 'x', 'hello', FALSE, 0, NULL)")
    await eventually(lambda: not sql(database, "SELECT * FROM remarks WHERE room = 'lobby'"))  # tidying has run
    bruno = await getattr(door, frontend)("bruno", f"game {game}")
    await bruno.sees(r"(?s)ada: Good luck.*ada: \[b\]back on Monday")


@sqlite_only
async def test_last_words_come_as_news_and_only_the_latest_are_kept(serve, database):
    door, _, ada = await bruno_is_away(serve, database)
    for number in range(12):
        await write(ada, f"word {number}")
    await ada.type("resign yes", "Type rematch")
    await ada.type("talk 2", "ada: Good luck")
    assert len(sql(database, "SELECT * FROM remarks")) == 10
    told = (await door.run("text --lang it", "bruno"))[1]
    assert "ada, nella vostra partita: word 11" in told and "partita: Buona fortuna" in told and "word 9" not in told


@sqlite_only
async def test_nothing_comes_from_a_blocked_opponent(serve, database):
    door, _, ada = await bruno_is_away(serve, database)
    sql(database, "INSERT INTO blocks SELECT b.id, a.id FROM accounts a, accounts b WHERE a.name < b.name")
    await ada.type("talk 2", "ada: Good luck")
    bruno = await door.lines("bruno")
    await bruno.type("mine 1", "Turn 3")
    await bruno.type("talk 1", "bruno: ")
    assert "Good luck!" not in bruno.text.replace("2: Good luck!", "")


@sqlite_only
async def test_a_deleted_accounts_words_go_with_it(serve, database):
    door, _, ada = await bruno_is_away(serve, database)
    await write(ada, "my phone is 555")
    assert sql(database, "SELECT id FROM news WHERE text IS NOT NULL")
    await delete_account(door, "ada")
    assert "555" not in (await door.run("text", "bruno"))[1]
