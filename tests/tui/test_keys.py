"""From a terminal's bytes to the key that was meant."""

import pytest

from ratti_tui.terminal.keyboard import Keyboard
from ratti_tui.terminal.layouts import Layout
from ratti_tui.terminal.parser import EventParser


@pytest.mark.parametrize(
    ("sequence", "keys"),
    [
        ("100;65", ["D"]),
        ("100;66", ["d"]),
        ("100;2", ["D"]),
        ("100:68;65", ["D"]),
        ("1074::100;193", ["В"]),
        ("47:63;66", ["question_mark"]),
        ("101;65;200", ["È"]),
        ("13;65", ["enter"]),
        ("99::99;69", ["ctrl+c"]),
        ("100;65:3", []),
        ("57358;65", []),
    ],
)
def test_caps_lock_and_shift_under_kittys_protocol(sequence, keys):
    tokens = Keyboard(100).feed(f"\x1b[{sequence}u".encode(), 0)
    assert [event.key for token in tokens for event in EventParser().parse(token)] == keys


@pytest.mark.parametrize(
    ("typed", "meant"),
    [(";", "q"), ("/", "q"), ("δ;/", "dq/"), ("ג/';", "dqw;"), ("d;/", "d;/"), ("в/", "d/"), ("dδ;", "ddq")],
)
def test_q_goes_by_its_place_unless_the_keyboard_has_shown_another_alphabet(typed, meant):
    assert "".join(map(Layout().latin_key, typed)) == meant
