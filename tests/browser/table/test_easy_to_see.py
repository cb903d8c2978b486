"""The table for a player who sees little, or nothing."""

from playwright.async_api import expect

from tests.browser.geometry import faults_on_every_screen
from tests.browser.steps import button
from tests.browser.table.test_slams_and_faces import four_people, play
from tests.browser.tabletop import tile

RECORD_VOICE = """() => {
  window.heard = [];
  speechSynthesis.speak = ({ text, lang }) => heard.push(`${lang}: ${text}`);
}"""
DOUBLE_THE_TEXT = """() => {
  document.documentElement.style.fontSize = "200%";
  document.documentElement.classList.add("large-text");
}"""


async def lay_five(tables, page):
    beto, caro, dani = tables.guests
    await tile(page, "6-6").press("Enter")
    for player, move in (beto, "6-1 L"), (caro, "6-2 R"), (dani, "3-1 L"):
        await play(player, move)
    await expect(tile(page, "3-0")).to_contain_class("fits")
    await tile(page, "3-0").press("Enter")
    await expect(page.locator(".laid")).to_have_count(5)


async def test_a_screen_readers_user_asks_for_the_line_the_passes_and_a_number(
    tables, check_accessibility
):
    page = await four_people(tables)
    await lay_five(tables, page)
    answer = page.locator(".questions [aria-live]")
    await button(page, "Read the line").press("Enter")
    line = "5 tiles on the table. Ends: 0 and 2. From the left: 0 3, 3 1, 1 6, 6 6, 6 2."
    await expect(answer).to_have_text(line)
    await check_accessibility(page)
    await button(page, "How many 3s are out?").press("Enter")
    await expect(answer).to_have_text("Tiles with a 3: 2 of 7 are out. You hold 1.")
    await page.keyboard.press("p")
    await expect(answer).to_have_text("Nobody has passed.")

    beto, caro, dani = tables.guests
    for player, move in (beto, "2-2 R"), (caro, "5-2 R"), (dani, "6-0 L"):
        await play(player, move)
    await expect(tile(page, "5-4")).to_contain_class("fits")
    await tile(page, "5-4").press("Enter")
    for player, move in (beto, "4-0 R"), (caro, "pass"):
        await play(player, move)
    await expect(page.locator(".place-lacks")).to_be_visible()
    await page.keyboard.press("p")
    await expect(answer).to_have_text("Caro passed on 0, 6.")


async def test_one_switch_gives_numerals_contrast_and_a_voice_and_text_can_be_doubled(
    tables, check_accessibility
):
    page = await four_people(tables)
    await page.evaluate(RECORD_VOICE)
    usual = await tile(page, "5-4").locator(".tile").bounding_box()
    await button(page, "Menu").click()
    await page.get_by_role("switch", name="Easy to see").check()
    await page.keyboard.press("Escape")
    await expect(tile(page, "5-4").locator("text")).to_have_text(["5", "4"])
    assert (await tile(page, "5-4").locator(".tile").bounding_box())["width"] > usual["width"]
    await expect(page.locator("html")).to_have_css("background-color", "rgb(0, 0, 0)")
    await lay_five(tables, page)
    await page.wait_for_function("() => heard.includes('en: Ana plays 3 0.')")
    await check_accessibility(page)

    name = page.locator(".at-left .place-name bdi")
    size = "(name) => parseFloat(getComputedStyle(name).fontSize)"
    usual = await name.evaluate(size)
    await page.evaluate(DOUBLE_THE_TEXT)
    assert await name.evaluate(size) == 2 * usual
    assert await faults_on_every_screen(page, screens=[(360, 640), (640, 360), (1280, 800)]) == []
