"""What the desk asks before it saves a result, and what the wall shows meanwhile."""

from playwright.async_api import expect

from tests.browser.steps import button
from tests.browser.tournaments.desk import (
    DESKTOP,
    dialog,
    names_of,
    open_tab,
    open_table,
    report_from_pad,
    table_card,
    token_of,
    type_score,
)


async def test_a_result_is_not_saved_over_its_pad_or_with_a_doubt_unanswered(
    organise, node, check_accessibility
):
    event, page = await organise(4, lisa_counts_two=True)
    await event.next_round()

    async def result(number):
        table = (await event.read()).rounds[0].tables[number - 1]
        return table.score, table.lisa

    await report_from_pad(node, event, 1, (0, 50), (1, 20), final=False)
    await expect(table_card(page, 1).locator(".tour-sides b")).to_have_text(["50", "20"])
    await open_table(page, 1)
    await open_tab(page, "Yes")
    await report_from_pad(node, event, 1, (0, 50), (1, 20), (1, 100), (1, 90))
    await expect(dialog(page)).to_contain_text("has become 50\N{EN DASH}210")
    await button(page, "Save result").click()
    await expect(dialog(page).get_by_role("alert")).to_contain_text("Not saved.")
    assert await result(1) == (None, False)
    await check_accessibility(page)
    await button(page, "Use 50\N{EN DASH}210").click()
    await button(page, "Save result").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    assert await result(1) == ((50, 210), False)

    await open_table(page, 2)
    await type_score(page, 2100, 25)
    await expect(dialog(page).get_by_role("radio", name="Yes")).to_be_focused()
    await page.keyboard.press("ArrowRight")
    await page.keyboard.press("Enter")
    await expect(dialog(page)).to_contain_text("Is 2100\N{EN DASH}25 right?")
    await check_accessibility(page)
    await button(page, "Cancel").click()
    assert await result(2) == (None, False)
    await dialog(page).get_by_role("spinbutton").first.fill("210")
    await button(page, "Save result").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    assert await result(2) == ((210, 25), True)

    fouled = await event.set_result(1, 2, score=[120, 45], foul=0)
    await page.goto(f"{node.url}/pad/{(await event.pad_links()).pads[1].pad}")
    (winners,) = names_of(fouled, *fouled.rounds[0].tables[1].sides[1])
    await expect(page.locator(".pad-verdict")).to_contain_text(winners.replace("&", "/"))


async def test_one_person_is_absent_and_an_announcement_hides_nobody_and_comes_down(
    organise, visit, check_accessibility
):
    event, page = await organise(0, format="individual")
    await event.enter_list([[f"Player {n}"] for n in range(1, 27)])
    tournament = await event.next_round()
    (absent,) = names_of(tournament, tournament.rounds[0].tables[0].sides[0][0])
    await open_table(page, 1)
    await button(page, "Someone did not come").click()
    await page.get_by_role("switch", name=absent, exact=True).check()
    await check_accessibility(page)
    await button(page, "Save").click()
    await expect(table_card(page, 1).locator(".muted")).to_have_text(f"Did not come: {absent}")

    wall = await visit(f"{page.url}/projector", token=await token_of(page), viewport=DESKTOP)
    await expect(wall.locator(".wall-byes")).to_be_in_viewport(ratio=1)
    await event.announce("SUPPER IS SERVED IN THE YARD. " * 16)
    await expect(wall.locator(".tour-announcement bdi")).to_be_in_viewport(ratio=1)
    await expect(wall.locator("h2").first).to_contain_text("of 2")
    await wall.wait_for_function(
        """() => [...document.querySelectorAll("li, tr")].every((row) =>
            row.getBoundingClientRect().bottom <= document.querySelector(".paper").offsetTop)"""
    )
    await check_accessibility(wall)
    await button(page, "Announce").click()
    await page.get_by_role("button", name="Take down: SUPPER").click()
    await expect(wall.locator(".tour-announcement")).to_have_count(0)
