import io
import json
import re
import sys
from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratti_engine import Card, MalformedAction, Play
from ratti_engine.actions import CHEESE_CHOICES, DRAW, ROTATE
from ratti_engine.deck_file import parse_deck
from ratti_engine.puzzles.defence import solution_line
from ratti_engine.puzzles.shipped import daily_puzzle, utc_today
from ratti_engine.record import Player, PlayerKind
from ratti_engine.record_file import read_record
from ratti_tui.i18n import translator
from ratti_tui.local.storage import GameFolders
from ratti_tui.ports.dialogs import Leave
from ratti_tui.text.commands import read_move
from ratti_tui.text.console import LONGEST_LINE, Console, standard_console
from ratti_tui.words.names import action_label, card_name, spell_move
from ratti_tui.words.puzzles import time_left_line
from support.games import finished_session, position, record_at, robot
from support.text_mode import run


@pytest.mark.parametrize(
    ("language", "line", "move"),
    [
        ("en", "  DRAW ", "draw"),
        ("en", "p w2  5", "play W2 5"),
        ("en", "Pesca", "draw"),
        ("en", "c 2", "cheese 2"),
        ("it", "p", "draw"),
        ("it", "g a2 5", "play W2 5"),
        ("it", "gioca f 0", "play C 0"),
        ("it", "F 3", "cheese 3"),
        ("it", "rotate", "rotate"),
        ("en", "play ladle 5", "play W2 5"),
        ("en", "play Pot lid at the crosshair", "play S2 0"),
        ("en", "play w3 in slot 2.", "play W3 2"),
        ("it", "gioca formaggio nel mirino", "play C 0"),
    ],
)
def test_moves_are_read_in_both_languages(language, line, move):
    assert str(read_move(translator(language), line)) == move


@pytest.mark.parametrize("line", ["play ladle 4 5", "play ladle fork 5", "play w1 2 3"])
def test_an_ambiguous_play_is_refused(line):
    with pytest.raises(MalformedAction):
        read_move(translator("en"), line)


@pytest.mark.parametrize("language", ["en", "it"])
def test_every_move_is_understood_as_it_is_printed(language):
    _, deck = translator(language), parse_deck('cards = [{kind="arma", icons=4, copies=9, name="Pot lid 2"}]')
    plays = [Play(card, slot) for card in Card for slot in (0, 5)]
    for action in (*plays, *CHEESE_CHOICES, DRAW, ROTATE):
        assert read_move(_, action_label(_, deck, action), deck) == action
    for play in plays:
        assert read_move(_, f"play {card_name(_, deck, play.card)} {play.slot}", deck) == play


@given(st.sampled_from(["en", "it"]), st.text() | st.from_regex(r"[pgcfdr]\w* [\w²]{1,3} ?\d?", fullmatch=True))
def test_a_fuzzed_line_is_a_move_or_gets_a_reason(language, line):
    _ = translator(language)
    try:
        move = read_move(_, line)
    except MalformedAction as error:
        assert _(error).isprintable()
    else:
        assert move is None or read_move(_, spell_move(_, move)) == move


@given(st.lists(st.binary(max_size=20) | st.sampled_from([b"\r", b"\n", b"\r\n", b"x" * LONGEST_LINE])))
def test_lines_do_not_depend_on_how_the_bytes_arrive(packets):
    whole, pieces = Console(print, interactive=False), Console(print, interactive=False)
    whole.feed(b"".join(packets))
    for packet in filter(None, packets):
        pieces.feed(packet)
    assert whole.lines == pieces.lines


def test_piped_lines_play_a_bot_and_a_wrong_one_gets_a_reason():
    typed = b"\xef\xbb\xbfDRAW\r\n\r\n  fly \r\nplay W9 1\r\nplay W1\r\n" + b"x" * 9000 + b"\nboard\nh\npreview\nr"
    output = run(typed, "--bot", "easy", "--seed", 1)
    for expected in ("'fly' is not a command", "(W9) in your hand", "give a card and a slot", "longer than 4096"):
        assert expected in output
    assert "Every slot is empty" in output and "Turn 5" in output and len(GameFolders().unfinished()) == 1


def test_a_seed_repeats_a_game_however_the_moves_were_saved():
    moves = "draw\nrotate\ndraw\n"
    output = run(moves, "--bot", "easy", "--seed", 4)
    assert "Turn 7" in output and output == run(moves.encode("utf-16"), "--bot", "easy", "--seed", 4)


def test_the_language_comes_from_the_locale_or_the_option(monkeypatch):
    monkeypatch.setenv("LC_MESSAGES", "it_IT.UTF-8")
    assert "menu principale" in run("") and "main menu" in run("", "--lang", "en")


def test_a_game_is_saved_and_can_be_continued():
    run("hotseat\nada\n1\n1\nbruno\n1\n2\n1\ndraw\n\n", "--seed", 2)
    output = run("continue\n1\n\nhand\n")
    assert "ada v bruno, moves: 1" in output and "Turn 2: bruno, your move" in output


async def test_a_record_replays_and_is_reviewed(tmp_path):
    (tmp_path / "game.json").write_text((await finished_session()).record().dumps(), encoding="utf-16")
    output = run("forward\nlast\nreview\n1\nleave\nback\n", "replay", tmp_path / "game.json", "--text")
    assert "wins!" in output and "ada's chance began at" in output and "would have" in output
    assert re.search(r"Luck .* [+-]\d+ points in draws, and [+-]\d+ in flips", output)


def test_the_analysis_board_opens_a_position_and_refuses_a_running_game(tmp_path):
    start = position(robot("W2", s5="W1"), robot(life=1, s0="S1"))
    (tmp_path / "position.json").write_text(json.dumps(start, indent=1).replace("\n", "\r\n"), encoding="utf-8-sig")
    output = run("best\nback\nplay W2 5\ndraw\nundo\nrotate\nrotate\n", "analyse", tmp_path / "position.json")
    assert "1: wins in 2: play Ladle (W2) in slot 5" in output and "Player 1 wins!" in output
    (tmp_path / "running.json").write_text(record_at(start).dumps())
    assert "still running" in run("", "analyse", tmp_path / "running.json", status=1)
    assert "not a command" in run("analyse\n", "replay", tmp_path / "running.json")


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_daily_puzzle_is_solved_by_typing(language):
    day = utc_today()
    puzzle = daily_puzzle(day)
    view, moves = puzzle.view(), []
    for ply in solution_line(view, puzzle.turns):
        moves += [f"{ply.action}\n"] * (view.to_act == view.seat)
        view = ply.view
    output = run("".join(moves), "puzzle", "--lang", language)
    assert translator(language)("Solved!") in output or utc_today() != day


def test_a_damaged_record_gets_one_line(tmp_path):
    (tmp_path / "game.json").write_text("{")
    [line] = run("", "replay", tmp_path / "game.json", status=1).splitlines()
    assert "game.json: This is not valid JSON" in line


def test_another_deck_is_named_at_the_table(tmp_path):
    (tmp_path / "attic.toml").write_text('cards = [{kind = "weapon", icons = 4, copies = 20, name = "Broom"}]')
    output = run("", "--bot", "hard", "--deck", tmp_path / "attic.toml")
    assert "deck: attic" in output and "3 x Broom (W4)" in output


def test_equal_cards_are_played_by_any_of_their_names_in_a_saved_game_too(tmp_path):
    rows = (f'{{kind = "weapon", icons = 2, copies = 9, name = "{name}"}}' for name in ("Broom", "Wet mop"))
    (tmp_path / "attic.toml").write_text(f"cards = [{', '.join(rows)}]")
    run("play wet mop 1\nplay broom 2\n", "--bot", "hard", "--deck", tmp_path / "attic.toml")
    run("continue\n1\nplay wet mop 3\n")
    moves = [str(entry.action) for entry in read_record(GameFolders().everything()[0]).entries if entry.seat == 0]
    assert moves == ["play W2 1", "play W2 2", "play W2 3"]


def test_looking_ahead_a_hint_and_the_board_work_in_sentences():
    output = run("hint\nfollow\nahead\nrotate\ntheirs\ndraw\nundo\nleave\nboard\n", "--bot", "easy", "--seed", 1)
    assert re.search(r"(?s)Hint: .*Only trying.*easy bot rotates.*cannot try a draw.*back in the real game", output)
    assert (
        "nothing." not in output.partition("real game")[2]
        and len(read_record(GameFolders().everything()[0]).entries) == 2
    )


async def test_a_replay_names_the_hand_and_its_list_the_winner():
    session = await finished_session()
    GameFolders().new().save(session.record(), finished=True)
    output = run("replay\n1\n\n\n")
    assert f"ada v bruno. {('ada', 'bruno')[session.match.game.winner]} wins!" in output
    assert re.search("(?s)The hand of ada: .*The hand of bruno: ", output)


def test_a_save_that_names_an_unknown_bot_is_refused_and_kept():
    players = Player("wizard", "zola", PlayerKind.BOT), Player("ada", "rufus")
    save = GameFolders().new()
    save.save(record_at(position(), players), finished=False)
    save.close()
    assert run("continue\n1\ncontinue\n1\n").count("a bot that this release lacks: 'wizard'") == 2


@pytest.mark.parametrize(("moves", "offer"), [("", "rematch or leave"), ("draw\n", "rematch, review or leave")])
def test_a_review_is_offered_only_after_a_game_that_counts(moves, offer):
    assert f"Type {offer}." in run(f"{moves}resign\nyes\n", "--bot", "easy", "--seed", 1)


async def test_a_windows_console_is_read_through_pythons_stream_and_not_in_its_code_page(monkeypatch, tmp_path):
    class WindowsConsole(io.BytesIO):
        def fileno(self):
            return descriptor.fileno()

    (tmp_path / "typed").write_bytes("Niccolò\r\n".encode("cp850"))
    with (tmp_path / "typed").open("rb") as descriptor:
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(WindowsConsole("Niccolò\r\n".encode()))))
        console = standard_console()
        assert await console.read() == "Niccolò"
        with pytest.raises(Leave):  # which also ends the thread that reads
            await console.read()


@pytest.mark.parametrize(
    ("now", "said"),
    [("01T15:30-08:00", "ends in 30 min"), ("02T07:00+13:00", "ends in 6 h"), ("02T00:01+00:00", "new daily puzzle")],
)
def test_the_puzzles_day_ends_at_midnight_utc(now, said):
    assert said in time_left_line(translator("en"), date(2027, 3, 1), datetime.fromisoformat(f"2027-03-{now}"))


def test_the_menu_and_the_daily_puzzle_say_how_long_is_left():
    time_left = r"(The puzzle's day ends in \d+ (h|min)|A new daily puzzle)"
    output = run("puzzle\ndaily\n")
    assert re.search(rf"Daily streak: 0.*\n{time_left}", output) and re.search(rf"or flip. {time_left}", output)


@pytest.mark.parametrize("language", ["en", "it"])
def test_help_says_what_each_command_does(language):
    output = run("help\nbot easy\nhelp\n", "--lang", language, "--seed", 1)
    assert not re.findall(r"(?m)^[a-z]+\.$", output)


def test_a_menu_is_read_again_on_request_and_can_be_quit():
    output = run("deck\ncards\nhelp\nrepeat\nadd\nquit\nbot easy\n")
    assert output.count("12 x Fork") >= 3 and "Type a number from" not in output and "against" not in output


def test_a_replay_says_who_is_to_move():
    run("draw\nresign\nyes\n", "--bot", "easy", "--seed", 1)
    output = run("replay\n1\nforward\n")
    assert "is to move" in output and ", your move" not in output
