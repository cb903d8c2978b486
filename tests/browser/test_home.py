"""The home screen and the lasting places."""

import pytest
from playwright.async_api import expect

from tests.browser.geometry import LOCALES, faults_on_every_screen
from tests.browser.steps import place
from tests.browser.tournaments.desk import account, enter_pair
from tests.friends.test_friends import befriend

FITS = "document.documentElement.scrollHeight <= innerHeight"
CONTROLS = "main :is(a, button, input, select, summary)"
WHOLE = ".home-play, .home-game, .home-sign, .home-sign small, .home-note small, .places a"
APART = ".home :is(a, button, select), .places a"
PATHS = "(links) => links.map((link) => link.pathname)"


@pytest.fixture
async def awaited(node, connect):
    """A player for whom a fixture, a friend, today's deals and an open table all wait."""
    ana, beto, caro, dani = [await connect(name) for name in ("Ana", "Beto", "Caro", "Dani")]
    await befriend(ana, beto)
    await caro.create_table({"mode": "dominicano"}, public=True)
    organiser = await account(connect, "Fela")
    event = await organiser.create_tournament(name="Copa del Barrio", venue="in_person")
    await enter_pair(event, ana, beto)
    await enter_pair(event, caro, dani)
    await event.next_round()
    return ana


@pytest.mark.parametrize("locale", LOCALES)
async def test_a_strangers_home_screen_fits_and_cuts_no_words(node, visit, locale):
    page = await visit(node.url, locale=locale)
    await expect(page.locator(".home-pulse")).not_to_be_empty()
    assert await page.evaluate(FITS)
    assert await faults_on_every_screen(page, whole=WHOLE, apart=APART) == []


async def test_what_waits_comes_first_and_the_controls_are_ten_at_most(node, visit, awaited):
    page = await visit(node.url, token=awaited.token)
    await expect(page.locator(".home-note b")).to_have_text(
        ["You have a match", "Beto is online", "Today's deals"]
    )
    assert await page.locator(CONTROLS).count() <= 10
    assert await page.evaluate(FITS)
    assert await faults_on_every_screen(page, whole=WHOLE, apart=APART) == []

    await page.get_by_role("link", name="Table 1 · Copa del Barrio").click()
    await expect(page.get_by_role("heading", name="Copa del Barrio")).to_be_visible()


async def test_the_places_lead_to_every_screen_that_needs_no_link(node, visit):
    page = await visit(node.url)
    await page.locator(".home-more").click()
    reached = set(await page.locator("a").evaluate_all(PATHS))
    await page.keyboard.press("Escape")
    for name in ("Compete", "People"):
        await place(page, name).click()
        await expect(place(page, name)).to_have_attribute("aria-current", "page")
        await expect(page.get_by_role("heading", name=name)).to_be_visible()
        reached |= set(await page.locator("a").evaluate_all(PATHS))
    wanted = "today friends new party code ranked bots live learn pad tournaments clubs leaders"
    assert {f"/{path}" for path in (*wanted.split(), "settings", "account")} <= reached
