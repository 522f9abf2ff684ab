"""Real terminals, real clients and odd input."""

import asyncio
import re
import subprocess

import paramiko
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratti_tui.terminal.driver import RESTORE
from ratti_tui.terminal.keyboard import Keyboard, Token
from ratti_tui.terminal.parser import EventParser
from support.games import eventually, needs
from support.hubs import lobbies
from support.marks import sqlite_only
from support.terminal import SSH_OPTIONS, Terminal

ODD_INPUT = {
    "not UTF-8": [b"\xff\xc3"],
    "split character": [b"\xc3", b"\xa8"],
    "split sequence": [b"\x1b[", b"1;5", b"D"],
    "old mouse past column 95": [b"\x1b[M \xe8d\x1b[M#\xe8d", b"\x1b[M dr"],
    "key code out of range": [b"\x1b[9999999u", b"\x1b[" + b"1" * 5000 + b"d"],
    "mouse out of range": [b"\x1b[<0;99999;99999M\x1b[<0;99999;99999m\x1b[<;;M\x1b[<999;1;1M"],
    "resize in band": [b"\x1b[48;9999;9999;1;1t"],
    "paste": [b"\x1b[200~", b"d r 1 5 q y\r" * 175_000, b"\x1b[201~"],
    "paste without brackets": [b"draw, rotate and quit: d r 1 5 q y\r"],
    "long paste without brackets": [b"draw, rotate and quit: d r 1 5 q y\r" * 50],
}


async def my_turn(door, **options):
    ada = await door.screen("ada", "bot easy", **options)
    await ada.sees("your move")
    return ada


def my_moves(door):
    [game] = door.hub.sessions.open.values()
    return [
        str(entry.action)
        for entry in game.session.record().entries
        if game.session.setup.players[entry.seat].kind != "bot"
    ]


@sqlite_only
@pytest.mark.parametrize("packets", ODD_INPUT.values(), ids=ODD_INPUT)
async def test_odd_input_makes_no_move_and_the_next_key_works(door, packets):
    ada = await my_turn(door)
    for packet in packets:
        ada.send(packet)
        await eventually(lambda: not ada.channel.get_write_buffer_size())
    async with asyncio.timeout(30):
        while "About this game" not in ada.text:  # keys on the heels of a flood count as part of it
            await ada.press("i")
            await door.run("help")
    assert my_moves(door) == []
    await ada.press("enter")
    await ada.loses("About this game")
    await ada.press("d")
    await ada.sees("You draw")


def test_a_mouse_report_whose_escape_came_early_types_nothing():
    keyboard = Keyboard(100)
    assert keyboard.feed(b"\x1b", 0) == [] and keyboard.flush_escape() == [Token("\x1b")]
    assert keyboard.feed(b"[<0;15;3M", 0.5) == [Token("\x1b[<0;15;3M")]
    assert keyboard.feed(b"\x1b", 1) + keyboard.flush_escape() + keyboard.feed(b"d", 1.2) == [Token("\x1b"), Token("d")]


@pytest.mark.parametrize("cut", range(1, 11))
def test_however_late_the_rest_of_a_mouse_report_is_it_types_nothing(cut):
    keyboard, report = Keyboard(100), b"\x1b[<35;13;2M"
    keyboard.feed(report[:cut], 10)
    keyboard.flush_escape()
    assert keyboard.feed(report[cut:], 70) == [Token(report.decode())]


def test_a_paste_is_cut_at_the_limit_and_one_that_never_ends_gives_the_keyboard_back():
    keyboard = Keyboard(5)
    assert keyboard.feed(b"\x1b[200~12345\x1b[201~\x1b[200~123456\x1b[201~", 0) == [Token("12345", True)] * 2
    assert keyboard.feed(b"\x1b[200~ddd", 1) == [] and keyboard.feed(b"r", 9) == [Token("r")]


PIECES = [
    b"\x1b",
    b"[",
    b"<",
    b"M",
    b"O",
    b";",
    b"0",
    b"99",
    b"~",
    b"u",
    b"m",
    b"\x1b[200~",
    b"\x1b[201~",
    "è".encode(),
]


@given(st.lists(st.sampled_from(PIECES) | st.binary(min_size=1, max_size=3), max_size=12))
def test_fuzzed_input_reads_the_same_however_it_is_split_and_always_parses(packets):
    packets = [packet.replace(b"\n", b"") for packet in packets]
    whole, split = Keyboard(100, guess_pastes=False), Keyboard(100, guess_pastes=False)
    tokens = whole.feed(b"".join(packets), 0)
    assert tokens == [token for packet in packets for token in split.feed(packet, 0)]
    assert all(len(EventParser().parse(token)) <= 2 for token in tokens if not token.pasted)


@sqlite_only
async def test_the_mouse_works_in_both_encodings(door):
    ada = await my_turn(door, size=(140, 24))
    column = ada.text.split("\n")[0].index("discards") + 1
    ada.send(b"\x1b[M " + bytes([32 + column, 33]) + b"\x1b[M#" + bytes([32 + column, 33]))
    await ada.answer("not seen yet", "enter")
    await ada.loses("not seen yet")
    await ada.sees("d draw")
    column = ada.text.split("\n")[23].index("d draw") + 1
    ada.send(f"\x1b[<0;{column};24M\x1b[<0;{column};24m")
    await ada.sees("You draw")


@sqlite_only
@pytest.mark.parametrize("size", [(0, 0), (1, 1), (10_000, 10_000)])
async def test_any_size_and_then_a_storm_of_resizes_in_mid_choice(door, size):
    ada = await door.screen("ada", "bot easy", size=size)
    await ada.sees("your move" if size != (1, 1) else r"\S")
    ada.resize(106, 25)
    await ada.answer("(?s)^.{0,106}your move.*q leave *$", "1")
    for step in range(300):
        ada.channel.change_terminal_size(step % 130, step % 47)
    ada.resize(61, 21)
    await ada.sees(r"(?s)^.{0,50}discards \d.*0-5 slot.*q leave *$")
    await ada.press("3")
    await ada.sees("in slot 3")


@sqlite_only
@pytest.mark.parametrize(
    ("term", "colour"),
    [
        ("", rb"\[[0-9;]*9\d[;m]"),
        ("martian", rb"[\[;]9\d[;m]"),
        ("linux", rb"[\[;]9\d[;m]"),
        ("screen", rb"[\[;]9\d[;m]"),
        ("xterm-256color", rb"38;5;"),
        ("vt100", None),
    ],
)
async def test_each_terminal_gets_what_it_can_show(door, term, colour):
    ada = await my_turn(door, term=term)
    await ada.press("d")
    await ada.sees("You draw")
    assert b"8;2;" not in ada.raw and (term == "xterm-256color" or b"8;5;" not in ada.raw)
    assert re.search(colour, ada.raw) if colour else ada.raw.isascii()


@sqlite_only
@pytest.mark.parametrize("key", ["q", "\x03"])
async def test_the_terminal_is_restored_on_the_way_out(door, key):
    ada = await door.screen("ada")
    await ada.answer("Lobby", key)
    assert await ada.exits() == 0 and ada.raw.endswith(RESTORE.encode())


@pytest.fixture
def key_file(door, tmp_path):
    door.key("ada").write_private_key(tmp_path / "id")
    (tmp_path / "id").chmod(0o600)
    return tmp_path / "id"


@sqlite_only
async def test_two_openssh_clients_that_share_a_key_play_a_whole_game(door, key_file):
    ssh = [needs("ssh"), *SSH_OPTIONS, "-i", key_file, "-p", door.port]
    with Terminal(*ssh, "ada@127.0.0.1") as ada, Terminal(*ssh, "-C", "bruno@127.0.0.1") as bruno:
        for player in (ada, bruno):
            await player.answer("Play a person", "p")
        for visitor in lobbies(door):
            visitor.preferences.update(pace="off")
        await asyncio.gather(ada.play_to_the_end(), bruno.play_to_the_end())
        assert re.search(r"\w+ wins!", ada.text)[0] == re.search(r"\w+ wins!", bruno.text)[0]


@sqlite_only
@pytest.mark.parametrize("with_key", [True, False])
@pytest.mark.parametrize("client", ["ssh", "plink", "dbclient"])
async def test_each_client_gets_in_and_moves(door, key_file, client, with_key):
    converted = key_file.with_name("converted")
    if client == "plink":
        subprocess.run([needs("puttygen"), key_file, "-o", converted], check=True)
        [host_key] = (door.hub.config.host_keys).glob("*")
        fingerprint = subprocess.check_output([needs("ssh-keygen"), "-lf", host_key], text=True).split()[1]
        options = ["-batch", "-noagent", "-hostkey", fingerprint, "-P", door.port]
    elif client == "dbclient":
        subprocess.run(
            [needs("dropbearconvert"), "openssh", "dropbear", key_file, converted], check=True, capture_output=True
        )
        options = ["-y", "-y", "-p", door.port]
    else:
        converted, options = key_file, [*SSH_OPTIONS, "-p", door.port, *["-oPubkeyAuthentication=no"] * (not with_key)]
    with Terminal(needs(client), *options, *["-i", converted] * with_key, "-t", "ada@127.0.0.1", "bot easy") as ada:
        await ada.answer("your move", "d")
        await ada.sees(r"(?s)" + ("ada[ ,]" if with_key else r"ada#\w+[ ,]") + ".*You draw")


@sqlite_only
@pytest.mark.parametrize("with_key", [True, False])
async def test_paramiko_gets_in_and_moves(door, key_file, with_key):
    def play():
        with paramiko.SSHClient() as client:
            client.set_missing_host_key_policy(paramiko.AutoAddPolicy())
            proof = {"key_filename": str(key_file)} if with_key else {"password": ""}
            client.connect("127.0.0.1", door.port, "ada", allow_agent=False, look_for_keys=False, **proof)
            typed, output, _ = client.exec_command("text bot easy")
            typed.write("draw\n")
            typed.close()
            return output.read().decode()

    assert re.search(
        r"(?s)" + ("ada[ ,]" if with_key else r"ada#\w+[ ,]") + ".*You draw", await asyncio.to_thread(play)
    )
