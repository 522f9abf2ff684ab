import asyncio
import json
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratti_engine.errors import RattiError
from ratti_server.protocol.requests import Request, parse_line
from ratti_server.visits.commands import UsageError, parse_command_line
from support.games import JSON, damaged, needs
from support.terminal import SSH_OPTIONS

BAD_LINES = {
    b"hello": "bad_json",
    b"\xff\xfe{": "bad_json",
    b"[" * 17 + b"]" * 17: "bad_json",
    b"[" * 16 + b"]" * 16: "bad_request",
    b'{"type": "dance"}': "unknown_type",
    b'{"type": "play", "bot": "godlike"}': "bad_request",
    b'{"type": "play"}': "in_game",
    b'{"type": "move", "seq": true, "action": "draw"}': "bad_request",
    b'{"type": "move", "seq": 0, "action": "fly"}': "malformed",
    b'{"type": "move", "seq": 0, "action": "cheese 1"}': "illegal",
    b'{"type": "move", "seq": 9, "action": "draw"}'.ljust(4096): "stale",
    b'{"type": "challenge", "days": 2}': "bad_request",
    b'{"type": "challenge", "days": true}': "bad_request",
    b'{"type": "challenge", "days": 3, "clock": [60, 0]}': "bad_request",
    b'{"type": "challenge", "clock": [0, 0]}': "bad_request",
    b'{"type": "challenge", "days": 3, "to": "no\\u0000body\\ud800#"}': "unknown_player",
    b'{"type": "challenge"}': "in_game",
    b'{"type": "accept"}': "bad_request",
    b'{"type": "withdraw", "code": "\\u0000"}': "unknown_code",
    b'{"type": "open", "game": "nothing"}': "unknown_game",
    b'{"type": "resign", "game": "nothing"}': "no_game",
    b" " * 4097: "too_long",
}


async def test_a_bad_line_gets_its_code_and_the_game_goes_on(door):
    first, second = await door.pair()
    for line, code in BAD_LINES.items():
        first.send(line + b"\r\n\r\n")
        assert (await first.next("error"))["code"] == code
    second.request("move", seq=0, action="draw")
    assert (await second.next("error"))["code"] == "not_your_turn"
    await first.move("draw")
    assert first.state["seq"] == 1


async def test_programs_get_every_state_and_no_secret(door):
    both = await door.pair()
    endings = await asyncio.gather(*(program.play_on() for program in both))
    assert endings[0] == endings[1]
    for seat, program in enumerate(both):
        *running, last = [message for message in program.messages if message["type"] == "state"]
        assert [state["seq"] for state in running] == list(range(last["seq"]))
        for state in running:
            view = state["view"]
            assert view["robots"][1 - seat]["hand"] is None and "pile" not in view
            assert all(flip >= side["life"] for side in view["robots"] for flip in side["flips"])
            assert all(
                not event["card"]
                for event in state["events"]
                if (event["type"], event.get("seat")) == ("drew", 1 - seat)
            )
            assert bool(state["legal"]) == (view["to_act"] == seat)
        assert last["view"]["robots"][1 - seat]["hand"] is not None
    both[0].request("play", bot="normal")
    assert {player["kind"] for player in (await both[0].next("state"))["players"]} == {"program", "bot"}


async def test_a_bot_game_resumes_unasked_and_a_play_already_sent_is_no_error(door):
    ada = await door.program("ada")
    ada.request("play", bot="normal")
    game = (await ada.next("state"))["game"]
    ada.vanish()
    again = await door.program("ada")
    again.request("play")
    assert (await again.play_on())["game"] == game


async def test_the_example_bot_plays_a_game(door):
    example = Path(__file__).parents[3] / "docs/example_bot.py"
    ssh = [needs("ssh"), *SSH_OPTIONS, "-oBatchMode=yes"]
    process = await asyncio.create_subprocess_exec(
        sys.executable, example, "easy", *ssh, f"-p{door.port}", "guest@127.0.0.1", stdout=asyncio.subprocess.PIPE
    )
    assert (await process.communicate())[0].startswith((b"I won", b"I lost", b"A tie")) and process.returncode == 0


REQUESTS = [
    {"type": "move", "seq": 1, "action": "draw", "bot": "easy", "game": "k3x9abc"},
    {"type": "challenge", "to": "ada", "days": 3, "rated": True},
    {"type": "challenge", "clock": [300, 5], "posted": True},
    {"type": "accept", "code": "k7m2pq4x"},
]


@given(st.text() | st.one_of(JSON, *map(damaged, REQUESTS)).map(json.dumps))
def test_a_fuzzed_protocol_line_is_understood_or_gets_a_stable_code(line):
    try:
        assert isinstance(parse_line(line), Request)
    except RattiError as error:
        assert error.code in ("bad_json", "bad_request", "unknown_type", "malformed")


@given(
    st.lists(
        st.sampled_from(
            ["text", "api", "bot", "easy", "watch", "--lang", "it", "--json", "join", "challenge", "--days", "3"]
        )
        | st.text(max_size=3)
    )
)
def test_a_fuzzed_ssh_command_is_understood_or_explained(words):
    try:
        assert parse_command_line(" ".join(words)).language in (None, "en", "it")
    except UsageError as error:
        assert str(error).isprintable()


@pytest.mark.parametrize("line", ["text bot facile --lang IT", "--lang=it TEXT bot  easy"])
def test_a_command_is_read_in_any_order_and_case(line):
    request = parse_command_line(line)
    assert (request.command.word, request.argument, request.text, request.language) == ("bot", "easy", True, "it")
