"""The moderators' page: flags, a player's history, reported names, and the site's figures."""

from playwright.async_api import expect

from dobleseis.features.site import capacity
from tests.browser.steps import button, go
from tests.browser.tournaments.desk import account, url_of
from tests.clubs.founding import found
from tests.fairplay.checks import checked_match
from tests.history.ending import four_accounts, people_of
from tests.moderation.scenes import core_of, moderator_on


async def test_a_moderator_goes_through_a_reported_club_a_flag_and_a_history(
    store, node, connect, visit, check_accessibility, monkeypatch
):
    monkeypatch.setitem(capacity.WARN_AT, "disk", 0)
    four = people_of(await four_accounts(store))
    for _ in range(2):
        await checked_match(core_of(node), four, partner=9)
    club = await found(await connect())
    page = await visit(f"{node.url}/clubs/{club}", token=(await moderator_on(node)).token)
    await button(page, "Report this club").click()
    await button(page, "Inappropriate name").click()
    await button(page, "Done").click()

    await go(page, "/moderation")
    await expect(page.locator(".mod-warning", has_text="The disk is")).to_be_visible()
    await button(page, "Dismiss: La Esquina").click()
    await expect(page.get_by_text("No reports are waiting.")).to_be_visible()
    await button(page, "Undo").click()
    await button(page, "Take action: La Esquina").click()
    await page.get_by_label("New name").fill("El Patio")
    await page.keyboard.press("Enter")
    await page.get_by_role("radio", name="Closed").check()
    await page.get_by_role("article", name="La Esquina").get_by_role("link").first.click()
    await expect(page.get_by_role("heading", name="El Patio")).to_be_visible()
    await page.go_back()

    await page.get_by_role("radio", name="Flags 1").check()
    await page.get_by_role("link", name="Hand 1, move 2").first.click()
    await expect(page.locator(".laid")).to_have_count(1)
    await page.go_back()
    await button(page, "Take action: Ana").click()
    await page.get_by_label("Length").select_option("No end")
    await button(page, "Bar from Ranked").click()
    await page.get_by_role("button", name="Close the flag:").click()
    await button(page, "Close the flag").click()
    await expect(page.get_by_text("No pair is flagged")).to_be_visible()

    await page.get_by_role("radio", name="Site").check()
    await expect(page.locator(".player-figures div", has_text="Online")).to_have_text("Online2")
    await check_accessibility(page)
    await page.get_by_role("radio", name="Players").check()
    await page.get_by_label("Name or id").fill("an")
    await page.keyboard.press("Enter")
    await page.get_by_role("link", name="Ana Account").click()
    await expect(page.locator(".mod-warning")).to_have_text("Bar from Ranked · No end date")
    opponents = page.get_by_role("region", name="Repeated opponents")
    await expect(opponents.get_by_role("link", name="Beto")).to_contain_text("Won 2 of 2")
    await expect(page.get_by_role("region", name="Flags").locator(".chip")).to_have_text("Closed")
    await check_accessibility(page)


async def test_a_tournament_is_reported_from_its_page_and_renamed(node, connect, visit):
    cup = await (await account(connect, "Beto")).create_tournament(name="Copa")
    page = await visit(url_of(node, cup), token=(await moderator_on(node)).token)
    await button(page, "Report this tournament").click()
    await button(page, "Inappropriate name").click()
    await button(page, "Done").click()

    await go(page, "/moderation")
    await button(page, "Take action: Copa").click()
    await page.get_by_label("New name").fill("Liga")
    await page.keyboard.press("Enter")
    await expect(page.get_by_text("No reports are waiting.")).to_be_visible()
    await page.goto(url_of(node, cup))
    await expect(page.get_by_role("heading", name="Liga")).to_be_visible()
