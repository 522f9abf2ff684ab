"""What goes to the club's chat, through the real Apprise."""

import json
import logging
import sys

import pytest

from ratti_server.club.outbox import causes
from ratti_server.config import StartupError
from ratti_server.sending.senders import ChatSender
from ratti_server.sending.wording import defused
from support.games import eventually
from support.hubs import pass_days
from support.marks import sqlite_only
from support.postgres import sql
from support.qr import URL, WEB
from support.tournaments import all_play, ask, gather


async def said(push, number):
    return json.loads(await push.message(number))["message"].splitlines()


async def post(program, **terms):
    program.request("challenge", **{"days": 3, "posted": True, **terms})
    return (await program.next("challenge"))["code"]


async def test_public_tournaments_their_winners_and_posted_challenges_are_announced(announcing, push, operate):
    door = await announcing()
    await operate("set", "name", "The Mousetrap")
    host, code, players = await gather(door, ["@ada", "bruno"], name="*Cup*", rounds=1, public=True)
    await ask(host, "host", name="Private", public=False)
    await post(host, posted=False)
    opened = await said(push, 1)
    assert opened[0].startswith("New tournament: ·Cup· (Swiss, 1 round, ")
    assert opened[1:] == [f"ssh -t -p {door.port} localhost tournament {code}"]
    assert json.loads(push.accepted[0].body)["title"] == "The Mousetrap"
    await ask(host, "start", code=code)
    await all_play(players)
    assert await said(push, 2) == ["Winner of ·Cup·: ·ada"]
    code = await post(host)
    assert await said(push, 3) == [
        "host challenges anyone (3 days a move, unrated)",
        f"ssh -t -p {door.port} localhost join {code}",
    ]


@sqlite_only
async def test_what_is_out_of_date_when_the_chat_comes_back_is_dropped(announcing, push, database, caplog):
    caplog.set_level(logging.DEBUG)
    door, push.status = await announcing("it"), 500
    host, code, _ = await gather(door, ["ada", "bruno"], public=True)
    await post(host)
    await eventually(lambda: "was not sent" in caplog.text)
    pass_days(database, 1.1)
    await ask(host, "end", code=code)  # with no game, so with no winner
    host.request("withdraw", code=await post(host))
    fresh = await post(host, days=7)
    await eventually(lambda: fresh in push.tried[-1].body)
    push.status = 200
    offer, line = await said(push, 1)
    assert "7 giorni" in offer and fresh in line
    await eventually(lambda: not sql(database, "SELECT id FROM outbox"))
    assert "s3cret" not in caplog.text


@sqlite_only
async def test_only_the_latest_wait_for_the_chat(announcing, database, monkeypatch):
    monkeypatch.setattr(causes, "MOST_FOR_CHAT", 2)
    host = await (await announcing(outbox_gathers=3600)).program("host")
    codes = [await post(host) for _ in range(3)]
    assert {about for (about,) in sql(database, "SELECT about FROM outbox")} == set(codes[1:])


@sqlite_only
async def test_only_so_many_posted_challenges_go_to_the_chat(announcing, database):
    door = await announcing(limits={"own_announced_per_hour": 1, "announced_per_hour": 2}, outbox_gathers=3600)
    ada, bruno, carla = [await door.program(name) for name in ("ada", "bruno", "carla")]
    codes = [await post(player) for player in (ada, ada, bruno, carla)]
    assert {about for (about,) in sql(database, "SELECT about FROM outbox")} == {codes[0], codes[2]}
    assert len(sql(database, "SELECT code FROM challenges")) == 4


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Niccolò D'Amico", "Niccolò D'Amico"),
        ("小明 2", "小明 2"),
        ("@everyone", "·everyone"),
        ("＠room", "·room"),
        ("<@123> <!here>", "··123· ·!here·"),
        ("[a](b) `c` _d_", "·a··b· ·c· ·d·"),
        ("evil.com/x", "evil·com·x"),
        ("evil。com", "evil·com"),
        ("- :rat: #1 &lt;", "· ·rat· ·1 ·lt·"),
    ],
)
def test_a_name_can_be_no_mention_link_or_markup(name, shown):
    assert defused(name) == shown


@pytest.mark.parametrize("url", ["nothing://s3cret", "s3cret", "json://127.0.0.1:1/s3cret json://127.0.0.1:2"])
def test_a_wrong_url_stops_the_server_and_is_not_repeated(url, caplog):
    with pytest.raises(StartupError, match="--announce") as refused:
        ChatSender(url)
    assert "s3cret" not in str(refused.value) + caplog.text


def test_without_apprise_the_server_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "apprise", None)
    with pytest.raises(StartupError, match=r"pip install .*\[announce\]"):
        ChatSender("json://127.0.0.1:1")


@sqlite_only
async def test_an_announcement_has_the_url_under_the_line(announcing, push):
    door = await announcing(web=WEB)
    code = (await ask(await door.program("host"), "host", public=True))["code"]
    assert f"tournament {code}\\nIn a browser: {URL}/tournament/{code}" in await push.message(1)
