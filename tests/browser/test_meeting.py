"""Finding people: the home screen's life, open tables, dropping in, and a ranked search."""

import re

from playwright.async_api import expect

from tests.browser.geometry import faults_on_every_screen
from tests.browser.steps import button, call, dealt, follow_sign, snapshot_of, toast
from tests.harness.nodes import NEVER
from tests.harness.tables import register

FITS = "document.documentElement.scrollHeight <= innerHeight"


async def test_two_strangers_who_come_apart_end_up_at_one_table(start_node, visit):
    node = await start_node(fill_after_ms=NEVER)
    first = await visit(node.url)
    await expect(first.get_by_text("whoever comes can join you")).to_be_visible()
    await button(first, "Quick match").click()
    await expect(first.locator(".rack-slot[data-tile]").first).to_be_visible()

    shy = await visit(node.url, preferences={"dropIn": False})
    await expect(shy.get_by_text("1 online · 1 playing")).to_be_visible()
    await button(shy, "Quick match").click()
    await expect(shy.get_by_text("1 person waiting")).to_be_visible()
    second = await visit(node.url)
    await button(second, "Quick match").click()

    await expect(toast(first, "took a bot's seat")).to_be_visible()
    await expect(second.locator(".rack-slot[data-tile]").first).to_be_visible()
    await button(shy, "Play now with bots").click()
    tables = [(await snapshot_of(page))["table"] for page in (first, second)]
    assert tables[0] == tables[1] != (await dealt(shy))["table"]


async def test_an_open_table_is_one_tap_from_the_home_screen_which_still_fits(
    node, visit, connect, check_accessibility
):
    host = await connect("Ana")
    table = await host.create_table({"mode": "dominicano", "goal": 100}, public=True)
    page = await visit(node.url)
    await expect(page.locator(".note-table")).to_contain_text("100")
    assert await page.evaluate(FITS)
    await check_accessibility(page)

    await page.get_by_role("button", name="Sit with Ana").click()

    await expect(page.get_by_role("heading", name="Open table")).to_be_visible()
    await host.at_table("table.pass_host", seat=1)
    await page.get_by_role("switch", name="Open to anyone").click()
    await host.until(lambda: not host.table.public)
    assert (await snapshot_of(page))["table"] == table.table


async def test_an_open_tables_card_shows_its_clock_and_cuts_no_rule_short(node, visit, connect):
    host = await connect("Ana")
    rules = {"mode": "dominicano", "bonus_can_finish": False}
    await host.create_table(rules, public=True, turn_ms=45_000)
    page = await visit(node.url, locale="es-DO")
    note = ".note-table small"
    await expect(page.locator(note)).to_have_text(
        "Dominicano · A 200 puntos · 45 s · 1 regla de la casa"
    )
    assert await page.evaluate(FITS)
    assert await faults_on_every_screen(page, whole=note, apart=note) == []

    await follow_sign(page, "En vivo")
    await expect(page.locator(".open-rules")).to_have_text(re.compile(r"45 s por jugada · .*: No$"))
    assert await faults_on_every_screen(page, whole=".open-rules", apart=".open-rules") == []


async def test_one_practises_during_a_ranked_search_and_accepts_by_keyboard(node, visit, connect):
    me, idle, *others = [await register(await connect(), f"player{n}") for n in range(4)]
    page = await visit(f"{node.url}/ranked", token=me.token)
    for player in others:
        await player.join_queue("clasificatoria", "dominicano")
    await button(page, "Find a match").click()
    await expect(page.get_by_text("3 of 4 for your table")).to_be_visible()
    await button(page, "Practise while you wait").click()
    practice = await dealt(page)
    await page.reload()
    assert (await dealt(page))["table"] == practice["table"]

    await idle.join_queue("clasificatoria", "dominicano", confirm=True)
    await button(page, "Accept").click()
    await expect(call(page, "3 of 4 are ready")).to_be_visible()
    await idle.leave_queue()
    await expect(toast(page, "You keep your place")).to_be_visible()
    assert page.url.endswith(practice["table"])
    await button(page, "Menu").click()
    await idle.join_queue("clasificatoria", "dominicano")
    await expect(button(page, "Accept")).to_be_focused()
    await page.keyboard.press("Enter")

    await page.wait_for_url(f"**/t/{(await idle.seated()).table}")
    assert (await dealt(page))["queue"] == "clasificatoria"
