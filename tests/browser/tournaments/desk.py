"""An organiser's steps on a tournament's page."""

from playwright.async_api import expect

from dobleseis.client.api import Api
from tests.browser.steps import button
from tests.harness.tables import register

DESKTOP = {"width": 1280, "height": 720}


async def account(connect, name):
    """The `Api` of a new account that has no socket open."""
    player = await register(await connect(), name)
    await player.close()
    return player.api


def url_of(node, event):
    return f"{node.url}/tournaments/{event.id}"


async def event_on(page, node):
    """The tournament that a page has just made, for the Python client to act in as its player."""
    await expect(page.locator(".tour-progress")).to_be_visible()
    return Api(node.url, await token_of(page)).tournament(page.url.rpartition("/")[2])


async def token_of(page):
    return await page.evaluate("JSON.parse(localStorage.getItem('dobleseis.v1.token'))")


async def enter_pair(event, first, second):
    entry = await first.api.tournament(event.id).enter()
    await second.api.tournament(event.id).enter(partner=entry.partner_code)
    return entry.entrant


def dialog(page):
    return page.get_by_role("dialog").last


def table_card(page, number):
    return page.locator(".tour-table").nth(number - 1)


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True).first


async def open_tab(page, name):
    await page.get_by_role("radio", name=name, exact=True).check()


async def open_table(page, number):
    await button(page, f"Table {number}: result and more").click()


async def open_entrant(page, name):
    await open_tab(page, "Entrants")
    await page.locator(".tour-entrants button", has_text=name).click()


async def type_score(page, first, second):
    """By keyboard, in a table's open dialog."""
    await expect(dialog(page).get_by_role("spinbutton").first).to_be_focused()
    await page.keyboard.press("Control+a")
    for key in (*str(first), "Tab", *str(second), "Enter"):
        await page.keyboard.press(key)


async def enter_score(page, number, first, second):
    await open_table(page, number)
    await type_score(page, first, second)
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def create(node, connect, visit, template, **options):
    """The form for a tournament in person, with its name and that template chosen."""
    token = (await account(connect, "Fela")).token
    page = await visit(f"{node.url}/tournaments/new", token=token, **options)
    await page.get_by_label("Name", exact=True).fill("Copa")
    await open_tab(page, "In person")
    await open_tab(page, "Other")
    await page.get_by_role("radio", name=template).check()
    return page


async def enter_pairs(event, count):
    if count:
        await event.enter_list([[f"North {n}", f"South {n}"] for n in range(1, count + 1)])


def names_of(tournament, *entrants):
    names = {each.entrant: " & ".join(each.names) for each in tournament.entrants}
    return [names[each] for each in entrants]


async def pair_and_start(page, number):
    await button(page, f"Pair round {number}").click()
    await button(page, f"Start round {number}").click()
    await expect(page.locator(".desk")).to_contain_text("Results: 0 of")


async def report_from_pad(node, event, number, *hands, final=True):
    api, pad = Api(node.url), (await event.pad_links()).pads[number - 1].pad
    entries = [{"kind": "hand", "side": side, "points": points} for side, points in hands]
    known = await api.score_pad(pad)
    await api.write_score_pad(pad, known.sheet, known.revision, entries, final=final)


async def standings_on(page):
    """Each row's names, wins, difference and points."""
    await expect(page.locator(".tour-standings")).to_be_visible()
    rows = await page.locator(".tour-standings tbody tr").evaluate_all(
        "rows => rows.map((row) => [...row.querySelectorAll('bdi, td')].map((c) => c.textContent))"
    )
    minus = "\N{MINUS SIGN}"
    return [(row[1], *(int(cell.replace(minus, "-")) for cell in row[2:])) for row in rows]


def standings_of(tournament):
    return [
        (" & ".join(row.names), row.wins, row.difference, row.points)
        for row in tournament.standings
    ]
