import asyncio
import re

import pytest

from ratti_engine.bots.thinker import ThreadThinker
from ratti_engine.record import Player, PlayerKind
from ratti_tui.flows.study.opening import study_record
from ratti_tui.local import storage
from ratti_tui.local.storage import GameFolders
from ratti_tui.ports.dialogs import Option
from ratti_tui.settings import Abilities
from ratti_tui.terminal.key_guard import KeyGuard, Verdict
from ratti_tui.terminal.keyboard import Token
from ratti_tui.terminal.parser import EventParser
from support.games import eventually, finished_session, position, record_at, robot
from support.screens import GAME_OVER, at_home, at_table, running

CHAIN = position(robot("W1 S2", s5="W2", s4="W1"), robot("C", s0="S1", s5="W3", flips=(4, 1)))


async def test_a_whole_hot_seat_game_by_keyboard_and_a_rematch():
    async with at_home(seed=14) as screen:  # a short game, with a cheese choice in it
        await screen.sees("Hot-seat")
        await screen.press("h")
        await screen.sees("Who starts")
        await screen.press("enter", *"[b]o{x}", "down", "down", "right", "down", "right", "enter", "enter")
        await screen.sees(r"Pass the keyboard to \[b\]o\{x\}")
        await screen.play_to_the_end()
        await screen.sees("(?s)rules the rubbish heap.*The final blow.*Longest chain")
        assert len(GameFolders().finished()) == 1 and not GameFolders().unfinished()
        await screen.press("x")
        await screen.sees("Pass the keyboard to ada")
        await screen.press("enter", "g")
        await screen.sees("Resign this game")
        await screen.press("y")
        await screen.sees(r"Games won: ada (1, \[b\]o\{x\} 0|0, \[b\]o\{x\} 1)\.")
        await screen.press("q")
        await screen.sees("Hot-seat")
        await screen.press("h")
        await screen.sees(r"(?s)Player 1 +ada.*Player 2 +\[b\]o\{x\}")
        await screen.press("enter")
        await screen.sees("Pass the keyboard to ada")


async def test_a_whole_game_against_a_bot_by_mouse():
    async with at_home() as screen:
        await screen.click("Play a bot")
        await screen.click("Enter play")
        while not re.search(GAME_OVER, (await screen.sees(f"{GAME_OVER}|r rotate|0-3 steps"))[0]):
            text = screen.text
            await screen.press("z")  # or one hint clicked twice at this speed would count as a held key
            if "0-3 steps" in text:
                await screen.click("stay")
            elif "Rotate: you hit" in text:
                await screen.click("r rotate")
            elif re.search(r"\d card\b", text):
                await screen.click(r"(?<=\n )┌1")
                await screen.click(r"\[\d\]")
            else:
                await screen.click("d draw")
            board = text.splitlines()[:14]  # the rows below also change before the move is taken
            await eventually(lambda board=board: screen.text.splitlines()[:14] != board)
        await screen.click("v review")
        await screen.sees("learn from your mistakes")


async def test_the_hand_over_hides_the_hand_and_the_drawn_card():
    async with at_table(position(robot("S3"), robot("C"), pile="W3"), hand_over=True) as screen:
        assert "Skillet" not in screen.text
        await screen.press("enter")
        await screen.sees("Skillet")
        await screen.press("d")
        await screen.sees("ada, you drew Hammer")
        await screen.press("enter")
        await screen.sees("Pass the keyboard to bruno")
        assert "ada draws a card" in screen.text and not re.search("Hammer|W3|Skillet|Cheese", screen.text)
        await screen.press("i", "left", "left")
        await screen.sees("║ +1 ada draws a card")
        assert "Hammer" not in screen.text


async def test_cheese_in_mid_chain_goes_to_its_owner_with_the_other_hand_hidden():
    async with at_table(position(robot("S3", s5="W1"), robot(s5="C", s3="W2")), hand_over=True) as screen:
        await screen.press("enter")
        await screen.sees("your move")
        await screen.press("r")
        await screen.sees("Cheese in mid-chain! Pass the keyboard to bruno")
        assert "Skillet" not in screen.text and "a hit!" in screen.text
        await screen.press("enter")
        await screen.sees("bruno, your cheese choice")
        await screen.press("right", "right")
        await screen.sees(r"2 steps: you hit \(2 against 0\)")
        assert "†2" in screen.text


async def test_escape_cancels_and_a_card_just_played_can_be_taken_back():
    async with at_table(CHAIN) as screen:
        await screen.press("1")
        await screen.sees("0-5 slot")
        await screen.press("escape")
        await screen.sees("d draw")
        await screen.press("2", "0")
        await screen.sees("ada plays Pot lid")
        await screen.press("u")
        await screen.sees("Turn 1 · ada, your move")
        assert screen.table.step().view.hand == ("S2", "W1")


async def test_a_burst_of_keys_makes_one_move():
    async with at_table(position(pile="W1 " * 20)) as screen:
        await screen.press(*"ddrd1r")
        await screen.sees("bruno, your move")
        await screen.press("i")
        await screen.sees("About this game")
        assert screen.table.length == 1


def test_a_held_key_makes_one_move_and_a_second_press_counts():
    guard = KeyGuard()
    guard.present("first", 1.0)
    assert guard.judge("r", 0.9) is Verdict.IGNORE
    assert guard.judge("d", 2.0) is Verdict.ACCEPT
    guard.present("second", 2.1)
    assert guard.judge("d", 2.5) is Verdict.WAIT
    assert {guard.judge("d", 2.5 + repeat / 30) for repeat in range(1, 60)} == {Verdict.IGNORE}
    assert guard.judge("d", 6.0) is Verdict.ACCEPT


async def test_a_chain_plays_link_by_link_and_the_key_that_skips_it_makes_no_move():
    async with at_table(position(robot(s5="W2", s4="W1"), robot(s5="W3")), pace="slow") as screen:
        await screen.press("r")
        await screen.sees("HIT!")
        assert screen.table.length == 1 and "with 3 against" not in screen.text
        await screen.pilot.resize_terminal(84, 30)
        await screen.press("d")
        await screen.sees("bruno, your move")
        assert "bruno strikes back with 3 against 0" in screen.text and screen.table.length == 1


async def test_previews_warn_and_admit_a_hidden_flip_and_can_be_turned_off():
    async with at_table(CHAIN) as screen:
        await screen.sees(r"Rotate: you hit \(2 against 1\)\. Then .* \(\d\d%\)")
        await screen.sees(r"Danger: their next rotation hits you \(3 against 0\)")
        screen.app.preferences.update(previews=False)
        await screen.loses("Danger|Rotate:|hits")


async def test_advice_grows_and_shrinks_without_a_layout():
    async with at_table(position(robot("W1 S2", s5="C", s4="W1"), robot(s5="W3"))) as screen:
        await screen.sees("(?s)Rotate: .*Your cheese: .*Danger: ")
        await screen.settled()
        layouts, table = [], screen.app.screen
        table.screen_layout_refresh_signal.subscribe(table, layouts.append, immediate=True)
        await screen.press("1")
        await screen.loses("Your cheese: ")
        await screen.settled()
        assert not layouts


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (200, 60)])
async def test_a_crowded_table_fits(size):
    hand = " ".join([*(f"{kind}{icons}" for kind in "WS" for icons in range(1, 10)), *["C"] * 12])
    async with at_table(position(robot(hand, s3="W3 " * 5 + "S2 " * 5 + "C C")), size) as screen:
        assert all(token in screen.text for token in ("†15", "■10", "▲2", "×12", "q leave", "d draw", "r rotate"))
        await screen.press("left", "left", "enter", "4")
        await screen.sees("ada plays Cheese")
        await screen.press("i", "right")
        await screen.sees(r"5 x Hammer †3")


async def test_a_small_window_says_what_it_needs_and_recovers_in_mid_choice():
    async with at_table(CHAIN) as screen:
        await screen.press("1")
        await screen.pilot.resize_terminal(59, 20)
        await screen.sees("at least 60x20")
        await screen.pilot.resize_terminal(60, 20)
        await screen.sees("0-5 slot")


async def test_leaving_asks_first_and_help_opens_over_a_dialogue():
    async with at_table(CHAIN) as screen:
        await screen.press("q")
        await screen.sees("Leave this game")
        await screen.press("?")
        await screen.sees("Rules and keys")
        await screen.press("escape")
        await screen.sees("Leave this game")
        await screen.press("n")
        await screen.loses("Leave this game")
        assert not screen.table.closed


async def test_leaving_says_so_when_the_latest_moves_could_not_be_saved(monkeypatch):
    async with at_table(CHAIN) as screen:
        monkeypatch.setattr(storage, "MOST_ENTRIES", 0)
        await screen.press("d")
        await screen.sees("bruno, your move")
        await screen.press("q")
        await screen.sees("could not be saved, and would be lost")


async def test_a_hint_marks_the_board_says_what_it_stops_and_one_key_plays_it():
    async with at_table(position(robot("S3 W1", life=1), robot(s5="W3"))) as screen:
        await screen.press("h")
        await screen.sees(r"Hint: play Skillet ■3 in slot 0. It stops their next attack, of 3")
        assert re.search(r"(?s)0\]? tip.*╔2═tip", screen.text)
        await screen.press("y")
        await screen.sees("ada plays Skillet ■3 at the crosshair")


async def test_the_ascii_look_has_nothing_else_even_in_italian():
    players = Player("Niccolò 日本", "zola"), Player("easy", "molla", PlayerKind.BOT)
    async with at_table(None, abilities=Abilities("it", "none", True), record=record_at(CHAIN, players)) as screen:
        assert screen.text.isascii() and "Niccolo" in screen.text
        await screen.press("?")
        await screen.sees("Regole e tasti")
        assert screen.text.isascii()


async def test_a_viewer_who_falls_behind_catches_up():
    record = (await finished_session()).record()
    async with running(lambda frontend: study_record(frontend, ThreadThinker(), record), pace="slow") as screen:
        await screen.sees("replay 0/")
        table = screen.app.screen.table
        for number in range(table.line.last):
            table.study.seek(number + 1)
            await asyncio.sleep(0)
        await eventually(lambda: table.length - screen.app.screen.playback.position <= 3)


async def test_with_a_saved_game_the_cursor_starts_on_continue():
    async with at_table(CHAIN) as screen:
        await screen.press("d")
        await screen.sees("bruno, your move")
    screen.table.close()
    async with at_home() as screen:
        await screen.sees("q quit")
        await screen.press("enter", "enter")
        await screen.sees("Turn 2")


async def test_a_long_menu_and_a_long_text_scroll_inside_their_box():
    answers = []

    async def flow(frontend):
        await frontend.menu("[b]Text", [f"[/line {number}" for number in range(500)])
        answers.append(await frontend.menu("Menu", ["lead"], [Option(f"[i]tem {n}", n) for n in range(50)]))
        await frontend.rules()

    async with running(flow, (60, 20)) as screen:
        await screen.sees(r"\[b\]Text(.|\n)*\[/line 0(.|\n)*╝")
        await screen.press("end")
        await screen.sees(r"line 499(.|\n)*╝")
        await screen.press("enter", "end")
        await screen.sees(r"lead(.|\n)*\[i\]tem 49(.|\n)*╝")
        await screen.click("tem 48")
        await screen.sees("Rules and keys")
    assert answers == [48]


async def test_the_theme_is_a_textual_theme_that_follows_the_setting():
    async with at_home() as screen:
        await screen.sees("q quit")
        await screen.press("o", "2")
        await eventually(lambda: screen.app.screen_stack[1].styles.background.hex == "#F5F0E1")
        assert screen.app.theme == "light"


async def test_down_from_no_is_never_yes():
    async with at_table(CHAIN) as screen:
        await screen.press("g")
        await screen.sees("Resign this game")
        await screen.press("down", "enter", "i")
        await screen.sees("About this game")
        assert not screen.table.seat.is_over


async def test_a_click_made_before_a_position_was_shown_makes_no_move():
    async with at_table(position(pile="W1 " * 20)) as screen:
        column = screen.text.split("\n")[23].index("r rotate") + 1
        click = [EventParser().parse(Token(f"\x1b[<0;{column};24{end}"))[0] for end in "Mm"]
        await screen.press("d")
        await screen.sees("bruno, your move")
        for event in click:
            screen.app.post_message(event)
        await screen.press("z")
        await screen.click("discards")
        await screen.sees("not seen yet")
        assert screen.table.length == 1
