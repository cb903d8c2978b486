"""A seat is lost only by giving it up, and its owner hears of whatever happens to it."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.steps import (
    STAYS_QUEUED,
    button,
    call,
    dealt,
    fill_credentials,
    go,
    seat,
    snapshot_of,
    toast,
)
from tests.browser.wire import Wire
from tests.harness.nodes import NEVER
from tests.history.ending import PASSWORD

OFFLINE = ["WebSocket", "net::ERR"]


@pytest.fixture
async def node(start_node):
    return await start_node(fill_after_ms=NEVER)


@pytest.fixture
async def waiting(node, connect):
    """Ana hosts a table of one hand, and Beto sits at seat 1."""
    ana, beto = await connect("Ana"), await connect("Beto")
    await beto.join_table((await ana.create_table({"mode": "dominicano", "goal": 1})).invite)
    return ana, beto


async def play_a_match(host, *others):
    await host.start()
    await asyncio.gather(*(player.play_out() for player in (host, *others)))


async def test_a_refused_new_table_costs_nothing_and_a_granted_queue_frees_the_seat(
    node, waiting, visit
):
    ana, beto = waiting
    page = await visit(f"{node.url}/new", token=ana.token, preferences=STAYS_QUEUED)
    await page.get_by_text("House rules").click()
    await page.get_by_label("Points to win", exact=True).fill("2000")
    await button(page, "Open the table").click()
    await button(page, "Leave the table").click()
    await expect(page.get_by_role("alert")).to_contain_text("cannot take that value")
    table = await beto.watch(beto.table.table)
    assert (table.host, table.seats[0].player) == (0, ana.player)

    await go(page, "/")
    await button(page, "Quick match").click()
    await button(page, "Leave the table").click()
    await expect(page.get_by_text("1 person waiting")).to_be_visible()
    await beto.until(lambda: beto.table.seats[0] is None)


async def test_a_wrong_password_or_signing_out_a_laptop_leaves_the_phone_seated(
    node, waiting, visit
):
    phone, beto = waiting
    await phone.api.register("Ana", PASSWORD)
    laptop = await visit(f"{node.url}/account", tolerate=["401"])
    await laptop.get_by_label("I have one").check()
    await fill_credentials(laptop, "Ana", PASSWORD)
    await button(laptop, "Sign in").click()
    await expect(laptop.get_by_role("link", name="Back to your table")).to_be_visible()

    await button(laptop, "Delete my account").click()
    await laptop.get_by_role("dialog").get_by_label("Password").fill("not the password")
    await button(laptop, "Delete for good").click()
    await expect(laptop.get_by_role("alert")).to_contain_text("is wrong")
    await button(laptop, "Close").click()
    await button(laptop, "Sign out").click()
    await expect(toast(laptop, "This device has been signed out.")).to_be_visible()
    await expect(laptop.get_by_text("no longer signed in")).to_have_count(0)

    assert (await phone.watch(beto.table.table)).you == 0
    assert phone.sent("left") == phone.sent("signed_out") == []


async def test_a_finished_seat_outlasts_a_visit_home_and_is_given_up_only_when_confirmed(
    node, waiting, visit
):
    ana, beto = waiting
    await play_a_match(ana, beto)
    page = await visit(f"{node.url}/t/{ana.table.table}", token=beto.token)
    await button(page, "Leave the table").click()
    await expect(page.get_by_role("dialog")).to_contain_text("your tally")
    await button(page, "Cancel").click()

    await go(page, "/")
    await page.reload()
    await expect(call(page, "You still have your seat")).to_be_visible()
    await ana.rematch()
    await expect(call(page, "Ana wants a rematch.")).to_be_visible()
    await ana.at_table("table.reopen")
    await expect(toast(page, "Ana reopened the table")).to_be_visible()
    await expect(page.get_by_role("link", name="Back to your table")).to_be_visible()

    await page.get_by_role("button", name="Classic").click()
    await button(page, "Leave the table").click()
    await dealt(page)
    await ana.until(lambda: ana.table.seats[1] is None)


async def test_removing_someone_removes_that_person_or_nobody(node, waiting, connect, visit):
    ana, beto = waiting
    caro = await connect("Caro")
    page = await visit(node.url, token=ana.token)
    await seat(page, 1).click()
    await button(page, "Remove from the table").click()
    await beto.at_table("table.sit", seat=3)
    await caro.join_table(ana.table.invite, 1)
    await expect(seat(page, 1)).to_contain_text("Caro")
    await button(page, "Remove from the table").click()
    await beto.expect("left", reason="kicked")
    await expect(toast(page, "The host removed Beto.")).to_be_visible()

    await seat(page, 1).click()
    await button(page, "Remove from the table").click()
    await caro.leave()
    await expect(toast(page, "Caro left the table.")).to_be_visible()
    await button(page, "Remove from the table").click()
    await expect(toast(page, "Caro is no longer at the table.")).to_be_visible()


async def test_a_guest_is_told_of_a_new_partner_new_rules_a_new_name_and_a_new_host(
    node, waiting, visit
):
    ana, beto = waiting
    hers, his = [await visit(node.url, token=player.token) for player in waiting]
    await expect(seat(his, 0)).to_contain_text("Opponent")
    await seat(hers, 1).click()
    await button(hers, "Make my partner").click()
    await expect(toast(his, "Ana is now your partner.")).to_be_visible()
    await ana.at_table("table.configure", rules={"mode": "duplas"})
    await expect(toast(his, "Ana changed the rules.")).to_be_visible()

    await beto.send("player.rename", name="Alberto")
    await expect(seat(his, 2)).to_contain_text("Alberto")
    await go(his, "/account")
    await expect(his.locator(".player-card")).to_contain_text("Alberto")
    await ana.leave()
    await expect(toast(his, "You are now the host.")).to_be_visible()
    await expect(toast(hers, "You are no longer at that table.")).to_be_visible()


async def test_someone_removed_while_offline_is_told_and_kept_out(node, waiting, visit):
    ana, beto = waiting
    async with Wire(node) as wire:
        page = await visit(wire.url, token=beto.token, tolerate=OFFLINE)
        await expect(seat(page, 1)).to_contain_text("Beto")
        wire.cut()
        await ana.at_table("table.kick", seat=1)
        wire.mend()
        await expect(toast(page, "You lost your seat while you were offline")).to_be_visible()
        await expect(page.get_by_text("The host removed you from this table.")).to_be_visible()


async def test_a_tap_made_long_offline_is_dropped_and_not_played_later(node, waiting, visit):
    ana, beto = waiting
    async with Wire(node) as wire:
        page = await visit(wire.url, token=ana.token, tolerate=OFFLINE)
        await expect(seat(page, 1)).to_contain_text("Beto")
        await page.wait_for_load_state("networkidle")
        await page.clock.install()
        wire.cut()
        await expect(page.get_by_text("Reconnecting")).to_be_attached()
        await button(page, "Start with 2 bots").click()
        await page.clock.fast_forward(16_000)
        await expect(toast(page, "There is no connection.")).to_be_visible()
        wire.mend()
        await page.clock.fast_forward(9_000)
        await expect(page.get_by_text("Reconnecting")).to_have_count(0)
        await page.evaluate(
            "dobleseis.inspect('net/connection.js').then((m) => m.command({type: 'ping'}))"
        )
        assert (await snapshot_of(page))["status"] == beto.table.status == "waiting"


async def test_a_result_has_a_tally_for_each_pairing_and_the_names_of_those_who_left(
    node, waiting, visit, check_accessibility
):
    ana, beto = waiting
    await play_a_match(ana, beto)
    await ana.at_table("table.reopen")
    await ana.at_table("table.swap", seat=1, other=2)
    await beto.until(lambda: beto.table.you == 2)
    await play_a_match(ana, beto)
    won = ana.table.result.winner == 0
    await beto.leave()

    page = await visit(f"{node.url}/t/{ana.table.table}", token=ana.token)
    tally = "1 (1 lisa) – 0" if won else "0 – 1 (1 lisa)"
    await expect(page.locator(".outcome-tally")).to_have_text(f"With these sides: {tally}")
    await page.get_by_text("Earlier sides at this table").click()
    await expect(page.locator(".outcome-pairings bdi")).to_have_text(["Ana · bot", "Beto · bot"])
    await expect(page.locator(".count")).to_contain_text("Beto")
    await expect(page.get_by_text("Seat 3")).to_have_count(0)
    await check_accessibility(page)


async def test_the_chat_and_its_unread_count_outlast_a_reload_and_a_visit(node, waiting, visit):
    ana, beto = waiting
    page = await visit(node.url, token=beto.token)
    await expect(button(page, "Chat")).to_be_visible()
    await ana.at_table("table.say", text="one")
    await expect(button(page, "Chat, 1 unread")).to_be_visible()
    await go(page, "/learn")
    await ana.at_table("table.say", text="two")
    await page.get_by_role("link", name="Back to your table").click()
    await expect(button(page, "Chat, 2 unread")).to_be_visible()
    await page.reload()
    await button(page, "Chat, 2 unread").click()
    await expect(page.locator(".talk-line p > bdi")).to_have_text(["one", "two"])
    await page.reload()
    await expect(button(page, "Chat")).to_be_visible()
