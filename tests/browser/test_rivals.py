"""Two cousins: a lisa, its picture, their rivalry and the link to their table."""

import asyncio

from playwright.async_api import expect

from tests.browser.steps import button, go, snapshot_of, toast
from tests.browser.tabletop import play_match, record_texts
from tests.harness.tables import ONE_HAND, deal, play_out

SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ text, files: [file] }) => {
  if (window.tooLate) throw new DOMException("", "NotAllowedError");
  window.shared = { text, type: file.type, width: (await createImageBitmap(file)).width };
};"""


async def test_a_lisa_has_its_moment_a_picture_and_a_place_in_the_rivalry(
    tables, check_accessibility
):
    tables.deal_by_seed(1)
    # With a goal of 1, whoever wins the hand wins by a lisa.
    page = await tables.sit("dominicano", guests=["Beto"], goal=1)
    (beto,) = tables.guests
    moments = await record_texts(page, ".lisa-names")
    ended, _ = await asyncio.gather(beto.play_out(), play_match(page))
    winner, wins = ("Ana", ["2", "0"]) if ended.result.winner == 0 else ("Beto", ["0", "2"])
    await expect(page.locator(".rivalries b")).to_have_text("–".join(wins))
    assert [text.startswith(winner) for text in await moments()] == [True]
    await expect(page.locator(".lisa")).to_be_hidden()
    await check_accessibility(page)

    await page.evaluate(SHARE_SHEET + "window.tooLate = true")
    await button(page, "Share").click()
    await expect(
        page.get_by_role("dialog").get_by_role("link", name="Save picture")
    ).to_be_visible()
    await page.keyboard.press("Escape")
    await page.evaluate("window.tooLate = false")
    await button(page, "Share").click()
    await page.wait_for_function("() => window.shared")
    shared = await page.evaluate("window.shared")
    assert (shared["type"], shared["width"]) == ("image/png", 1200)
    assert shared["text"].endswith(f"/m/{beto.table.match}?lang=en")

    await page.reload()
    await expect(page.locator(".rivalries")).to_be_visible()
    assert await page.locator(".lisa").count() == 0
    await go(page, f"/p/{beto.player}")
    await expect(page.locator(".versus b")).to_have_text(wins)
    await go(page, f"/p/{beto.table.played_by_ids[0]}")
    await expect(page.locator(".player-private dd").nth(1)).to_have_text(wins[0])
    await check_accessibility(page)


async def test_our_tables_link_seats_a_newcomer_and_a_member_together(
    node, connect, visit, check_accessibility
):
    ana, beto = await connect("Ana"), await connect("Beto")
    await deal([ana, beto], ONE_HAND)
    await play_out([ana, beto])
    page = await visit(f"{node.url}/t/{ana.table.table}", token=ana.token)
    await button(page, "Keep as our table").click()
    await page.get_by_label("Group's name").fill("Los primos")
    await button(page, "Make the link").click()
    await expect(page.locator(".table-group")).to_contain_text("Los primos")
    (group,) = await beto.api.my_groups()
    for player in (ana, beto):
        await player.leave()

    newcomer = await visit(f"{node.url}/g/{group.group}")
    await expect(newcomer.locator(".group-tally tbody tr")).to_have_count(2)
    await check_accessibility(newcomer)
    await newcomer.get_by_label("Your name").fill("Caro")
    await button(newcomer, "Open the table").click()
    await expect(newcomer.locator(".ring-seat").first).to_contain_text("Caro")
    await page.goto(f"{node.url}/g/{group.group}")
    await beto.sit_with(group.group)
    await expect(page.locator(".rivalries")).to_contain_text("Against Beto")
    assert (await snapshot_of(page))["table"] == (await snapshot_of(newcomer))["table"]


async def test_a_queues_match_begins_by_telling_the_rivalry(start_node, connect, visit):
    node = await start_node()
    ana, beto = await connect("Ana"), await connect("Beto")
    await deal([ana, beto], ONE_HAND)
    await play_out([ana, beto])
    for player in (ana, beto):
        await player.leave()
    for player in (ana, beto):
        await player.join_queue("rapida", "duplas", drop_in=True)
        await player.seated()
    page = await visit(f"{node.url}/t/{ana.table.table}", token=ana.token)
    await expect(toast(page, "Against Beto")).to_be_visible()


async def test_nobody_is_asked_to_leave_their_table_for_a_groups_full_one(node, connect, visit):
    *members, eva = [await connect(name) for name in ("Ana", "Beto", "Caro", "Dani", "Eva")]
    group = (await members[0].api.create_group("Los primos")).id
    for member in members:
        await member.send("group.sit", group=group)
    await eva.create_table({"mode": "dominicano"})
    page = await visit(f"{node.url}/groups/{group}", token=eva.token)
    await expect(page.locator(".way-back")).to_be_visible()
    await button(page, "Sit down").click()
    await expect(page).to_have_url(f"{node.url}/j/{members[0].table.invite}")
