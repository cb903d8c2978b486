"""A tournament table's score pad, on phones that lose their connection and disagree."""

import pytest
from playwright.async_api import expect

from tests.browser.pads import total, totals, write
from tests.browser.steps import button
from tests.harness.tables import register
from tests.harness.waiting import until

pytestmark = pytest.mark.usefixtures("service_workers")

PAIRS = [["Ana", "Beto"], ["Carla", "Dani"], ["Eva", "Fito"], ["Gil", "Hilda"]]
PROVOKED = ["ERR_INTERNET_DISCONNECTED", "ERR_FAILED", "409", "404"]
ROUTE = "**/api/pads/*"


@pytest.fixture
async def evening(node, connect):
    """A tournament with real tiles, in its first round."""
    organiser = await register(await connect(), "Olga")
    rules = {"mode": "dominicano", "block_tie": "void"}
    tournament = await organiser.api.create_tournament(
        name="Jueves", venue="in_person", rules=rules
    )
    await tournament.enter_list(PAIRS)
    await tournament.next_round()
    return tournament


@pytest.fixture
def open_pad(node, visit, evening):
    async def open_pad():
        link = (await evening.pad_links()).pads[0]
        page = await visit(f"{node.url}/pad/{link.pad}", tolerate=PROVOKED)
        await expect(page.get_by_role("heading", name="Table 1")).to_be_visible()
        return page

    return open_pad


async def table_when(evening, condition):
    async def found():
        table = (await evening.read()).rounds[0].tables[0]
        return condition(table) and table

    return await until(found)


async def refresh(page):
    """As when the phone wakes, rather than at the pad's next turn to ask."""
    await page.evaluate("dispatchEvent(new Event('online'))")


async def test_a_sheet_written_offline_is_sent_confirmed_and_followed_by_the_next_round(
    evening, open_pad, check_accessibility
):
    page = await open_pad()
    await expect(page.get_by_role("timer")).to_contain_text(":")
    await total(page, 1).click()
    await button(page, "Nobody scores this hand").click()
    await write(page, 0, 90)
    await table_when(evening, lambda table: table.live_score == (90, 0))

    await page.route(ROUTE, lambda route: route.abort())
    await write(page, 0, 85, capicua=True)
    await page.reload()
    await totals(page, 205, 0)
    await button(page, "Send the result").click()
    await expect(page.get_by_text("Not sent yet.")).to_be_visible()
    await check_accessibility(page)
    await page.unroute(ROUTE)
    await refresh(page)
    await expect(page.get_by_text("The organiser has yet to confirm it")).to_be_visible()
    table = await table_when(evening, lambda table: table.status == "reported")
    assert (table.live_score, table.lisa, table.score) == ((205, 0), True, None)

    await evening.set_result(1, 1, score=[205, 0])
    await refresh(page)
    await expect(page.get_by_text("Result confirmed")).to_be_visible()
    await evening.set_result(1, 2, score=[200, 100])
    await evening.next_round()
    await evening.change_clock(2, call_time=True)
    await refresh(page)
    await totals(page, 0, 0)
    await expect(page.get_by_role("alert")).to_contain_text("The score is level")


async def test_a_lost_answer_is_no_conflict_and_another_phones_writing_is(evening, open_pad):
    mine, theirs = await open_pad(), await open_pad()

    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    await mine.route(ROUTE, lose_the_answer)
    await write(mine, 0, 20)
    await table_when(evening, lambda table: table.live_score == (20, 0))
    await write(mine, 1, 15)
    await mine.unroute_all(behavior="wait")
    await refresh(mine)
    await table_when(evening, lambda table: table.live_score == (20, 15))

    await mine.context.set_offline(True)
    await write(mine, 0, 7)
    await refresh(theirs)
    await totals(theirs, 20, 15)
    await write(theirs, 1, 40)
    await table_when(evening, lambda table: table.live_score == (20, 55))
    await mine.context.set_offline(False)
    await expect(button(mine, "The other: 20 – 55")).to_be_visible()
    await button(mine, "This one: 27 – 15").click()
    await table_when(evening, lambda table: table.live_score == (27, 15))

    await mine.context.set_offline(True)
    await write(mine, 0, 3)
    await evening.set_result(1, 1, score=[100, 200])
    await mine.context.set_offline(False)
    await expect(mine.get_by_text("was never sent")).to_contain_text("30 – 15")
    await totals(mine, 100, 200)
    await evening.pad_links(renew=True)
    await refresh(theirs)
    await expect(theirs.get_by_text("This link does not work")).to_be_visible()
