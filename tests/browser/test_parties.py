"""Two friends who search together: each is asked, and each is told what the other did."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.steps import STAYS_QUEUED, button, call, go, snapshot_of, toast
from tests.harness.nodes import NEVER
from tests.history.ending import PASSWORD, start_cooldown


@pytest.fixture
async def node(start_node):
    return await start_node(fill_after_ms=NEVER)


@pytest.fixture
async def pair(node, connect):
    ana, beto = await connect("Ana"), await connect("Beto")
    await beto.join_party(await ana.create_party())
    return ana, beto


async def test_after_a_duo_match_either_partner_starts_a_search_and_the_other_agrees(
    node, pair, connect, visit, check_accessibility
):
    ana, beto = pair
    caro, davi = await connect("Caro"), await connect("Davi")
    await davi.join_party(await caro.create_party())
    for creator in (ana, caro):
        await creator.join_queue("duo", "duplas")
    players = [ana, beto, caro, davi]
    table, *_ = [await player.seated() for player in players]
    await asyncio.gather(*(player.play_out() for player in players))
    hers, his = [await visit(f"{node.url}/t/{table.table}", token=p.token) for p in pair]

    await button(hers, "Rematch").click()
    await button(his, "Find another match").click()
    await expect(call(his, "Waiting for Ana to agree: Duo, Duplas.")).to_be_visible()
    assert (await snapshot_of(his))["you"] == beto.table.you
    await check_accessibility(hers)
    await call(hers, "Beto wants to play with you").get_by_text("Let's play").click()

    for page in (hers, his):
        await expect(page.get_by_text("Duplas · 2 people waiting")).to_be_visible()
        await expect(page.locator(".ring .cap")).to_have_count(2)


async def test_a_lingering_party_offers_to_play_alone_and_pulls_nobody_in(node, pair, visit):
    ana, beto = pair
    page = await visit(node.url, token=beto.token, preferences=STAYS_QUEUED)
    await expect(page.get_by_text("Your duo with Ana")).to_be_visible()
    await button(page, "Quick match").click()
    await button(page, "Play together").click()
    await expect(call(page, "Waiting for Ana")).to_be_visible()
    await ana.answer_proposal(accept=False)
    await expect(toast(page, "Ana does not want to play just now.")).to_be_visible()

    await button(page, "Quick match").click()
    await button(page, "Play alone").click()
    await expect(page.get_by_text("1 person waiting")).to_be_visible()
    await page.reload()
    await expect(page.locator(".ring .cap")).to_have_count(1)
    assert ana.sent("queued") == []
    await ana.leave_party()
    await expect(toast(page, "Ana left the party.")).to_be_visible()
    await expect(page.get_by_text("1 person waiting")).to_be_visible()


async def test_a_partner_who_is_in_the_way_is_named_with_what_to_do(node, pair, visit, store):
    ana, beto = pair
    await ana.api.register("Ana", PASSWORD)
    await beto.create_table({"mode": "duplas"})
    page = await visit(f"{node.url}/party", token=ana.token)
    dialog = page.get_by_role("dialog")
    await button(page, "Find opponents").click()
    await expect(dialog).to_contain_text("Beto is at another table. Try again once they have left")
    await button(page, "Cancel").click()
    await beto.leave()

    await go(page, "/ranked")
    await expect(page.get_by_text("Beto is a guest. Ranked needs an account")).to_be_visible()
    await expect(button(page, "Find a match")).to_have_count(0)
    await beto.api.register("Beto", PASSWORD)
    await start_cooldown(store, beto.player, beto.sent("welcome")[0]["now"])
    await page.reload()
    await expect(page.get_by_text("Beto").first).to_be_visible()
    await button(page, "Find a match").click()
    await expect(dialog).to_contain_text("Beto left a ranked match, and can play Ranked again in 5")
    await dialog.get_by_text("Play alone").click()
    await expect(page.get_by_text("1 of 4 for your table")).to_be_visible()


async def test_a_party_link_says_whose_it_is_and_when_it_is_full_or_dead(
    node, pair, connect, visit
):
    ana, beto = pair
    caro = await connect("Caro")
    theirs, hers = ana.sent("party")[0]["code"], await caro.create_party()
    page = await visit(f"{node.url}/party/{theirs}", token=caro.token, tolerate=["404"])
    await expect(page.get_by_text("Ana is already playing with Beto.")).to_be_visible()

    page = await visit(f"{node.url}/code", token=ana.token, tolerate=["404"])
    await page.get_by_label("Table or party code").fill(hers.lower())
    await button(page, "Go in").click()
    await expect(page.get_by_text("Caro invites you")).to_be_visible()
    await caro.join_queue("rapida", "duplas")
    await button(page, "Join").click()
    await button(page, "Leave the party").click()
    await expect(page.get_by_role("alert")).to_contain_text("Caro is already searching")
    assert len(beto.sent("party")[-1]["members"]) == 2
    await caro.leave_queue()
    await button(page, "Join").click()
    await button(page, "Leave the party").click()
    await expect(page.get_by_text("The search begins when Caro agrees")).to_be_visible()

    await go(page, f"/party/{theirs}")
    await expect(page.get_by_text("That party has broken up.")).to_be_visible()
    await expect(button(page, "Join")).to_have_count(0)
