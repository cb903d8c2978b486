"""Friends and blocks in the browser."""

from playwright.async_api import expect

from tests.browser.steps import button, call, go, toast
from tests.friends.test_friends import befriend
from tests.harness.nodes import NEVER
from tests.harness.tables import party, play_out, register, sit
from tests.moderation.scenes import moderator_on


async def test_a_link_makes_friends_and_one_tap_invites_to_a_party(
    node, connect, visit, check_accessibility
):
    ana = await connect("Ana <b>")
    hers = await visit(node.url, token=ana.token)
    his = await visit(f"{node.url}/f/{ana.player}")
    await his.get_by_label("Your name").fill("Beto")
    await button(his, "Add as a friend").click()
    await expect(his.get_by_role("region", name="Requests you sent")).to_contain_text("Ana <b>")

    await hers.get_by_role("main").get_by_role("link", name="One friend request").click()
    await button(hers, "Accept: Beto").click()
    await expect(toast(his, "Ana <b> accepted your request.")).to_be_visible()
    await check_accessibility(hers)
    await go(his, "/")
    await expect(his.get_by_role("link", name="Ana <b> is online")).to_be_visible()
    assert await his.evaluate("document.documentElement.scrollHeight <= innerHeight")

    await go(his, "/leaders")
    await button(hers, "Invite to Dúo: Beto").click()
    await expect(call(his, "Ana <b> invites you to play as partners.")).to_be_visible()
    await his.reload()
    await button(his, "Join").click()
    for page in (hers, his):
        await expect(page.locator(".party-pair bdi")).to_have_text(["Ana <b>", "Beto"])
    await expect(call(his, "invites you")).to_have_count(0)


async def test_an_invitation_is_sent_though_the_partner_left_while_it_asked(node, connect, visit):
    ana, beto, caro = [await connect(name) for name in ("Ana", "Beto", "Caro")]
    await ana.api.add_friend(beto.player)
    await beto.api.add_friend(ana.player)
    await party(ana, caro)
    page = await visit(f"{node.url}/friends", token=ana.token)
    await button(page, "Invite to Dúo: Beto").click()
    await expect(page.get_by_role("dialog")).to_contain_text("Caro")
    await caro.send("party.leave")
    await expect(toast(page, "Caro left the party.")).to_be_visible()
    await page.get_by_role("dialog").get_by_role("button", name="Invite", exact=True).click()
    await expect(page).to_have_url(f"{node.url}/party")


async def test_a_friend_is_found_by_name_and_invited_from_the_waiting_room(node, connect, visit):
    ana, beto = await connect("Ana"), await register(await connect(), "Beto")
    page = await visit(f"{node.url}/friends", token=ana.token)
    await page.get_by_label("Find by name").fill("beto")
    await page.keyboard.press("Enter")
    await button(page, "Add: Beto").click()
    await beto.expect("friends", requests=1)
    await beto.api.add_friend(ana.player)
    async with page.expect_response("**/api/me/visibility"):
        await page.get_by_role("switch", name="Appear offline").check()
    await expect(page.get_by_role("heading", name="Online: 1 of 1")).to_be_visible()

    await sit([ana])
    await button(page, "Invite: Beto").click()
    await beto.until(lambda: beto.invitations)
    assert not (await beto.api.friends()).friends[0].online
    await beto.api.answer_invitation(ana.player, accept=False)
    await expect(toast(page, "Beto cannot play now.")).to_be_visible()
    await expect(button(page, "Invite: Beto")).to_be_enabled()


async def test_an_invitation_to_a_table_that_has_filled_leads_to_its_page(node, connect, visit):
    ana, beto = await connect("Ana"), await connect("Beto")
    await befriend(ana, beto)
    page = await visit(node.url, token=beto.token)
    table = await sit([ana])
    await ana.api.invite(beto.player, "table")
    await ana.start()
    await button(page, "Join").click()
    await page.wait_for_url(f"**/j/{table.invite}")


async def test_a_stranger_is_blocked_from_their_seat_and_another_added_from_the_result(
    start_node, connect, visit, check_accessibility
):
    node = await start_node(fill_after_ms=NEVER)
    ana, beto, caro, _ = players = [await connect(name) for name in ("Ana", "Beto", "Caro", "Dani")]
    for player in players:
        await player.join_queue("rapida", "duplas")
    await beto.seated()
    page = await visit(node.url, token=ana.token)
    await page.locator(f".place-face[data-seat='{beto.table.you}']").click()
    await button(page, "Block").click()
    await page.get_by_role("dialog", name="Block Beto?").get_by_text("Block", exact=True).click()
    await expect(toast(page, "You blocked Beto.")).to_be_visible()
    await button(page, "Players").click()
    await button(page, "Beto").click()
    await expect(button(page, "Unblock")).to_be_visible()
    await page.keyboard.press("Escape")

    await play_out(players)
    await button(page, "Add: Caro").click()
    await caro.expect("friends", requests=1)
    await expect(page.locator(".contacts-met bdi")).to_have_count(2)
    await check_accessibility(page)

    match = caro.table.match
    await caro.leave()
    await button(page, "Report: Caro").click()
    await button(page, "Cheating").click()
    await expect(page.get_by_role("dialog", name="Report sent")).to_be_visible()
    (report,) = (await (await moderator_on(node)).moderation.reports()).reports
    assert (report.player, report.reason, report.match) == (caro.player, "cheating", match)
