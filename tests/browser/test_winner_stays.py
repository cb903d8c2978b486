"""Winner stays in the browser."""

import pytest
from playwright.async_api import expect

from tests.browser.steps import button, call, dealt, go
from tests.harness.tables import ONE_HAND, play_out, sit


async def test_a_fifth_joins_the_line_pairs_up_and_sits_when_the_winners_are_ready(
    node, connect, visit, check_accessibility
):
    seated = [await connect(name) for name in ("Ana", "Beto", "Caro", "Dani")]
    gil, fran = await connect("Gil"), await connect("Fran")
    table = await sit(seated, ONE_HAND)
    host = await visit(node.url, token=seated[0].token)
    await host.get_by_role("switch", name="Winner stays").click()
    await seated[0].until(lambda: seated[0].table.winner_stays)
    await seated[0].start()

    eva = await visit(f"{node.url}/j/{table.invite}")
    await eva.get_by_label("Your name").fill("Eva")
    await button(eva, "Join the line").click()
    await expect(call(eva, "You are number 1 in line.")).to_be_visible()
    await fran.join_waitlist(table.invite)
    await gil.join_waitlist(table.invite)
    await fran.pair_up(fran.table.waitlist[0].player)
    await expect(call(eva, "Fran wants to be your partner.")).to_be_visible()
    await button(eva, "See the line").click()
    await button(eva, "Pair up: Fran").click()
    await expect(eva.get_by_text("With Eva")).to_be_visible()
    await check_accessibility(eva)
    await go(eva, "/leaders")
    # As after closing the tab.
    await eva.evaluate("sessionStorage.clear()")
    await eva.goto(node.url)
    await expect(call(eva, "You are number 1 in line.")).to_be_visible()

    await play_out(seated)
    await expect(call(eva, "You play the next match.")).to_be_visible()
    await expect(host.locator(".up-next")).to_contain_text("Sitting down: Eva · Fran")
    await expect(host.locator(".pair-tallies tbody tr")).to_have_count(2)
    await check_accessibility(host)
    winners = [player for player in seated if player.player in player.table.next_seats]
    for winner in winners:
        await winner.rematch()
    await dealt(eva, table.traits.hand_size)
    if seated[0] in winners:
        await dealt(host, table.traits.hand_size)
    else:
        await expect(call(host, "in line.")).to_be_visible()


async def test_the_line_is_shown_again_after_a_look_at_a_finished_or_closed_table(
    node, connect, visit
):
    seated = [await connect(name) for name in ("Ana", "Beto", "Caro", "Dani")]
    table, eva = await sit(seated, ONE_HAND), await connect("Eva")
    await seated[0].at_table("table.configure", winner_stays=True)
    await seated[0].start()
    finished = await sit([eva], ONE_HAND)
    await eva.start()
    await play_out([eva])
    await eva.join_waitlist(table.invite)
    page = await visit(f"{node.url}/t/{finished.table}", token=eva.token)
    await page.locator(".outcome").wait_for()
    await go(page, "/leaders")
    await expect(call(page, "You are number 1 in line.")).to_be_visible()
    await go(page, f"/t/{'0' * len(table.table)}")
    await expect(page.get_by_text("No table here")).to_be_visible()
    await go(page, "/leaders")
    await expect(call(page, "You are number 1 in line.")).to_be_visible()


async def test_whoever_took_the_last_seat_by_the_link_is_not_offered_the_line(node, connect, visit):
    table = await sit([await connect(name) for name in ("Ana", "Beto", "Caro")], ONE_HAND)
    dani = await visit(f"{node.url}/j/{table.invite}")
    await dani.get_by_label("Your name").fill("Dani")
    await button(dani, "Sit down").click()
    await expect(button(dani, "Leave the table")).to_be_visible()
    await expect(button(dani, "Join the line")).to_have_count(0)


@pytest.mark.parametrize("game", ["Muggins", "Draw game"])
async def test_a_change_of_game_keeps_a_seat_for_everyone_at_the_table(node, connect, visit, game):
    seated = [await connect(name) for name in ("Ana", "Beto", "Caro", "Dani")]
    await sit(seated, ONE_HAND)
    host = await visit(node.url, token=seated[0].token)
    await button(host, "Change the rules").click()
    await host.get_by_role("radio", name=game).check()
    await button(host, "Save").click()
    await seated[1].until(lambda: seated[1].table.traits.sides == (0, 1, 2, 3))
