"""Friends at a host's table."""

import asyncio
import re
from functools import partial

from playwright.async_api import expect

from tests.browser.steps import button, code_on, dealt, go, seat, sit_down, snapshot_of, toast
from tests.browser.tabletop import play_match
from tests.harness.nodes import NEVER

MARKUP = '<img src=x onerror="alert(1)"><b>'


async def test_four_browsers_play_a_match_while_a_fifth_watches(node, visit):
    visit = partial(visit, preferences={"autoPass": False})
    host = await visit(f"{node.url}/new")
    await host.get_by_text("House rules").click()
    await host.get_by_label("Points to win", exact=True).fill("1")
    await host.get_by_label("Your name").fill("Ana")
    await button(host, "Open the table").click()
    code = await code_on(host)

    await seat(host, 2).click()
    await button(host, "Invite as my partner").click()
    await host.get_by_role("dialog").get_by_role("button", name="QR code").click()
    partner_link = await host.locator(".share-link").text_content()
    await host.keyboard.press("Escape")
    await button(host, "Close").click()

    typed, linked, partner, watcher = await asyncio.gather(
        *map(
            visit,
            [f"{node.url}/code", f"{node.url}/j/{code}", partner_link, f"{node.url}/j/{code}"],
        )
    )
    await typed.get_by_label("Table or party code").fill(f" {code[:3].lower()} {code[3:]}")
    await button(typed, "Go in").click()
    await expect(typed.get_by_text("Ana invites you")).to_be_visible()
    await expect(typed.get_by_text("To 1 point")).to_be_visible()
    for page, name in [(typed, "Beto"), (linked, "Davi"), (partner, "Caro")]:
        await sit_down(page, name)
    await watcher.get_by_role("link", name="Watch").click()
    await expect(watcher.get_by_text("You are watching")).to_be_visible()
    await button(host, "Start!").click()

    players = [host, typed, partner, linked]
    hands = [await dealt(page) for page in players]
    assert [hand["you"] for hand in hands] == [0, 1, 2, 3]
    assert len({tile for hand in hands for tile in hand["tiles"]}) == 28
    watched = await snapshot_of(watcher)
    assert (watched["you"], watched["tiles"], watched["invite"]) == (None, [], None)

    await asyncio.gather(*map(play_match, players))
    await expect(watcher.locator(".outcome")).to_be_visible()
    results = [(await snapshot_of(page))["result"] for page in [*players, watcher]]
    assert results[0]["finished"]
    assert results == [results[0]] * 5

    await button(host, "Host's menu").click()
    await button(host, "Change seats or rules").click()
    await expect(linked.locator(".ring-plate", has_text="1 win")).to_have_count(2)


async def test_the_hosts_form_gives_reasons_and_remembers(node, visit, check_accessibility):
    page = await visit(f"{node.url}/new")
    goal = page.get_by_label("Points to win", exact=True)
    await page.get_by_text("House rules").click()
    await page.get_by_label("Draw game").check()
    await page.get_by_label("Players", exact=True).fill("4")
    await button(page, "Open the table").click()
    await expect(page.get_by_role("alert")).to_contain_text("not enough tiles")

    await page.get_by_label("Duplas").first.check()
    await expect(goal).to_have_value("6")
    await page.get_by_label("The pips in the opponents' hands").check()
    await expect(goal).to_have_value("100")
    await expect(page.get_by_label("By pips")).to_be_checked()
    await goal.fill("lots")
    await button(page, "Open the table").click()
    await expect(page.get_by_role("alert")).to_have_text("“Points to win” cannot take that value.")
    await check_accessibility(page)

    await page.get_by_label("Pernambuco").check()
    await button(page, "Points to win: more").click()
    await page.get_by_label("No clock").check()
    await button(page, "Open the table").click()
    await expect(page.get_by_text("To 7 points · No clock")).to_be_visible()
    await expect(page.get_by_text("With a dorme")).to_be_visible()

    await page.goto(f"{node.url}/new")
    await expect(page.get_by_label("No clock")).to_be_checked()
    await expect(page.get_by_label("With a dorme")).to_be_checked()
    await expect(goal).to_have_value("7")


async def test_the_host_arranges_the_table(node, visit, connect, check_accessibility):
    host, guest, pest = await connect("Ana"), await connect("Beto"), await connect("Caro")
    invite = (await host.create_table({"mode": "dominicano"})).invite
    await guest.join_table(invite)
    await pest.join_table(invite)
    page = await visit(node.url, token=host.token)

    async def choose(number, action):
        await seat(page, number).click()
        await button(page, action).click()

    await choose(3, "Seat a bot: Maestro")
    await guest.until(lambda: guest.table.seats[3] and guest.table.seats[3].bot == "maestro")
    await check_accessibility(page)
    await choose(1, "Swap with Caro")
    await guest.until(lambda: guest.table.you == 2)
    await expect(seat(page, 2)).to_contain_text("Your partner")
    await choose(1, "Remove from the table")
    await button(page, "Remove from the table").click()
    await pest.expect("left", reason="kicked")
    await expect(seat(page, 1)).to_contain_text("Free")
    assert await code_on(page) != invite
    await choose(3, "Remove the bot")
    await choose(1, "Sit here")
    await guest.until(lambda: guest.table.host == 1 and guest.table.seats[3] is None)

    await button(page, "Change the rules").click()
    await page.locator(".rules-options summary").click()
    await page.get_by_label("No caben", exact=True).check()
    await page.get_by_label("45 s").check()
    await check_accessibility(page)
    await button(page, "Save").click()
    await guest.until(lambda: guest.table.turn_ms == 45_000)
    assert guest.table.rules.bonus_can_finish is False
    await page.get_by_label("Allow spectators").click()
    await guest.until(lambda: not guest.table.spectators_allowed)

    await choose(2, "Make host")
    await expect(page.get_by_text("Waiting for Beto to start")).to_be_visible()
    await guest.at_table("table.kick", seat=1)
    await expect(toast(page, "The host removed you")).to_be_visible()
    await expect(button(page, "Quick match")).to_be_visible()


async def test_the_host_pauses_removes_and_admits_during_a_match(
    start_node, visit, connect, check_accessibility
):
    node = await start_node(bot_delay_ms=NEVER)
    host, pest = await connect("Ana"), await connect("Beto")
    await pest.join_table((await host.create_table({"mode": "dominicano"})).invite)
    await host.start()
    page = await visit(node.url, token=host.token)

    await button(page, "Host's menu").click()
    await check_accessibility(page)
    await button(page, "Pause the match").click()
    await pest.until(lambda: pest.table.paused)
    await button(page, "Host's menu").click()
    await page.get_by_role("dialog").get_by_role("button", name="Beto").click()
    await button(page, "Remove from the table").click()
    await button(page, "Remove from the table").click()
    await host.until(lambda: host.table.seats[1].bot)

    late = await visit(f"{node.url}/j/{host.table.invite}")
    await seat(late, 2).click()
    await late.get_by_label("Your name").fill("Lucy")
    await check_accessibility(late)
    await button(late, "Ask for the seat").click()
    await button(page, "Not now").click()
    await expect(toast(late, "did not give you the seat")).to_be_visible()
    await button(late, "Ask for the seat").click()
    await expect(page.get_by_text("Lucy asks to play as your partner")).to_be_visible()
    await button(page, "Let in").click()
    assert (await dealt(late))["you"] == 2


async def test_names_and_chat_made_of_html_stay_text_and_can_be_muted(
    start_node, visit, connect, check_accessibility
):
    node = await start_node(bot_delay_ms=NEVER)
    host = await connect(MARKUP)
    invite = (await host.create_table({"mode": "dominicano"})).invite
    page = await visit(f"{node.url}/j/{invite}")
    injected = page.locator("img[src=x], b:empty, script:not([src])")
    await expect(page.get_by_text(f"{MARKUP} invites you to play")).to_be_visible()
    await sit_down(page, "<script>alert(2)</script>")

    await host.at_table("table.say", text=MARKUP)
    await button(page, "Chat, 1 unread").click()
    await page.get_by_label("Say something").fill("</p><h1>hi")
    await page.keyboard.press("Enter")
    await host.expect("said", text="</p><h1>hi")
    lines = page.locator(".talk-line p")
    await expect(lines).to_contain_text([MARKUP * 2, "</p><h1>hi"])
    await expect(injected).to_have_count(0)
    await check_accessibility(page)

    await button(page, f"Mute {MARKUP}").click()
    await expect(lines).to_have_count(1)
    await button(page, f"Unmute {MARKUP}").click()
    await expect(lines).to_have_count(2)
    await button(page, "Good luck!").click()
    await host.expect("said", phrase="good_luck")

    await host.start()
    await dealt(page)
    await expect(injected).to_have_count(0)
    await go(page, f"/p/{host.player}")
    await expect(page.get_by_role("heading", name=re.compile(re.escape(MARKUP)))).to_be_visible()
    await expect(injected).to_have_count(0)
