"""What the page shows in a real Chromium: its picture, its buttons and fields, and text mode."""

import pytest
from playwright.async_api import expect

from support.games import eventually
from support.marks import sqlite_only

pytestmark = sqlite_only

MARKUP = "<img src=x><b>&amp;"
CONTROLS = """() => [...document.querySelectorAll("#screen button")].map((button) => {
    const { left, right, height } = button.getBoundingClientRect();
    return { label: button.textContent, left, right, height, isCut: button.scrollWidth > button.clientWidth };
})"""


async def wrong_cells(window):
    """Lists the cells of pixel art and of paper whose colours on the canvas differ from a terminal emulator's."""
    picture, cells, wrong = await window.picture("#canvas"), window.cells(), []
    width, height = picture.width / len(cells[0]), picture.height / len(cells)
    for y, row in enumerate(cells):
        for x, cell in enumerate(row):
            halves = {" ": (cell.bg, cell.bg), "▀": (cell.fg, cell.bg), "▄": (cell.bg, cell.fg)}.get(cell.data, ())
            for share, colour in zip((0.25, 0.75), halves, strict=False):
                if (
                    not cell.reverse
                    and bytes(picture.getpixel(((x + 0.5) * width, (y + share) * height))).hex() != colour
                ):
                    wrong.append((x, y))
    return wrong


async def test_a_small_phone_in_italian_gets_a_true_picture_and_buttons_for_a_finger(club, chromium):
    ada = await chromium.open(f"{club.url}/bot/1", "small phone", locale="it-IT")
    await expect(ada.page.get_by_label("Il tuo nome")).to_be_focused()
    await ada.enter("ada")
    await ada.offers("Pesca")
    await ada.tap_text("─ [†■▲]")
    await ada.offers("Conferma")
    await expect(ada.page.get_by_role("button", name="Conferma")).to_be_visible()
    for button in await ada.page.evaluate(CONTROLS):
        assert button["height"] >= 44 and button["left"] >= 0 and button["right"] <= 360 and not button["isCut"], button
    await ada.page.evaluate("new Promise(requestAnimationFrame)")
    assert ada.text.count("▀") > 100
    assert not await wrong_cells(ada)


@pytest.mark.thorough
async def test_users_text_stays_text_on_the_doorstep_in_a_field_and_on_a_button(club, chromium):
    host = await club.program("host")
    host.request("host", name=MARKUP)
    code = (await host.next("tournament"))["code"]
    ada = await chromium.open(f"{club.url}/tournament/{code}")
    await expect(ada.page.get_by_role("heading")).to_contain_text(MARKUP)
    await ada.page.get_by_role("link", name="lobby instead").tap()
    await expect(ada.page.locator("#lines")).to_contain_text("Choose a name")
    await ada.enter("host")
    await expect(ada.page.locator("#fault")).to_contain_text("host")
    await ada.enter("ada")
    await ada.tap("Play a friend")
    await ada.tap("code")
    field = ada.page.locator("#overlays input")
    await field.fill(code)
    await field.press("Enter")
    await ada.tap("Enter")
    await ada.sees("You are in")
    await ada.tap("Back|obby")
    await ada.tap("Tournaments")
    await expect(ada.page.get_by_role("button", name=MARKUP)).to_be_visible()
    await expect(ada.page.locator("#screen img, #screen b")).to_have_count(0)


@pytest.mark.thorough
async def test_text_mode_is_a_live_region_and_a_field(club, chromium):
    ada = await chromium.open(club.url, "laptop")
    await ada.page.get_by_role("link", name="Text mode").click()
    await ada.enter("ada")
    log, answer = ada.page.get_by_role("log"), ada.page.get_by_label("Your answer")
    await expect(log).to_have_attribute("aria-live", "polite")
    await expect(log).to_contain_text("in the lobby")
    await expect(answer).to_be_focused()
    for typed, expected in ((MARKUP, f"> {MARKUP}"), ("bot 1", "your move"), ("draw", "You draw")):
        await answer.fill(typed)
        await answer.press("Enter")
        await expect(log).to_contain_text(expected)
    await expect(log.locator("img, b")).to_have_count(0)
    await ada.page.get_by_role("link", name="Show the table").click()
    await ada.sees("(?s)Turn [34].*d draw")


@pytest.mark.thorough
async def test_turning_the_phone_lays_the_table_out_again(club, chromium):
    ada = await chromium.open(f"{club.url}/bot/1")
    await ada.enter("ada")
    await ada.offers("Draw")
    await ada.page.set_viewport_size({"width": 664, "height": 340})
    await eventually(lambda: ada.screen.columns >= 60 and ada.screen.lines >= 20)
    await ada.sees("ada.*Briciola|Briciola.*ada")
    await ada.tap_move("draw")
    await ada.sees("Turn [34]")


@pytest.mark.thorough
async def test_a_keyboard_leaves_the_field_and_its_buttons_whole_and_the_phone_can_still_be_turned(club, chromium):
    ada = await chromium.open(club.url, "small phone")
    await ada.enter("ada")
    await ada.tap("Play a friend")
    await ada.tap("code")
    field = ada.page.locator("#overlays input")
    await expect(field).to_be_focused()
    await ada.page.set_viewport_size({"width": 360, "height": 280})
    await expect(field).to_be_in_viewport(ratio=1)
    await expect(ada.page.get_by_role("button", name="OK")).to_be_in_viewport(ratio=1)
    assert ada.screen.columns == 40
    await ada.page.set_viewport_size({"width": 640, "height": 330})
    await eventually(lambda: ada.screen.columns >= 60)


@pytest.mark.thorough
async def test_the_phones_own_back_closes_a_menu_and_then_puts_the_card_down(club, chromium):
    ada = await chromium.open(f"{club.url}/bot/1")
    await ada.enter("ada")
    await ada.offers("Draw")
    await ada.pick_up("─ [†■▲]")
    await ada.tap("Menu")
    for shown, under_it in (("Back", "Confirm"), ("Confirm", "Draw")):
        await expect(ada.page.get_by_role("button", name=shown, exact=True)).to_be_visible()
        await ada.press("escape")  # a touch page sends no keys, so this is Chromium's Back gesture
        await ada.offers(under_it)
    assert [message["type"] for message in ada.said[-2:]] == ["touch", "touch"]
