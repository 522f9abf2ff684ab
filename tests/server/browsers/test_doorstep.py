"""A browser's name, and the press that comes before a link does anything."""

from support.marks import sqlite_only
from support.tournaments import gather, points, standings

pytestmark = sqlite_only


async def form(door, browser, command="", **hello):
    """Opens a link as a page does, and returns the doorstep's form."""
    tab = await door.web.screen(browser, command, **{"confirmed": False, **hello})
    await tab.exits()
    assert [each["type"] for each in tab.messages] == ["doorstep"] and not tab.raw
    return tab.latest("doorstep")


async def test_a_new_browser_is_asked_for_a_name_once(door, operate):
    asked = await form(door, "ada")
    assert asked["asks_name"] and not asked["fault"]
    assert "ada" not in await operate("players")
    tab = await door.web.screen("ada", name="Ada")
    await tab.sees("Lobby · Ada")
    assert tab.latest("mode")["text"] is False and tab.latest("place")["command"] == "lobby"
    await tab.press("q")
    assert (await tab.told("end"))["again"] is False
    await (await door.web.screen("ada", confirmed=False, name="")).sees("Lobby · Ada")
    listed = await operate("players")
    assert " web:" in listed and door.web.cookie("ada") not in listed


async def test_a_refused_name_has_its_cause(door):
    await door.program("ada")
    causes = {"ADA": "is taken", "guest": "is taken", " # ": "at least one letter", "x" * 30: "at most"}
    for name, cause in causes.items():
        asked = await form(door, "phone", confirmed=True, name=name)
        assert asked["asks_name"] and cause in asked["fault"]
    assert "già preso" in (await form(door, "phone", confirmed=True, name="ada", language="it"))["fault"]


async def test_a_name_and_one_press_enter_a_tournament(door):
    _, code, _ = await gather(door, ["ada", "bruno"], name="Spring cup")
    asked = await form(door, "carla", f"tournament {code}")
    assert (asked["heading"], asked["button"], asked["asks_name"]) == ("Spring cup", "Enter the tournament", True)
    assert len(points(await standings(door, code))) == 2
    tab = await door.web.lines("carla", f"text tournament {code}")
    await tab.told("place", command=f"text tournament {code}")
    await tab.told("awake", on=True)
    assert len(points(await standings(door, code))) == 3


async def test_a_link_does_nothing_for_a_known_browser_until_the_press(door):
    _, code, (ada, _) = await gather(door, ["ada", "bruno"])
    ada.request("challenge")
    table = (await ada.next("challenge"))["code"]
    await (await door.web.lines("carla")).sees("in the lobby")
    for command in (f"tournament {code}", f"join {code}", f"join {table}", "play", "bot 1", "challenge --days 3"):
        assert not (await form(door, "carla", command))["asks_name"]
    await (await door.web.lines("carla", "mine", confirmed=False)).sees("no games or challenges")
    assert len(points(await standings(door, code))) == 2
    tab = await door.web.lines("carla", f"text join {table}")
    await tab.told("place", command=f"text game {(await ada.next('state'))['game']}")


async def test_a_dead_link_says_why_and_leads_on_to_the_lobby(door):
    causes = {"tournament nonesuch": "No tournament", "dance": "not a command", "api": "for programs"}
    causes |= {"games --json": "for programs", "invite nonesuch": "wrong", "season nonesuch": "no season"}
    for command, cause in causes.items():
        tab = await door.web.screen("ada", command, confirmed=False)
        end = await tab.told("end", again=False)
        assert cause in end["message"] and tab.latest("place")["command"] == "lobby"


async def test_a_command_that_prints_needs_no_name_and_never_says_ssh(door):
    tab = await door.web.lines("ada", "help", confirmed=False)
    await tab.told("end", again=False)
    assert tab.latest("mode")["text"] and "leaderboard" in tab.text and "ssh" not in tab.text


async def test_a_browser_without_cookies_is_told_so_but_may_watch(door):
    assert "cookie" in (await (await door.web.screen("ada", cookie=None)).told("end"))["message"]
    wall = await door.web.lines("tv", "text watch", cookie=None, confirmed=False)
    await wall.told("awake", on=True)
    assert wall.latest("place")["command"] == "text watch"


async def test_text_mode_has_no_echo_and_no_escapes(door):
    tab = await door.web.lines("ada")
    await tab.sees("in the lobby")
    await tab.type("account", "Change my name")
    assert tab.latest("mode")["text"] and "\x1b" not in tab.text and "\naccount\r" not in tab.text
