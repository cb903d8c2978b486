"""The form on which a host chooses the rules."""

from playwright.async_api import expect

from tests.browser.steps import button, snapshot_of


async def test_a_typed_goal_outlasts_a_change_of_style_and_a_styles_own_does_not(node, visit):
    page = await visit(f"{node.url}/new")
    await page.get_by_text("House rules").click()
    goal, about = page.get_by_role("textbox", name="Points to win"), page.locator(".rules-about")
    await page.get_by_role("radio", name="No bonuses").check()
    await expect(goal).to_have_value("100")
    await page.get_by_role("radio", name="No caben").check()
    await expect(goal).to_have_value("200")

    await goal.fill("150")
    await page.get_by_role("radio", name="Bonuses of 25").check()
    await expect(about).to_contain_text("every bonus worth 25. Your own goal: 150.")
    await button(page, "Open the table").click()
    await page.locator(".ring-seat").first.wait_for()
    rules = (await snapshot_of(page))["rules"]
    assert (rules["goal"], rules["capicua_bonus"]) == (150, 25)


async def test_a_goal_in_batidas_is_not_carried_to_a_style_that_counts_pips(node, visit):
    page = await visit(f"{node.url}/new", preferences={"mode": "duplas"})
    await page.get_by_text("House rules").click()
    await page.get_by_role("textbox", name="Points to win").fill("4")
    await page.get_by_role("radio", name="By pips").check()
    await expect(page.get_by_role("textbox", name="Points to win")).to_have_value("100")


async def test_the_form_opens_on_the_game_of_the_browsers_country(node, visit):
    page = await visit(f"{node.url}/new", locale="es-CU")
    await expect(page.get_by_role("radio", name="Cuba")).to_be_checked()


async def test_a_host_chooses_by_country_and_is_offered_a_shorter_six_love(node, visit):
    page = await visit(f"{node.url}/new")
    await page.get_by_role("radio", name="Mexico").check()
    await expect(page.locator(".rules-about")).to_contain_text("To 100, with no bonuses")
    await page.get_by_role("radio", name="Jamaica").check()
    await expect(page.get_by_role("radio", name="First to six")).to_be_hidden()
    await expect(page.locator(".rules-warning")).to_contain_text("about 50 hands")
    await button(page, "Play first to six instead").click()
    await expect(page.locator(".rules-warning")).to_be_hidden()
    await button(page, "Open the table").click()
    await page.locator(".ring-seat").first.wait_for()
    rules = (await snapshot_of(page))["rules"]
    assert (rules["mode"], rules["bruk"]) == ("six_love", False)
