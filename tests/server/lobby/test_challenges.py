"""Challenges that outlive the connection that made them."""

import re

import pytest

from ratti_server.club.people import news
from support.clients import both_move, refusal, slow_game
from support.games import eventually
from support.hubs import pass_days
from support.marks import sqlite_only
from support.postgres import sql


async def challenge(door, user, arguments):
    status, text = await door.run(f"challenge {arguments}", user)
    assert status == 0, text
    return re.search(r"(?s)^Code: (\w{8})\n.*\nssh -t .* join \1\n", text)[1]


async def test_a_challenge_to_someone_away_lasts_through_a_restart(serve):
    door = await serve()
    await door.run("text", "Mario Rossi")
    code = await challenge(door, "ada", "mario rossi --days 7 --rated")
    await door.stop()
    door = await serve()
    for name in ("ada", "Mario Rossi"):
        [listed] = (await door.json("mine", name))["challenges"]
        assert (listed["code"], listed["from"], listed["to"], listed["rated"]) == (code, "ada", "Mario Rossi", True)
    assert await refusal(await door.program("nosy"), "accept", code=code) == "unknown_code"
    mario = await door.screen("Mario Rossi")
    await mario.answer("(?s)ada has challenged you to a slow game.*Answer 1 challenge", "enter")
    await mario.answer("7 days a move, rated", "y")
    await mario.sees("Turn 1")
    assert "Mario Rossi has accepted your challenge" in (await door.run("text", "ada"))[1]
    assert (await door.json("mine", "ada"))["challenges"] == []


@pytest.mark.parametrize("answer", ["accept", "decline"])
async def test_programs_hear_of_challenges_and_of_their_answers(door, answer):
    ada, bruno = await door.program("ada"), await door.program("bruno")
    ada.request("challenge", to="BRUNO", days=3)
    made = await ada.next("challenge")
    assert made == await bruno.next("challenge") == await (await door.program("bruno")).next("challenge")
    assert (made["from"], made["to"], made["days"], made["rated"]) == ("ada", "bruno", 3, False)
    bruno.request(answer, code=made["code"])
    if answer == "accept":
        assert (await ada.next("accepted"))["game"] == (await bruno.next("state"))["game"]
    else:
        assert await ada.next("declined") == await bruno.next("declined") == {"type": "declined", "code": made["code"]}
    assert ada.state is None and await refusal(bruno, "accept", code=made["code"]) == "unknown_code"


async def test_only_its_host_withdraws_a_challenge_and_then_it_is_no_news(door):
    bruno = await door.program("bruno")
    code = await challenge(door, "ada", "bruno --days 1")
    assert await refusal(bruno, "withdraw", code=code) == "unknown_code"
    (ada := await door.program("ada")).request("withdraw", code=code)
    await ada.next("withdrawn")
    assert "ada" not in (await door.run("text", "bruno"))[1]


async def test_a_slow_challenge_lasts_fourteen_days(serve, database):
    door = await serve(timing={"node_timeout": 10**9})
    code = await challenge(door, "ada", "--days 3")
    pass_days(database, 13.9)
    await (await door.screen("bruno", f"join {code}")).sees("3 days a move")
    pass_days(database, 0.2)
    await eventually(lambda: not sql(database, "SELECT * FROM challenges"))
    assert "it has expired" in (await door.run("text", "ada"))[1]


async def test_a_live_challenge_outlives_its_connection_and_needs_both_present(door):
    ada, bruno = await door.lines("ada"), await door.program("bruno")
    code = await ada.open_table()
    ada.vanish()
    await eventually(lambda: len(door.hub.feed.overview.people) == 1)
    released_program, wall = await door.program("ada"), await door.screen("ada", "watch")
    await wall.sees("Play now")
    assert await refusal(bruno, "accept", code=code) == "host_away"
    ada = await door.lines("ada")
    await ada.sees(f"join {code}")
    bruno.request("accept", code=code)
    await ada.sees(f"game {(await bruno.next('state'))['game']}")
    assert released_program.state is None


@sqlite_only
async def test_a_guests_table_goes_with_them(door, database):
    guest = await door.lines("guest")
    await guest.type("private 1", "join")
    guest.vanish()
    await eventually(lambda: not sql(database, "SELECT * FROM challenges"))


@sqlite_only
async def test_a_posted_challenge_is_listed_for_anyone_and_a_live_one_only_while_its_host_is_here(door):
    ada, bruno = await door.lines("ada"), await door.screen("bruno")
    await ada.type("days 5\n1\nprivate 5\n1", "(?s)posted in the lobby.*table is ready")
    await bruno.sees("Open challenges: 2")
    ada.vanish()
    await bruno.answer("Open challenges: 1", "u")
    await bruno.answer(r"ada challenges anyone \(3 days a move, unrated", "1")
    await bruno.answer("Join the game", "y")
    await bruno.sees("Turn 1")


@sqlite_only
async def test_a_challenge_by_name_from_the_menu_and_withdrawing_it_there(door):
    await door.run("text", "bruno")
    ada = await door.lines("ada", "text --lang it")
    await ada.type("sfida nome\nnessuno", "Nessuno si chiama nessuno")
    await ada.type("sfida nome\nBruno\n1", "(?s)3 giorni a mossa.*14 giorni.*bruno la trover")
    await ada.type("mie 1\nsì\nmie", "Non hai partite")


@sqlite_only
async def test_a_guest_is_told_why_slow_games_need_a_key(door):
    code = await challenge(door, "ada", "--days 3")
    for command, typed in ((f"join {code}", ""), ("challenge --days 1", ""), ("mine", ""), ("text", "days\n")):
        assert "Slow games need an SSH key, since" in (await door.run(command, typed=typed))[1]
    guest, ada = await door.program("guest"), await door.program("ada")
    assert await refusal(guest, "challenge", days=1) == "needs_key"
    assert await refusal(ada, "challenge", days=1, to=guest.hello["name"]) == "needs_key"


async def test_a_blocked_player_cannot_challenge_join_or_be_heard_until_unblocked(door):
    ada, pest = await door.lines("ada"), await door.program("pest")
    await challenge(door, "pest", "ada --days 1")
    await ada.sees("has challenged you")
    await ada.type("answer block", "What next")
    assert (await door.json("mine", "ada"))["challenges"] == []
    assert await refusal(pest, "challenge", to="ada") == "blocked"
    assert await refusal(pest, "accept", code=await challenge(door, "ada", "--days 1")) == "blocked"
    for name in ("pest", "friend"):
        await door.run("text", name, "talk 1\n")
    assert "pest: Hello" not in (await ada.type("news", "friend: Hello")).string
    await ada.type("account unblock\n1\nback", "What next")
    await eventually(lambda: not sql(door.hub.config.database, "SELECT * FROM blocks"))
    await challenge(door, "pest", "ada --days 1")


@sqlite_only
async def test_challenges_to_one_player_are_limited(serve):
    door = await serve(limits={"received_challenges": 1})
    await door.program("ada")
    await challenge(door, "bruno", "ada --days 1")
    assert await door.run("challenge ada --days 1", "carla") == (
        1,
        "ada has 1 challenges to answer, which is the limit.\n",
    )


@sqlite_only
@pytest.mark.parametrize("arguments", ["", "--days", "--days 2", "ada --days 3 --fast"])
async def test_the_challenge_command_says_how_it_is_written(door, arguments):
    assert await door.run(f"challenge {arguments}", "ada") == (
        2,
        "The command is written: challenge [NAME] --days 1|3|7 [--rated] [--best-of 3|5] [--json]\n",
    )


@sqlite_only
async def test_a_pasted_challenge_asks_which_player_i_am(door):
    await door.program("bruno")
    code = await challenge(door, "ada", "bruno --days 3")
    pasted = await door.screen("root", f"join {code}", key=door.key("bruno"))
    await pasted.answer("Which player are you", "1\r")
    await pasted.sees("ada's table")


@sqlite_only
async def test_a_programs_live_challenge_takes_no_other_program_from_its_game(door):
    (script := await door.program("ada")).request("challenge", clock=[60, 0])
    code = (await script.next("challenge"))["code"]
    script.vanish()
    busy, bruno = await door.program("ada"), await door.program("bruno")
    busy.request("play", bot="easy")
    await busy.next("state")
    assert await refusal(bruno, "accept", code=code) == "host_away"
    busy.request("resign")
    await busy.next("over")
    await eventually(lambda: all(person.activity.name == "LOBBY" for person in door.hub.feed.overview.people))
    bruno.request("accept", code=code)
    assert (await busy.next("state"))["game"] == (await bruno.next("state"))["game"]


@sqlite_only
async def test_a_flood_of_challenges_shuts_out_no_friend_and_pushes_out_no_result(serve, monkeypatch):
    monkeypatch.setattr(news, "MOST_KEPT", 2)
    door = await serve(limits={"own_challenges": 3})
    ada, bruno = await door.program("ada"), await door.program("bruno")
    await both_move(*await slow_game(bruno, ada))
    bruno.request("resign")
    await ada.next("over")
    for name in ("pest", "pest", "sock"):
        await challenge(door, name, "ada --days 1")
    assert "which is the limit" in (await door.run("challenge ada --days 1", "sock"))[1]
    await challenge(door, "friend", "ada --days 1")
    assert "bruno resigned, so you won" in (await door.run("text", "ada"))[1]


@sqlite_only
async def test_a_guest_cannot_be_blocked_and_so_can_be_muted(door):
    ada, guest = await door.lines("ada"), await door.program("guest")
    await ada.sees("in the lobby")
    guest.request("challenge", to="ada")
    await ada.sees("challenges you")
    await ada.type("answer", "3: Mute")
    ada.send("3\n")
    await guest.next("declined")


@sqlite_only
async def test_the_lobby_drops_news_that_is_no_longer_true_and_keeps_what_finds_no_room(door):
    ada, bruno = await door.screen("ada"), await door.program("bruno")
    await ada.sees("Play a bot")
    bruno.request("challenge", to="ada", days=1)
    await ada.sees("bruno has challenged you")
    bruno.request("withdraw", code=(await bruno.next("challenge"))["code"])
    await ada.loses("challenge")
    for name in ("carla", "dino", "elsa"):
        await challenge(door, name, "ada --days 1")
    await ada.answer("(?s)carla has challenged.*More news: 1", "v")
    await ada.sees("(?s)While you were away.*elsa has challenged")
