"""Who is here, and what they are doing."""

from ratti_server.club.lobby import overview
from ratti_values.lobby import Activity
from support.games import eventually
from support.marks import sqlite_only
from support.tournaments import gather


def activities(door):
    return [person.activity for person in door.hub.feed.overview.people]


async def test_someone_who_is_looking_at_their_result_is_not_listed_as_playing(door):
    ada = await door.lines("ada", "text bot easy")
    await eventually(lambda: activities(door) == [Activity.PLAYING])
    await ada.type("resign yes", "Type rematch")
    await eventually(lambda: activities(door) == [Activity.LOBBY])
    await ada.type("rematch", "against")
    await eventually(lambda: activities(door) == [Activity.PLAYING])


@sqlite_only
async def test_someone_past_the_lobbys_first_page_still_counts_as_here(door, monkeypatch):
    monkeypatch.setattr(overview, "PAGE", 1)
    _, code, _ = await gather(door, ["guest", "bruno"])
    await eventually(lambda: door.hub.feed.overview.people_count == 3)
    ada = await door.lines("ada")
    await ada.type("challenge name\nbruno", "Clock: 15 min")
    await (await door.screen("guest", f"tournament {code}")).sees("Withdraw")  # and is not taken for the other guest
