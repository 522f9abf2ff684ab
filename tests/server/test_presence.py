"""Who is here, and what they are doing."""

from ratti_values.lobby import Activity
from support.games import eventually


def activities(door):
    return [person.activity for person in door.hub.feed.overview.people]


async def test_someone_who_is_looking_at_their_result_is_not_listed_as_playing(door):
    ada = await door.lines("ada", "text bot easy")
    await eventually(lambda: activities(door) == [Activity.PLAYING])
    await ada.type("resign yes", "Type rematch")
    await eventually(lambda: activities(door) == [Activity.LOBBY])
    await ada.type("rematch", "against")
    await eventually(lambda: activities(door) == [Activity.PLAYING])
