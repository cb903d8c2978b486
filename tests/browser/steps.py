"""What a player does on the screens around the table, and what their page then knows."""

from playwright.async_api import expect

STAYS_QUEUED = {"dropIn": False}
"""The preferences of someone whose quick match waits for others."""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def seat(page, number):
    return page.locator(f".ring-seat[data-seat='{number}']")


def toast(page, text):
    return page.locator(".toast", has_text=text)


def call(page, text):
    return page.locator(".call", has_text=text)


def place(page, name):
    return page.locator(".places").get_by_role("link", name=name)


async def follow_sign(page, name):
    """From the home screen, by one of the signs under More."""
    await page.locator(".home-more").click()
    await page.get_by_role("dialog").locator(".home-sign", has_text=name).first.click()


async def code_on(page):
    return (await page.locator(".share-code .sr-only").text_content()).replace(" ", "")


async def sit_down(page, name):
    """From an invitation to the waiting room."""
    await page.get_by_label("Your name").fill(name)
    await button(page, "Sit down").click()
    await expect(page.get_by_role("heading", name="Private table")).to_be_visible()


async def fill_credentials(page, name, password):
    await page.get_by_label("Player name").fill(name)
    await page.get_by_label("Password").fill(password)


async def snapshot_of(page):
    return await page.evaluate(
        "dobleseis.inspect('net/table.js').then((m) => m.table.value.snapshot)"
    )


async def dealt(page, tiles=7):
    await expect(page.locator(".rack-slot[data-tile]")).to_have_count(tiles)
    return await snapshot_of(page)


async def go(page, path):
    """As a link does, without loading the page again."""
    await page.evaluate(
        "(to) => dobleseis.inspect('app/router.js').then((m) => m.navigate(to))", path
    )
