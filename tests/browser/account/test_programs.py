"""A token made on the account's screen, and the program that it lets in."""

from playwright.async_api import expect

from tests.browser.steps import button
from tests.harness.tables import ONE_HAND
from tests.history.ending import new_account


async def test_a_token_is_made_plays_under_its_label_and_is_revoked(
    node, visit, connect, store, check_accessibility
):
    page = await visit(f"{node.url}/account", token=(await new_account(store, "Ana")).token)
    await page.get_by_role("link", name="Programs").click()
    await button(page, "New token").click()
    await page.get_by_label("What it is for").fill("Motor")
    await button(page, "Make the token").click()
    program = await connect(
        token=await page.locator(".copyable code").inner_text(), reconnect=False
    )
    await check_accessibility(page)

    table = await program.create_table(ONE_HAND)
    other = await visit(f"{node.url}/j/{table.invite}")
    await expect(other.locator(".ring-plate", has_text="Ana")).to_contain_text("Program")
    await program.leave()

    await page.goto(f"{node.url}/account/programs")
    await button(page, "Revoke Motor").click()
    await page.get_by_role("dialog").get_by_role("button", name="Revoke", exact=True).click()
    await program.expect("signed_out")
    await expect(button(page, "Revoke Motor")).to_have_count(0)
