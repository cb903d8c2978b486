"""Queueing alone, as a party, and for a rating."""

from playwright.async_api import expect

from tests.browser.steps import (
    STAYS_QUEUED,
    button,
    code_on,
    dealt,
    fill_credentials,
    follow_sign,
    toast,
)
from tests.browser.wire import Wire
from tests.harness.nodes import NEVER
from tests.history.ending import PASSWORD, four_accounts


async def test_a_party_queues_in_duo_and_sits_as_partners(
    start_node, visit, connect, check_accessibility
):
    node = await start_node(fill_after_ms=NEVER)
    leader = await visit(node.url)
    await follow_sign(leader, "Duo")
    await leader.get_by_label("Your name").fill("Ana")
    await button(leader, "Invite my partner").click()
    friend = await visit(f"{node.url}/party/{await code_on(leader)}")
    await button(friend, "Join").click()
    await expect(friend.get_by_text("The search begins when Ana agrees")).to_be_visible()

    await leader.get_by_label("Duplas").check()
    await button(leader, "Find opponents").click()
    await button(friend, "Let's play").click()
    await expect(friend.get_by_text("Duplas · 2 people waiting")).to_be_visible()
    await check_accessibility(friend)
    await button(friend, "Cancel").click()
    await expect(toast(leader, "cancelled the search")).to_be_visible()
    await button(leader, "Find opponents").click()
    await button(friend, "Let's play").click()

    rival, other = await connect("Caro"), await connect("Davi")
    await other.join_party(await rival.create_party())
    await rival.join_queue("duo", "duplas")
    ours, theirs = await dealt(leader), await dealt(friend)
    assert ours["table"] == theirs["table"] == (await rival.seated()).table
    assert (ours["queue"], abs(ours["you"] - theirs["you"])) == ("duo", 2)

    watcher = await visit(f"{node.url}/live")
    await expect(watcher.get_by_role("link", name="Ana")).to_be_visible()
    await check_accessibility(watcher)
    await watcher.get_by_role("link", name="Ana").click()
    await rival.expect("presence", spectators=1)
    await watcher.go_back()
    await rival.expect("presence", spectators=0)


async def test_a_stranger_registers_and_enters_clasificatoria(node, visit, connect, store):
    page = await visit(node.url, tolerate=["409"])
    rivals = (await four_accounts(store))[:3]
    await follow_sign(page, "Ranked")
    await fill_credentials(page, "ana", PASSWORD)
    await button(page, "Create my account").click()
    await expect(page.get_by_role("alert")).to_have_text("That name is taken.")
    await fill_credentials(page, "Zoé 🁫", PASSWORD)
    await button(page, "Create my account").click()

    await page.clock.install()
    await button(page, "Find a match").click()
    await expect(page.get_by_text("1 of 4 for your table")).to_be_visible()
    await expect(button(page, "Quick match")).to_have_count(0)
    await page.clock.set_system_time(await page.evaluate("Date.now() / 1000 + 61"))
    await expect(button(page, "Quick match")).to_be_visible()

    for rival in rivals:
        await (await connect(token=rival.token)).join_queue("clasificatoria", "dominicano")
    await button(page, "Accept").click()
    snapshot = await dealt(page)
    assert snapshot["queue"] == "clasificatoria"
    assert snapshot["seats"][snapshot["you"]]["name"] == "Zoé 🁫"


async def test_a_ticket_lost_while_offline_is_asked_for_again(start_node, visit, connect):
    node = await start_node(fill_after_ms=NEVER)
    player = await connect("Ana")
    async with Wire(node) as wire:
        page = await visit(
            wire.url,
            token=player.token,
            tolerate=["WebSocket", "net::ERR"],
            preferences=STAYS_QUEUED,
        )
        await button(page, "Quick match").click()
        await expect(page.get_by_text("1 person waiting")).to_be_visible()
        await page.evaluate(
            "dobleseis.inspect('room/route.js').then((m) => m.TableScreen.preload())"
        )
        wire.cut()
        await expect(page.get_by_text("Reconnecting")).to_be_attached()
        await player.leave_queue()
        await player.expect("unqueued")
        wire.mend()
        await player.expect("queued", queue="rapida", mode="dominicano")
