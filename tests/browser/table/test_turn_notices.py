"""The player's turn reaches them on every screen, and they hear what was done in their name."""

import asyncio
import re
from contextlib import suppress

from playwright.async_api import expect

from dobleseis.engine.protocol.terms import RANKED
from dobleseis.errors import Refused
from tests.browser.steps import button, dealt, go, toast
from tests.browser.tabletop import tile
from tests.browser.wire import Wire
from tests.harness.nodes import NEVER
from tests.history.ending import four_accounts

ANA_THEN_PASSES = (
    "6-6 1-0 1-1 2-0 2-1 2-2 0-0",
    "6-5 3-2 3-3 4-0 4-1 4-2 4-3",
    "5-4 5-0 5-1 5-2 5-3 3-0 5-5",
    "4-4 6-0 6-1 6-2 6-3 6-4 3-1",
)


async def test_the_turn_its_clock_and_the_automatic_pass_reach_the_rules_page(tables):
    tables.deal(*ANA_THEN_PASSES)
    page = await tables.sit(
        "dominicano",
        guests=["Beto", "Caro", "Davi"],
        settings={"turn_ms": 90_000},
        options={"preferences": {"autoPass": True}},
    )
    await go(page, "/learn")
    await page.reload()
    bar = page.locator(".way-back")
    await expect(bar).to_contain_text(re.compile(r"Your turn\s*[4-9]\d s"))
    await expect(page).to_have_title(re.compile("^● Your turn · .+ · Dobleseis$"))
    await bar.click()
    await tile(page, "6-6").click()
    await go(page, "/learn")
    await expect(bar).to_have_text("Back to your table")
    await expect(page).not_to_have_title(re.compile("Your turn"))

    for guest, move in zip(tables.guests, ["6-5 L", "5-4 L", "4-4 L"], strict=True):
        await guest.my_turn()
        await guest.move(move)
    beto = tables.guests[0]
    await beto.my_turn()
    assert beto.events("moved")[-1] == {"type": "moved", "seat": 0, "move": "pass"}


async def test_a_tile_tapped_offline_and_too_late_is_explained_once(tables, connect, visit):
    tables.deal("6-6 6-5 6-4 6-3 6-2 6-1 5-4", "0-0 1-0 1-1 2-0 2-1 2-2 5-5")
    node = await tables.open(bot_delay_ms=NEVER)
    ana = await connect("Ana")
    await ana.create_table({"mode": "compra"}, turn_ms=5000)
    await ana.start()
    await ana.my_turn()
    await ana.at_table("table.pause")
    async with Wire(node) as wire:
        page = await visit(wire.url, token=ana.token, tolerate=["WebSocket", "net::ERR"])
        await dealt(page)
        await page.wait_for_load_state("networkidle")
        await button(page, "Resume").click()
        await expect(tile(page, "5-4")).to_contain_class("fits")
        wire.cut()
        await tile(page, "5-4").click()
        await ana.until(lambda: ana.table.moves)
        wire.mend()
        late = f"after your clock ran out. The {ana.table.moves[0].move} was played for you."
        await expect(toast(page, late)).to_be_visible()

        await page.reload()
        await dealt(page, 6)
        await page.wait_for_load_state("networkidle")
        assert await toast(page, "played for you").count() == 0

    other_device = await visit(node.url, token=ana.token)
    await expect(toast(other_device, "Your clock ran out. The")).to_be_visible()


async def test_a_ranked_absence_is_warned_of_and_its_result_says_loss_why_and_the_wait(
    start_node, connect, visit, store, check_accessibility
):
    node = await start_node(turn_ms=400, hand_pause_ms=NEVER)
    accounts = await four_accounts(store)
    ana, *others = [await connect(token=one.token, ready=False) for one in accounts]
    for player in (ana, *others):
        await player.join_queue(RANKED, "duplas")
    warned = asyncio.Event()

    async def play(player):
        table = await player.seated()
        while table.status == "playing":
            seq, pause = table.seq, table.next_deal
            with suppress(Refused):
                if table.legal:
                    await player.move(table.legal[0])
                elif pause and table.you not in pause.ready:
                    await warned.wait()
                    await player.at_table("table.ready")
            await player.until(lambda: player.table.seq > seq)  # noqa: B023
            table = player.table

    async with asyncio.TaskGroup() as group:
        for player in others:
            group.create_task(play(player))
        await ana.until(lambda: ana.table and ana.table.last_hand)
        page = await visit(node.url, token=ana.token, preferences={"autoPass": False})
        await expect(page.locator(".interruption")).to_contain_text("you lose, whoever wins")
        warned.set()

    outcome = page.locator(".outcome")
    await expect(outcome.get_by_role("heading")).to_have_text("Counted as a loss")
    await expect(outcome).to_contain_text("Over a quarter of your turns were played for you.")
    await expect(outcome).to_contain_text("You can play Ranked again in 5 minutes.")
    await expect(button(page, "Quick match")).to_be_visible()
    await check_accessibility(page)
    await go(page, "/ranked")
    await expect(page.get_by_text("You can play Ranked again in 5 minutes.")).to_be_visible()
    await expect(button(page, "Find a match")).to_have_count(0)
