"""A site with something on every screen, and a page that goes through them."""

from pathlib import Path

from playwright.async_api import expect

from dobleseis.app.pages import SCREENS
from dobleseis.features.moderation.roles import Roles
from tests.browser.steps import go
from tests.clubs.founding import evening, found, play_at_club, win
from tests.friends.test_friends import befriend
from tests.harness.tables import register
from tests.review.stored import stored_matches

TEXT_FAULTS = Path(__file__).with_name("text_faults.js").read_text(encoding="utf-8")
PAIRS = [["Altagracia", "Ramón"], ["Conceição", "Zé"], ["Fela", "Tito"], ["Yaneli", "Wilson"]]
TABS = "main .choice-tabs:not(form *) input:not(:has(+ * > [lang]))"
"""All but the languages."""


async def furnish(node, connect):
    """Returns the token of someone who may see it all, and an address for each screen."""
    ana, *others = [await connect(name) for name in ("Ana", "Bartolomé", "Conceição", "Dani")]
    beto, caro, dani = others
    club = await found(ana, others)
    await register(beto, "Bartolome")
    await Roles(node.store).set_moderator(ana.player, True)
    await befriend(ana, beto)
    await caro.api.add_friend(ana.player)
    await play_at_club(club, [ana, *others])
    event = await evening(ana.api.club(club), PAIRS)
    await win(event, tuple(PAIRS[0]), (200, 135), sure=True)
    (match,) = await stored_matches(node.store)
    await dani.api.report("name", player=beto.player)
    table = await caro.create_table({"mode": "dominicano", "goal": 150}, public=True)
    known = {
        "club": club,
        "code": await dani.create_party(),
        "day": (await ana.api.daily("dominicano")).day,
        "group": (await ana.api.create_group("Los primos")).id,
        "invite": table.invite,
        "match": match,
        "mode": "dominicano",
        "pad": (await event.pad_links()).pads[1].pad,
        "player": beto.player,
        "puzzle": (await ana.api.next_puzzle("dominicano")).puzzle,
        "seat": 0,
        "table": table.table,
        "topic": "dominicano",
        "tournament": event.id,
    }
    await ana.close()
    # Nobody stays at /queue without a search. A group's link comes last, since it gives a seat.
    screens = sorted(set(SCREENS) - {"/queue"}, key=lambda path: (path.startswith("/g/"), path))
    return ana.token, [screen.format_map(known) for screen in screens]


async def set_text_size(page, px):
    """As the browser's own setting does."""
    tools = await page.context.new_cdp_session(page)
    await tools.send("Page.setFontSizes", {"fontSizes": {"standard": px}})


async def views(page, paths):
    """Shows each screen and each of its tabs in turn, and yields a name for it."""
    for path in paths:
        await go(page, path)
        await settled(page)
        yield path
        for number in range(1, await page.locator(TABS).count()):
            if await page.locator(TABS).count() > number:
                await page.locator(TABS).nth(number).evaluate("(tab) => tab.click()")
                await settled(page)
                yield f"{path}, tab {number}"


async def settled(page):
    await expect(page.locator("main")).to_be_visible()
    await expect(page.locator(".loading")).to_have_count(0)
    await page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
