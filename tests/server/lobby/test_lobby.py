import asyncio
import re

import pytest

from ratti_engine.deck_file import parse_deck
from ratti_engine.record import Record
from ratti_tui.i18n import translator
from ratti_tui.screens.base import KEYS
from ratti_values.settings import LANGUAGES
from support.clients import both_move, slow_game
from support.games import eventually
from support.hubs import lobbies
from support.marks import sqlite_only
from support.screens import GAME_OVER

CARD_NAMES = "Fork|Ladle|Hammer|Cork|Pot lid|Skillet|Cheese"


async def seated(door, *names, **options):
    """Screens at one table, without animation, in seat order."""
    screens = [await door.screen(name, "play", **options) for name in names]
    for screen in screens:
        await screen.sees("Turn 1")
    for visitor in lobbies(door):
        visitor.preferences.update(pace="off")
    return sorted(screens, key=lambda screen: "your move" not in screen.text)


@sqlite_only
async def test_two_people_play_a_whole_game_while_a_wall_watches(door):
    wall = await door.screen("tv", "watch")
    await wall.sees(r"exhibition between two bots")
    await wall.sees(rf"Play now: ssh -p {door.port} localhost")
    first, second = await seated(door, "ada", "bruno")
    await wall.sees(r"(ada|bruno) ♥.*(ada|bruno) ♥")
    await wall.sees("Turn 1 .*watching")
    assert not re.search(CARD_NAMES, wall.text) and not door.hub.exhibition.bots
    await asyncio.gather(first.play_to_the_end(), second.play_to_the_end())
    assert re.search(GAME_OVER, first.text)[0] == re.search(GAME_OVER, second.text)[0]
    await first.sees("Your rating goes from 1500")
    await wall.sees("exhibition")
    await first.press("x")
    await second.answer("wants a rematch", "x")
    await second.answer(r"Turn 1 · \w+, your move", "g")
    await second.answer("Resign this game", "y")
    await first.sees(r"Games won: you (1, \w+ 0|0, \w+ 1)\.")


@sqlite_only
async def test_a_key_pressed_out_of_turn_never_becomes_a_move(door):
    first, second = await seated(door, "ada", "bruno")
    await second.press("d", "r", "1", "5", "i")
    await second.answer("About this game", "enter")
    await first.press(*"dddd")
    await second.answer("Turn 2 · .*your move", "i")
    await second.sees("About this game")
    assert [game.session.length for game in door.hub.sessions.open.values()] == [1]


@sqlite_only
async def test_two_readers_at_one_table_each_get_their_language_colours_and_rat(door):
    ada = await door.screen("ada", "play", env={"LANG": "it_IT.UTF-8", "NO_COLOR": "1"})
    await ada.sees("In attesa")
    bruno = await door.screen("bruno", "play", env={"COLORTERM": "truecolor"})
    await ada.sees("Turno 1")
    await bruno.answer("Turn 1", "s")
    await bruno.answer("Good luck", "2")
    await ada.sees("bruno: Buona fortuna!")
    await bruno.sees("Rufus runs in the other wheel, so Zola runs in yours")
    assert re.search(r"\(\)___\(\).*\(\)\(@\)\(\)", ada.text)  # the hats of those two rats
    assert not re.search(rb"[34]8;[25];", ada.raw) and b"38;2;" in bruno.raw


async def test_a_private_table_is_found_only_by_its_code(serve):
    door = await serve(public_address=("ratti.example", 22))
    ada, nosy = await door.screen("ada"), await door.screen("nosy")
    await ada.answer("Play a friend", "n")
    await ada.answer("Others may watch", "3")
    await ada.answer("Nobody may watch", "1")
    code = (await ada.sees(r"ssh -t ratti.example join (\w{8})"))[1]
    assert (await door.run("join nonsense"))[0] == 1
    bruno = await door.screen("bruno", f"join {code.upper()}")
    await bruno.answer("15 min . 10 s a turn, unrated(.|\n)*Nobody may watch", "enter")
    game = (await bruno.sees(r"game (\w{7})"))[1]
    await nosy.sees(r"\(5\) v ")
    assert code.encode() not in nosy.raw and game.encode() not in nosy.raw and "rated" not in bruno.text
    assert await door.run(f"watch {game}") == (1, "That table is private.\n")
    assert (await door.json("games"))[0]["id"] is None
    assert (await door.run(f"join {code}"))[0] == 1


async def test_a_challenge_can_be_declined_or_accepted_as_rated(door):
    ada, bruno = await door.lines("ada"), await door.lines("bruno")
    await eventually(lambda: len(door.hub.feed.overview.people) == 2)
    for answer, result in (("no", "bruno declined"), ("yes", "against")):
        await ada.type("challenge 1", "Unrated")
        await ada.type("4", "Rated, if")
        await ada.type("1", "Waiting for bruno")
        await eventually(lambda: any(lobby.challenges.received for lobby in lobbies(door)))
        bruno.send(f"answer {answer}\n")
        await ada.sees(result)
    assert "ada challenges you (15 min + 10 s a turn, rated)" in bruno.text
    assert [game.session.setup.rated for game in door.hub.sessions.open.values()] == [True]


async def test_whoever_waits_can_play_a_bot_and_hears_of_a_person(door):
    ada = await door.screen("ada", "play")
    await ada.answer("Play a bot meanwhile", "b")
    await ada.answer("The ladder", "1")
    await ada.sees("Briciola: ")
    bruno = await door.screen("bruno")
    await ada.sees("bruno has arrived")
    await bruno.answer("Play a person", "p")
    await ada.answer("bruno is waiting for an opponent", "j")
    await ada.sees("bruno ♥")
    await ada.press("q")
    await ada.answer("will not count", "y")
    await bruno.sees("The game is void")
    await ada.answer("Continue my bot game", "g")
    await ada.sees("Briciola.* ♥")


async def test_an_open_table_outlasts_a_bot_game(door):
    ada = await door.lines("ada")
    code = await ada.open_table()
    await ada.type("bot easy", "easy bot")
    await (await door.screen("bruno", f"join {code}")).answer("Join the game", "y")
    await ada.sees("bruno against ada|ada against bruno")


async def test_a_second_wait_under_one_name_tells_the_first(door):
    first = await door.screen("ada", "play")
    await first.sees("Waiting")
    await door.screen("ada", "play")
    await first.sees("waiting on a newer connection")


@sqlite_only
async def test_a_move_typed_out_of_turn_in_text_mode_is_refused(door):
    _, second = await door.pair()
    typist = await door.lines(second.hello["name"])
    await typist.sees("is to move")
    await typist.type("rotate", "It is not your move")


async def test_a_waiting_player_who_disconnects_leaves_the_queue(door):
    ada = await door.screen("ada", "play")
    await ada.sees("Waiting")
    ada.vanish()
    await eventually(lambda: not door.hub.feed.overview.people)
    await (await door.screen("bruno", "play")).sees("Waiting")


async def test_a_tie_is_offered_and_accepted(door):
    first, second = await seated(door, "ada", "bruno")
    await first.press("d")
    await second.answer("your move", "d")
    await first.answer("Turn 3", "e")
    await first.answer("Call it a tie", "y")
    await second.answer("offers a tie. Accept", "e")
    await second.answer("Call it a tie", "y")
    await first.sees("Both players agreed")


async def test_free_chat_is_plain_limited_mutable_and_kept_from_players_and_walls(serve):
    door = await serve(free_chat=True)
    ada, bruno = await seated(door, "ada", "bruno")
    game = (await ada.sees(r"game (\w{7})"))[1]
    fan, wall = await door.lines("fan", f"text watch {game}"), await door.screen("tv", "watch")
    await wall.sees("watching")
    await fan.type("talk 8\nplay the shield", "fan#\\w+: play the shield")
    await ada.press("s")
    await ada.answer("Type a message", "t")
    await ada.answer("Your message", "\x1b[200~[/ [bold] {x} %s \0\x1b[31m\u202e日本\x1b[201~", "enter")
    await bruno.sees(re.escape(": [/ [bold] {x} %s [31m日本"))
    await fan.sees(r"\{x\}")
    assert b"shield" not in ada.raw + bruno.raw + wall.raw and b"{x}" not in wall.raw
    await bruno.press("s")
    await bruno.answer("Mute", "m")
    await bruno.loses("bold|Mute")
    await fan.type("talk 1\n" * 5, "talking too fast")


@sqlite_only
async def test_typed_chat_is_off_by_default(door):
    ada = await door.lines("ada")
    assert "Type a message" not in (await ada.type("talk", "Mute the others")).string


@sqlite_only
async def test_the_lobby_has_its_own_phrases_and_a_script_keeps_its_numbers(door):
    ada = await door.screen("ada")
    await ada.answer("s talk", "s")
    assert "What a chain" not in (await ada.sees("(?s)2  Anyone for a game.*Mute")).string
    await ada.press("2")
    await ada.sees(r"ada: Anyone for a game\?")
    await door.run("text", "bruno", "talk 2\ntalk Count me in!\n")
    await ada.sees("(?s)bruno: Good luck!.*bruno: Count me in!")


async def test_the_printing_commands(door):
    first, second = await door.pair()
    game = first.state["game"]
    assert await door.run(f"record {game}") == (1, "That game is still running.\n")
    assert game in (await door.run("games"))[1]
    await asyncio.gather(first.play_on(), second.play_on())
    status, record = await door.run(f"record {game}")
    assert status == 0 and len(Record.loads(record).entries) == first.state["seq"]
    assert [row["rank"] for row in await door.json("leaderboard")] == [1, 2]
    assert "elenca" in (await door.run("help --lang it"))[1]
    assert await door.run("record '; --\0") == (2, "The command is written: record GAME [--json]\n")
    assert await door.run("record x'\0y") == (1, "There is no such game.\n")
    fan = await door.lines("fan")
    await fan.type("leaderboard 1", r"2: \d{4}-\d\d-\d\d  won against .*, life [1-5]-0")
    await fan.type("2", "replay 0/")
    await fan.type("last", "wins!")


@sqlite_only
@pytest.mark.parametrize(
    "command", ["ls -la", "scp -t /", "bot", "bot godlike", "play now", "help --lang xx", "x" * 999], ids=range(7)
)
async def test_a_wrong_command_gets_one_line_and_status_two(door, command):
    status, text = await door.run(command)
    assert status == 2 and len(text.splitlines()) == 1


@sqlite_only
async def test_piped_moves_play_a_bot_and_the_game_is_kept(door):
    status, text = await door.run("text bot easy", "ada", "DRAW\r\n\r\nfly\r\ndraw\r\n")
    assert status == 0 and text.count("You draw") == 2 and "\x1b" not in text and "Your game is kept" in text
    assert "left unfinished" in (await door.run("text bot easy", "ada"))[1]


@sqlite_only
async def test_piped_moves_wait_for_a_person_and_for_their_turn(door):
    piped = asyncio.ensure_future(door.run("text play", "ada", "draw\ndraw\n"))
    bruno = await door.program("bruno")
    bruno.request("play")
    while (state := await bruno.next("state"))["view"]["robots"][1 - state["seat"]]["hand_size"] < 5:
        if state["legal"]:
            bruno.request("move", seq=state["seq"], action="rotate")
    assert (await piped)[0] == 0


@sqlite_only
async def test_text_mode_comes_by_itself_and_edits_the_line_on_a_terminal(door):
    assert "ssh -t" in (await door.run(""))[1]
    dumb = await door.lines("ada", "", term="dumb", size=None)
    await dumb.sees("in the lobby")
    dumb.send("junk\x15nex\x7f\x1b[Aws\r")
    await dumb.sees("nex\b \bws\r\nLobby")
    assert b"\x1b" not in dumb.raw
    dumb.send("\x04")
    assert await dumb.exits() == 0


async def test_a_stored_game_keeps_its_deck(serve):
    door = await serve(deck=parse_deck('cards = [{kind = "arma", icons = 9, copies = 20, name = "Broom"}]', "attic"))
    await (await door.screen("ada", "bot easy")).sees("deck: attic")
    await door.stop()
    await (await (await serve()).screen("ada", "bot easy")).sees("Broom")


@sqlite_only
async def test_an_error_in_one_app_ends_that_connection_alone(door):
    first, second = await seated(door, "ada", "bruno")
    victim = next(lobby for lobby in lobbies(door) if lobby.table.may_move)

    def broken(index=-1):
        raise RuntimeError("on purpose")

    victim.table.step = broken
    await first.press("1")
    assert await first.exits() == 1 and re.search(rb"\x1b\[\?1049lSomething went wrong", first.raw)
    await second.sees("is disconnected")


@sqlite_only
async def test_a_bot_worker_that_dies_loses_no_game(door):
    ada = await door.program("ada")
    ada.request("play", bot="hard")
    await ada.next("state")
    playing = asyncio.ensure_future(ada.play_on())
    await eventually(lambda: ada.state["seq"] > 3)
    for worker in door.hub.bots._executor._processes.values():
        worker.kill()
    assert (await playing)["reason"] == "destroyed"


@sqlite_only
async def test_online_hints_are_for_bot_games_only_and_a_review_follows(door):
    ada = await door.lines("ada", "text bot easy")
    await ada.type("hint", "Hint: ")
    await ada.type("draw\ndraw\nresign yes", "You resigned")
    await ada.type("review", "chance began")
    first, _ = await door.pair("carla", "dino")
    await both_move(first, _)
    carla = await door.lines("carla")
    await carla.type("hint", "'hint' is not a command")


@sqlite_only
@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["80x24", "120x40"])
async def test_snapshots(serve, snapshot, size, language):
    door = await serve(exhibition=False, public_address=("ratti.example", 22), language=language)
    ada = await door.screen("ada", size=size)
    await ada.sees(r"ada 1500\?, in")
    if size == (120, 40):
        await ada.sees("Win in|Vinci in")
    lobby = re.sub(r"(?<=Win in )\d|(?<=Vinci in )\d", "N", ada.text)  # each day has its own puzzle
    wall = await door.screen("ada", "watch", size=size)
    await wall.sees(r"ada 1500\?")
    snapshot(f"lobby-{size[0]}x{size[1]}-{language}", [lobby, wall.text])


@sqlite_only
async def test_each_command_of_a_busy_lobby_has_a_key_and_a_word_of_its_own(door):
    ada, bruno = await door.program("ada"), await door.program("bruno")
    first, _ = await slow_game(ada, bruno)
    name, other = first.hello["name"], await door.program("carla")
    other.request("challenge", to=name, days=3)
    await other.next("challenge")
    await door.run("text bot easy", name, "draw\nleave\nyes\n")
    for language in LANGUAGES:
        _, output = await door.run(f"text --lang {language}", name)
        words = re.findall(r"(?m)^([a-zà-ù]+)[:.]", output)
        assert len(set(words)) == len(words) >= 22 and translator(language)("answer") in words
    screen = await door.screen(name, "--lang en", size=(120, 40))
    await screen.sees(r"(?s) k  My move.* c  Answer.* g  Continue.* y  My games.*i who is here")
    for group, last in (("f", "Challenge someone"), ("m", "Tournaments")):
        await screen.press(group)
        await screen.sees(f"(?s)║ +\\w  {last}.*Esc back")
        rows = re.findall(r"║ +([^║\s]+) +\S[^║]*║", screen.text.partition("╔═ ")[2])
        assert len(set(rows)) == len(rows) >= 4 and set(rows) <= set(KEYS)
        await screen.press("q")
        await screen.loses("Esc back")


@sqlite_only
@pytest.mark.parametrize("mode", ["screens", "text"])
async def test_a_resume_code_works_where_the_lobby_asks_for_a_code(door, mode):
    first = await door.lines("guest", "text bot easy --lang en")
    line = (await first.sees(r"ssh .* resume \w+ --lang en"))[0]
    await first.type("draw", "Turn [34]")
    first.vanish()
    await eventually(lambda: not door.hub.roster.visitors)
    if mode == "screens":
        again = await door.screen("guest")
        await again.answer("q quit", "j", "a" * 16, "enter")
        await again.answer("No unfinished game has that code", "enter", "j")
        await again.answer("The code, or the whole line", line, "enter")
    else:
        again = await door.lines("guest")
        await again.type(f"join {'a' * 16}", "No unfinished game has that code")
        again.send(f"join {line}\nhand\n")
        await again.sees("(?m)^Your hand")
    await again.sees("Turn [34].*your move")
    assert len(door.hub.roster.visitors) == 1


async def test_a_guest_can_type_their_own_resume_code(door):
    guest = await door.lines("guest", "text bot easy")
    code = (await guest.sees(r"resume (\w+)"))[1]
    await guest.type("draw\nleave\nyes", "in the lobby")
    await guest.type(f"join {code}", "Turn [34]")
    await guest.type("draw", "Turn [56]")


@sqlite_only
async def test_a_guests_way_back_stays_on_one_line(serve):
    door = await serve(exhibition=False, public_address=("ratti.example", 2222), language="it")
    await (await door.screen("guest")).sees(r"rientra con: *\n ssh .* resume \S+")
