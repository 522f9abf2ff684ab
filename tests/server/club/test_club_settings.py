"""The club's name, notice and time zone."""

import pytest

from ratti_values.lobby import Club
from support.games import eventually
from support.marks import sqlite_only


async def test_a_running_server_follows_what_is_set_and_cleared(door, operate):
    await operate("set", "name", " The \x1b[b]Rat   Hole\n")
    await operate("set", "NOTICE", "Friday at eight")
    assert "time-zone: America/New_York" in await operate("set", "time-zone", "america/new york")
    club = Club("The [b]Rat Hole", "Friday at eight", "America/New_York")
    await eventually(lambda: door.hub.feed.overview.club == club)
    await operate("set", "notice", "")
    assert await operate("set") == "name: The [b]Rat Hole\nnotice: (none)\ntime-zone: America/New_York\n"


@sqlite_only
@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("colour", "red"), "no setting 'colour'"),
        (("name", "x" * 33), "room for 32"),
        (("time-zone", "../Mars"), "not a time zone"),
    ],
)
async def test_a_wrong_setting_is_explained_and_changes_nothing(operate, words, cause):
    await operate("set", "name", "Ours")
    assert cause in await operate("set", *words, status=1)
    assert await operate("set") == "name: Ours\nnotice: (none)\ntime-zone: UTC\n"


@sqlite_only
async def test_the_lobby_and_text_mode_tell_the_name_and_notice_as_they_change(door, operate):
    await operate("set", "name", "[b]Rat Hole")
    await eventually(lambda: door.hub.feed.overview.club.name)
    ada, bruno = await door.screen("ada"), await door.lines("bruno")
    await ada.sees(r"\[b\]Rat Hole · ada")
    await bruno.sees(r"This is \[b\]Rat Hole\.")
    await operate("set", "name", "The Drain")
    await operate("set", "notice", "[/] Friday at {8}")
    for each in (ada, bruno):
        await each.sees(r"(?s)The Drain.*Notice: \[/\] Friday at \{8\}")
    await operate("set", "notice", "")
    await ada.loses("Notice")
