"""A guest's name for the visit, and their way to an account."""

import re

from support.marks import sqlite_only
from support.tournaments import gather, standings


async def test_a_guest_chooses_a_name_that_keeps_the_mark_and_follows_them(door):
    _, code, _ = await gather(door, ["ada"])
    guest = await door.lines("guest", f"text tournament {code}")
    await guest.sees("This makes one: ssh-keygen -t ed25519")
    resume = re.search(r"resume \w{16}", guest.text)[0]
    await guest.type("leave", "You are in the lobby as guest#")
    await guest.type("name ###", "A name needs at least one letter")
    name = (await guest.type("name ada", r"For this visit you are (ada#\w{3})\.(.|\n)*ssh-keygen(.|\n)*NAME@"))[1]
    assert {each["name"] for each in (await standings(door, code))["players"]} == {"ada", name}
    guest.vanish()
    assert (await door.program("guest", f"api {resume}")).hello["name"] == name


@sqlite_only
async def test_the_screen_shows_the_new_name_and_the_command_for_a_key(door):
    guest = await door.screen("guest")
    await guest.answer("Lobby · guest#", "a")
    await guest.answer("Your name for this visit", "Nina", "enter")
    await guest.answer("ssh-keygen -t ed25519", "escape")
    await guest.sees("Lobby · Nina#")
