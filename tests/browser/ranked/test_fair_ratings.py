"""What a player is told of an unrated match, and of points given back."""

import time

from playwright.async_api import expect

from dobleseis.features.history.refunds import refund_entry
from dobleseis.infra.journal.storage import JournalStore
from tests.browser.steps import button, call
from tests.harness.tables import play_out
from tests.history.ending import four_accounts, people_of
from tests.matchmaking.test_repeat_opponents import have_met


async def test_an_unrated_match_says_so_throughout_and_a_refund_waits_for_its_end(
    node, store, visit, connect, check_accessibility
):
    accounts = await four_accounts(store)
    await have_met(store, people_of(accounts), 2)
    await have_met(store, people_of(accounts), 1, mode="duplas")
    cheat, me, *others = players = [await connect(token=each.token) for each in accounts]
    page = await visit(
        f"{node.url}/ranked", token=me.token, locale="es", preferences={"mode": "duplas"}
    )
    await expect(page.get_by_text("tus tres primeras partidas del día")).to_be_visible()
    for player in (cheat, *others):
        await player.join_queue("clasificatoria", "duplas")
    await button(page, "Buscar partida").click()
    await expect(call(page, "Será sin ranking")).to_be_visible()
    await expect(page.get_by_text("4 de 4")).to_be_visible()
    await button(page, "Aceptar").click()
    await expect(page.get_by_text("Sin ranking: hoy ya van tres")).to_be_visible()

    # Drawing every move would take far longer than playing them.
    table = page.url
    await page.goto("about:blank")
    await JournalStore(store).append(refund_entry(cheat.player, int(time.time() * 1000)))
    await play_out(players)
    await me.expect("refunds")
    await page.goto(table)

    await expect(page.get_by_text("No cambia el ranking")).to_be_visible()
    await expect(page.locator(".outcome-rating, .call")).to_have_count(0)
    await page.goto(f"{node.url}/p/{me.player}")
    await expect(call(page, "que perdiste: Dominicano +74, Duplas +37")).to_be_visible()
    await expect(page.get_by_text("devueltos")).to_have_count(3)
    await expect(page.get_by_text("sin ranking")).to_have_count(1)
    await check_accessibility(page)
    await button(page, "Cerrar").press("Enter")
    await me.until(lambda: me.refunds is None)
    await expect(page.locator(".call")).to_have_count(0)
