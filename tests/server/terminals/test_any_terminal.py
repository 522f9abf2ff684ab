"""Terminals as people have them. Each test runs in `ratti-tui`, and over SSH."""

import asyncio
import re
import signal
import sys
import termios
from contextlib import ExitStack

import pytest

from ratti_tui.local.storage import GameFolders, SettingsFile
from ratti_tui.terminal.driver import RESTORE
from ratti_values.settings import Settings
from support.games import eventually
from support.hubs import lobbies
from support.marks import sqlite_only
from support.terminal import Terminal

pytestmark = sqlite_only
QUICK_READER = "from ratti_tui.terminal.slips import SlipGuard; SlipGuard.SECONDS = 0"  # as in `conftest.py`
RATTI_TUI = sys.executable, "-c", f"{QUICK_READER}; from ratti_tui import cli; exit(cli.main())"
MY_MOVE = "your move(.|\n)*q leave"


@pytest.fixture(params=["ratti-tui", "ssh"])
async def start(request, serve):
    with ExitStack() as terminals:

        async def start(*, at_table=True, term="xterm-256color", **env):
            if request.param == "ssh":
                return await (await serve()).screen("ada", "bot easy" if at_table else "", term=term, env=env)
            arguments = ["--bot", "easy"] if at_table else []
            environment = {"TERM": term, "LOGNAME": "ada", **env}
            SettingsFile().save(Settings(newcomer=False))  # so that the menu begins as the lobby's does
            return terminals.enter_context(Terminal(*RATTI_TUI, *arguments, env=environment))

        yield start


@pytest.fixture
async def table(start):
    ada = await start()
    await ada.sees(MY_MOVE)
    return ada


async def made_no_move(ada):
    """And the next key works."""
    await ada.press("i")
    await ada.answer("About this game", "\x1b[D", "\x1b[D")
    await ada.sees(r"Nothing has happened|║ +\d+ (You|easy bot) ")
    return not re.search("You (play|draw|rotate)", ada.text)


@pytest.mark.parametrize("pause", [False, True])
async def test_after_any_resizes_the_screen_is_that_of_its_size(table, pause):
    before = table.text.split("\n")[2:]  # below the clocks
    table.resize(80, 19)
    if pause:
        await table.sees("at least 60x20 or 40x32. It is 80x19")
    table.resize(80, 24)
    await eventually(lambda: table.text.split("\n")[2:] == before, describe=lambda: table.text)
    await table.press("d")
    await table.sees("You draw")


@pytest.mark.parametrize("terminal", [{"COLORTERM": "truecolor"}, {}, {"term": "linux"}, {"NO_COLOR": "1"}], ids=str)
async def test_a_dialog_dims_what_is_under_it_until_it_closes(start, terminal):
    ada = await start(**terminal)
    await ada.sees(MY_MOVE)
    bright = ada.cells()[0][1]  # the T of "Turn 1"
    await ada.press("m")
    await ada.sees("═ Menu ═")
    dim = ada.cells()[0][1]
    assert (dim.data, dim.bold) == ("T", False) and bright.bold
    assert re.search(rb"\[2m[^\x1b]*Turn", ada.raw) if "NO_COLOR" in terminal else dim.fg != bright.fg
    await ada.press("\x1b")
    await eventually(lambda: ada.cells()[0][1] == bright)


async def test_a_menu_still_takes_keys_after_a_window_that_was_too_small(start):
    ada = await start(at_table=False)
    await ada.sees("q quit")
    ada.resize(40, 10)
    await ada.sees("at least")
    ada.resize(80, 24)
    await ada.answer("Enter OK", "\x1b[B", "enter")
    await ada.sees("The ladder")


async def test_ctrl_l_repaints_everything(table):
    before = table.cells()
    table.screen.reset()
    await table.press("\x0c")
    await eventually(lambda: table.cells() == before)


@pytest.mark.parametrize("odd", [b"\xe8", b"\x1b[3$", b"\x1b[99999999999u", b"\x1b[<9;;M\0\xff"])
async def test_odd_bytes_crash_nothing_and_swallow_no_key(table, odd):
    table.send(odd)
    assert await made_no_move(table)


async def test_a_torn_mouse_report_makes_no_move(table):
    await table.press("1")
    await table.answer("0-5 slot", "escape")
    await table.answer("d draw", "[<35;13;2M")
    assert await made_no_move(table)


async def test_a_paste_at_the_table_makes_no_move(table):
    table.send("\x1b[200~d r 1 5\r\x1b[201~")
    assert await made_no_move(table)


@pytest.mark.parametrize(
    ("key", "effect"),
    [("в", "You draw"), ("В", "You draw"), ("D", "You draw"), ("\x1b[100;66u", "You draw"), ("&", "0-5")],
)
async def test_a_key_acts_as_its_owner_means_it(table, key, effect):
    await table.press(key)
    await table.sees(effect)


async def test_a_key_that_cannot_be_placed_gets_a_hint(table):
    await table.press("ก")
    await table.sees("a-z 0-9 Switch to a Latin keyboard")


async def test_italian_comes_from_language_and_s_means_yes(start):
    ada = await start(LANGUAGE="it")
    await ada.answer("tocca a te(.|\n)*q esci", "g")
    await ada.answer(r"s  Sì", "s")
    await ada.sees("annullata")


@pytest.mark.parametrize(
    "setting",
    [{"LC_ALL": "C"}, {"LANG": "C"}, {"LANG": "de_DE.ISO-8859-1"}, {"term": ""}, {"term": "martian"}],
    ids=str,
)
async def test_a_terminal_that_may_not_show_utf8_gets_ascii(start, setting):
    ada = await start(at_table=False, **setting)
    await ada.answer("q quit", "?")
    await ada.sees("Rules and keys")
    assert ada.raw.isascii()


async def test_typing_ahead_through_menus_loses_nothing(start):
    ada = await start(at_table=False)
    ada.send("r32m")  # before there is even a screen
    await ada.sees("My rat: Nonna Zola")


async def test_a_code_and_a_long_message_typed_ahead_arrive_whole(serve):
    door = await serve(free_chat=True)
    host = await door.lines("bruno")
    code = await host.open_table()
    ada, message = await door.screen("ada"), "Perché no? Facciamo una partita, вот сейчас"
    await ada.answer("q quit", f"st{message}\rj{code}\r")
    await ada.sees("bruno's table")
    assert f"ada: {message}\n" in (await host.type("news", "Recent results(.|\n)*What next")).string


async def test_names_typed_ahead_at_home_arrive_whole_and_make_no_move(database):
    with Terminal(*RATTI_TUI) as home:
        await home.answer("q quit", "hAda\rBruno\r\rd")
        await home.sees("Pass the keyboard to Ada(.|\n)*q leave")
        assert re.search(" Bruno ", home.text) and await made_no_move(home)


async def test_no_name_shifts_a_row(start):
    ada = await start(at_table=False)
    await ada.sees("q quit")
    await ada.press("a2" if "Lobby" in ada.text else "on", "राहुल")
    # The name takes four cells, and whatever the terminal makes of it, the row goes on from the fifth.
    found = await eventually(lambda: re.search(r" {4}\x1b\[(\d+)Gराहुल\x1b\[(\d+)G".encode(), ada.raw))
    assert int(found[2]) - int(found[1]) == 4
    box = [row for row in ada.cells() if sum(cell.data == "║" for cell in row) == 2]
    assert len(box) == 2 and len({tuple(x for x, cell in enumerate(row) if cell.data == "║") for row in box}) == 1


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, None], ids=["SIGTERM", "SIGHUP", "closed"])
async def test_ratti_tui_saves_restores_the_terminal_and_exits(database, number):
    with Terminal(*RATTI_TUI, "--bot", "easy") as ada:
        await ada.answer(MY_MOVE, "d")
        await ada.sees("You draw")
        if number:
            ada.process.send_signal(number)
        else:
            ada.hang_up()
        assert await ada.exits() == 128 + (number or signal.SIGHUP)
        assert GameFolders().unfinished()[0].open().entries
        if number:
            await eventually(lambda: ada.raw.endswith(RESTORE.encode()))
            assert termios.tcgetattr(ada.slave) == ada.modes_at_first


async def test_a_real_crash_of_ratti_tui_restores_the_terminal_and_exits_non_zero(database):
    broken = "from ratti_tui import cli, app; app.TableScreen.action_press = lambda *_: 1 / 0; exit(cli.main())"
    with Terminal(sys.executable, "-c", broken, "--bot", "easy") as ada:
        await ada.answer(MY_MOVE, "d")
        assert await asyncio.wait_for(ada.exits(), 60) == 1
        assert termios.tcgetattr(ada.slave) == ada.modes_at_first and RESTORE.encode() in ada.raw


@pytest.mark.parametrize(
    ("opening", "pasted"), [("g", "ssh -p 2222 host join abcd1234"), ("m", "goodbye, see you tomorrow then")]
)
async def test_a_paste_without_brackets_answers_no_question(table, opening, pasted):
    await table.press(opening)
    await table.answer("Esc back", pasted)
    async with asyncio.timeout(30):
        while "About this game" not in table.text:  # keys on its heels count as part of it
            await table.press("escape", "i")
            await asyncio.sleep(0.1)
    assert "void" not in table.text


async def test_a_paste_without_brackets_does_not_quit(start):
    ada = await start(at_table=False)
    await ada.answer("q quit", "quite a long line, and pasted by mistake")
    async with asyncio.timeout(30):
        while "Rules and keys" not in ada.text:
            await ada.press("?")
            await asyncio.sleep(0.3)


async def test_a_long_message_typed_ahead_at_a_table_arrives_whole(serve):
    door = await serve(free_chat=True)
    ada, bruno = [await door.screen(name, "play") for name in ("ada", "bruno")]
    await ada.answer("(?s)Turn 1.*s talk", "stthis is going to be a long, long game\r")
    await bruno.sees("ada: this is going to be a long, long game")


async def test_someone_who_types_digits_makes_no_move_with_an_apostrophe(table):
    await table.press("1")
    await table.answer("0-5 slot", "'à")
    assert await made_no_move(table)


async def test_a_release_outside_the_window_leaves_the_menu_working(start):
    ada = await start(at_table=False)
    await ada.answer("q quit", "\x1b[<0;70;22M\x1b[<0;99;22m\x1b[B\r")
    await ada.sees("The ladder")


async def test_hints_and_menus_take_the_mouse(start):
    ada = await start(at_table=False)
    await ada.click(r"\? help")
    await ada.sees("↑↓ more")  # this hint comes last, and shifts the others
    await ada.click("Esc back")
    await ada.loses("Rules and keys")
    await ada.click("More")
    await ada.click("Settings")
    await ada.sees("Theme: dark")


async def test_a_game_in_the_lobbys_list_can_be_clicked(door):
    await door.pair()
    fan = await door.screen("fan")
    await fan.click(r"\(5\) v")
    await fan.sees("Whatever is on")


@pytest.fixture
async def field(start):
    """An open field for a name. `kept` submits it, and waits to see the name."""
    ada = await start(at_table=False)
    await ada.sees("q quit")
    await ada.press("a2" if "Lobby" in ada.text else "on")
    await ada.sees("([Nn]ame|call you.) *║")

    async def kept(name):
        await ada.press("enter")
        await ada.sees(f"Lobby · {name} 1500|My name: {name} ")

    ada.kept = kept
    return ada


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("ab cd\x1b\x7fef", "ab ef"),
        ("ab cd\x1bb\x1bdef", "ab ef"),
        ("ab cd\x1bb\x1bb\x1bfef", "ab efcd"),
        ("ab cd\x1b\x1b[Def", "ab efcd"),
        ("ab cd\x1b[127;3uef", "ab ef"),
        ("ab\x1bq\x1b\rc", "abc"),
    ],
    ids=ascii,
)
async def test_alt_edits_a_field_by_words_and_never_closes_it(field, typed, name):
    await field.press(typed)
    await field.sees(f"║ {name} ")
    await field.kept(name)


async def test_lines_pasted_without_brackets_stay_in_their_field(field):
    await field.press("gg\rdone")
    await field.sees("║ gg done ")
    await field.kept("gg done")


async def test_what_follows_a_message_in_one_packet_makes_no_move(serve):
    door = await serve(free_chat=True)
    both = [await door.screen(name, "play") for name in ("ada", "bruno")]
    for each in both:
        await each.sees("(?s)Turn 1.*s talk")
    [mover] = [each for each in both if "d draw" in each.text]
    await mover.press("stgg\rdone")
    await mover.answer(": gg", "i")
    await mover.answer("About this game", "\x1b[D", "\x1b[D")
    await mover.sees("Nothing has happened yet")


async def test_alt_backspace_erases_a_word_in_text_mode(door):
    ada = await door.lines("ada", term="xterm")
    await ada.sees("in the lobby")
    await ada.type("fly away\x1b\x7fhome", "'fly home' is not a command")


async def test_the_real_cursor_is_in_an_empty_field_wherever_that_moves(door):
    def cursor_is_in_the_field():
        rows, cursor = ada.text.split("\n"), ada.screen.cursor
        return 0 <= cursor.x - rows[cursor.y - 1].find("The code, or") <= 1 and "code" in rows[cursor.y - 1]

    ada = await door.screen("ada")
    await ada.answer("q quit", "j")
    await eventually(cursor_is_in_the_field, describe=lambda: ada.text)
    ada.resize(100, 30)
    await eventually(lambda: ada.text and ada.screen.cursor.y > 12 and cursor_is_in_the_field())


@pytest.mark.parametrize("from_the_start", [True, False])
async def test_a_hidden_lobby_takes_no_keys(door, from_the_start):
    ada = await door.screen("ada", size=(40, 10) if from_the_start else (80, 24))
    if not from_the_start:
        await ada.sees("q quit")
        ada.resize(40, 10)
    await ada.answer("t for text mode", "enter", " ", "p", "\x1b[B", "enter", "f", "t")
    await ada.sees("quit: ")
    assert b"play: Play a person" in ada.raw and b"The ladder" not in ada.raw


async def test_a_window_that_is_too_small_says_that_a_game_waits(door):
    ada = await door.screen("ada", "play", size=(40, 10))
    await ada.sees("may begin at any moment")
    bruno = await door.program("bruno")
    bruno.request("play")
    if (await bruno.next("state"))["legal"]:
        await ada.sees("You are in a game")
        await bruno.move("draw")
    await ada.answer("waits for your move", "t")
    await ada.answer("Your hand", "draw\r")
    await eventually(lambda: bruno.state["view"]["turn_number"] == 2 + (bruno.state["seat"] == 0))
    assert [lobby.visitor.row.text_mode for lobby in lobbies(door)] == [True, False]


async def test_a_game_goes_on_in_text_mode_from_a_window_that_is_too_small(table):
    await table.press("d")
    await table.sees("Turn [34] · ada, your move")
    table.resize(50, 15)
    await table.answer("waits for your move", "t")
    await table.answer("Turn [34]: ada, your move", "draw\r")
    await table.answer("Turn [56]: ada, your move", "leave\ryes\r")
    await table.sees("quit: ")


@pytest.mark.parametrize("way", ["watch", "watch {game}", "lobby"])
async def test_watching_goes_on_in_text_mode(door, way):
    first, _second = await door.pair()
    fan = await door.screen("fan", way.format(game=first.state["game"]))
    if way == "lobby":
        await fan.answer("Watch a game", "w")
        await fan.answer("Whatever is on", "2")
    await fan.sees("watching")
    fan.resize(59, 24)
    await fan.answer("t for text mode", "t")
    await fan.sees("against")
    await first.move("draw")
    await fan.sees("draws")
