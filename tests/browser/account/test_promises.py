"""What the promises about people look like on the screen."""

from playwright.async_api import expect

from tests.browser.steps import button, call
from tests.clubs.founding import found
from tests.friends.test_friends import befriend
from tests.harness.tables import DOMINICANO, ONE_HAND, deal, play_out
from tests.harness.waiting import until
from tests.history.ending import PASSWORD, new_account
from tests.moderation.scenes import moderator_on


async def test_a_guest_outlasts_the_erasing_of_storage(node, visit):
    page = await visit(f"{node.url}/account")
    assert await page.context.cookies() == []
    await page.evaluate("dobleseis.inspect('net/connection.js').then((m) => m.connect('Zoila'))")
    await until(page.context.cookies)
    await page.evaluate("localStorage.clear()")
    await page.reload()
    await expect(page.locator(".player-card")).to_contain_text("Zoila")


async def test_a_changed_password_brings_a_new_recovery_code(node, store, visit):
    page = await visit(
        f"{node.url}/account", token=(await new_account(store, "Ana")).token, tolerate=["401"]
    )
    await button(page, "Change password").click()
    await page.get_by_label("New password").fill("another password")
    await page.get_by_label("Current password").fill("not this one")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_have_text("The password is wrong.")
    await page.get_by_label("Current password").fill(PASSWORD)
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("region", name="Recovery code").locator("code")).to_be_visible()


async def test_a_hidden_name_is_worded_and_never_blank(node, connect, visit):
    ana, beto, caro = [await connect(name) for name in ("Ana", "Beto", "Caro")]
    club = await found(ana, [beto])
    await (await moderator_on(node)).moderation.sanction("ban", "abuse", player=beto.player)
    await caro.api.appear_offline()
    await caro.create_table(DOMINICANO, public=True)
    page = await visit(f"{node.url}/live")
    await expect(page.locator(".open-host bdi")).to_have_text("Name hidden")
    page = await visit(f"{node.url}/clubs/{club}")
    await page.get_by_role("radio", name="Members").check(force=True)
    await expect(page.get_by_text("Name hidden")).to_be_visible()


async def test_a_new_friend_is_invited_to_a_duo_from_the_result(node, connect, visit):
    ana, beto = await connect("Ana"), await connect("Beto")
    await deal([ana, beto], ONE_HAND)
    await play_out([ana, beto])
    hers, his = [
        await visit(f"{node.url}/t/{one.table.table}", token=one.token) for one in (ana, beto)
    ]
    await befriend(ana, beto)
    await button(hers, "Invite to Dúo: Beto").scroll_into_view_if_needed()
    await button(hers, "Invite to Dúo: Beto").click()
    await call(his, "Ana invites you to play as partners.").get_by_text("Join").click()
    for page in (hers, his):
        await expect(page.locator(".party-pair bdi")).to_have_text(["Ana", "Beto"])
