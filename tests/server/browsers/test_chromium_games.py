"""Whole games, a tournament and a puzzle in a real Chromium, against people on SSH."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from support.games import todays_moves
from support.marks import sqlite_only
from support.tournaments import ask, gather, play_through, points, standings

pytestmark = [sqlite_only, pytest.mark.thorough]


async def test_a_laptop_plays_a_whole_game_by_keyboard_at_the_large_table(club, chromium):
    ada = await chromium.open(f"{club.url}/play", "laptop")
    await ada.enter("ada")
    await ada.sees("Waiting")
    assert ada.screen.columns >= 128 and ada.screen.lines >= 40
    await expect(ada.page.get_by_role("button")).to_have_count(0)
    (bruno := await club.program("bruno")).request("play")
    await asyncio.gather(ada.play_to_the_end(), bruno.play_on())
    assert len((await club.json("profile ada"))["games"]) == 1


@pytest.mark.parametrize("device", ["small phone", "phone"])
async def test_a_phone_plays_a_whole_game_by_touch(club, chromium, device):
    ada = await chromium.open(club.url, device)
    await ada.enter("ada")
    await ada.switch_animation_off()
    await ada.tap("Play a person")
    bruno = await club.screen("bruno", "play")
    await asyncio.gather(ada.tap_to_the_end(), bruno.play_to_the_end())
    assert len((await club.json("profile ada"))["games"]) == 1


async def test_someone_scans_the_wall_types_a_name_and_plays_a_whole_tournament(club, chromium):
    host, code, others = await gather(club, ["bruno", "carla", "dino"], name="Cup", rounds=2)
    wall = await chromium.open(f"{club.url}/watch/{code}", "television")
    await wall.sees("Players: 3")
    [url] = await wall.scanned()

    ada = await chromium.open(url)
    await expect(ada.page.get_by_role("heading")).to_contain_text("Cup")
    assert len(points(await standings(club, code))) == 3
    await ada.enter("ada")
    await wall.sees("Players: 4")
    await ask(host, "start", code=code)
    playing = asyncio.gather(*map(play_through, others))
    await ada.tap_to_the_end("Finished")
    await playing
    await ada.tap("standings")
    await ada.sees(r"(?s)Finished.*You rank 1 of 4")
    await wall.sees("(?s)Finished.*2 points")


async def test_a_phone_solves_the_daily_puzzle_and_shares_the_result(club, chromium):
    ada = await chromium.open(f"{club.url}/puzzle", "small phone")
    await ada.enter("ada")
    for move in todays_moves().splitlines():
        await ada.tap_move(move)
    await ada.sees("Solved!")
    await ada.tap("Share")
    await expect(ada.page.locator("#copied")).to_have_value(re.compile("Ratti e Robot Rotanti .*first try"))
