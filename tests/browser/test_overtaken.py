"""A question, a search or a request for a seat that events have overtaken."""

import asyncio
import re

from playwright.async_api import expect

from tests.browser.steps import STAYS_QUEUED, button, call, dealt, go, sit_down
from tests.browser.wire import Wire
from tests.friends.test_friends import befriend
from tests.harness.nodes import NEVER
from tests.harness.waiting import until


async def test_cancelling_a_search_goes_back_past_earlier_searches(start_node, visit):
    node = await start_node(fill_after_ms=NEVER)
    page = await visit(node.url, preferences=STAYS_QUEUED)
    await button(page, "Quick match").click()
    await expect(page.get_by_text("1 person waiting")).to_be_visible()
    # As a search begun from a result leaves it: the table's entry has become a second /queue.
    await page.evaluate("history.pushState(history.state, '', '/queue')")
    await button(page, "Cancel").click()
    await expect(button(page, "Quick match")).to_be_visible()


async def test_a_seat_is_asked_for_if_its_match_began_while_the_player_was_being_asked(
    start_node, connect, visit
):
    node = await start_node(bot_delay_ms=NEVER)
    ana = await connect("Ana")
    await ana.create_table({"mode": "dominicano"})
    page = await visit("about:blank")
    await page.clock.install()
    await page.goto(node.url)
    await page.get_by_role("button", name="Classic").click()
    await dealt(page)
    await go(page, f"/j/{ana.table.invite}")
    await button(page, "Sit down").click()
    await ana.start()
    await page.clock.fast_forward(5000)
    await expect(page.get_by_text("They have begun")).to_be_visible()
    await button(page, "Leave the table").click()
    await expect(page.get_by_text("Waiting for the host's answer")).to_be_visible()


async def test_the_question_about_a_proposal_ends_with_that_proposal(start_node, connect, visit):
    node = await start_node(fill_after_ms=NEVER)
    ana, beto = await connect("Ana"), await connect("Beto")
    await beto.join_party(await ana.create_party())
    table = await ana.create_table({"mode": "dominicano"})
    await beto.join_table(table.invite)
    page = await visit(f"{node.url}/t/{table.table}", token=beto.token)
    await ana.propose("duo", "duplas", instead_of=table.table)
    await call(page, "Duo, Duplas").get_by_text("Let's play").click()
    await expect(page.get_by_role("dialog")).to_be_visible()
    await ana.propose("duo", "dominicano", instead_of=table.table)
    await expect(call(page, "Duo, Dominicano")).to_be_visible()
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_someone_let_in_after_the_match_is_taken_to_the_table_and_can_move_on(
    start_node, connect, visit
):
    node = await start_node(fill_after_ms=NEVER)
    ana, beto = await connect("Ana"), await connect("Beto")
    await beto.join_party(await ana.create_party())
    await ana.create_table({"mode": "dominicano", "goal": 1})
    await ana.start()
    await ana.play_out()
    page = await visit(f"{node.url}/j/{ana.table.invite}", token=beto.token)
    await button(page, "Ask for the seat").click()
    await expect(call(page, "Waiting for the host's answer")).to_be_visible()
    await go(page, "/")
    await ana.at_table("table.answer", player=beto.player, accept=True)
    await expect(button(page, "Rematch")).to_be_visible()
    await expect(page.locator(".between-body")).not_to_contain_text(re.compile("Beto|You|Us"))

    await page.goto(f"{node.url}/party")
    await expect(page.get_by_role("link", name="Back to your table")).to_be_visible()
    await ana.propose("duo", "duplas")
    await call(page, "Duo, Duplas").get_by_text("Let's play").click()
    await button(page, "Leave the table").click()
    await expect(page.get_by_text("Duplas · 2 people waiting")).to_be_visible()


async def test_back_ends_a_question_and_passes_over_a_search_that_has_ended(node, connect, visit):
    ana = await connect("Ana")
    table = await ana.create_table({"mode": "dominicano"})
    page = await visit(f"{node.url}/t/{table.table}", token=ana.token)
    await expect(page.get_by_role("heading", name="Private table")).to_be_visible()
    await page.evaluate(
        "for (const to of ['/learn', '/queue', location.pathname])"
        " history.pushState({ inside: true }, '', to)"
    )
    await button(page, "Leave the table").click()
    await expect(page.get_by_role("dialog")).to_be_visible()
    await page.go_back()
    await expect(page).to_have_url(f"{node.url}/learn")
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_a_link_to_no_table_says_so_again_after_a_new_connection(node, connect, visit):
    ana = await connect("Ana")
    await ana.create_table({"mode": "dominicano", "goal": 1})
    await ana.start()
    await ana.play_out()
    async with Wire(node) as wire:
        page = await visit(
            f"{wire.url}/t/{'0' * 24}", token=ana.token, tolerate=["net::ERR_", "WebSocket"]
        )
        await expect(page.get_by_role("link", name="Go home")).to_be_visible()
        told = asyncio.Event()
        page.on(
            "websocket",
            lambda socket: socket.on(
                "framereceived", lambda text: "not_found" in text and told.set()
            ),
        )
        wire.cut()
        wire.mend()
        await told.wait()
        await expect(page.get_by_role("link", name="Go home")).to_be_visible()


async def test_a_late_refusal_to_watch_one_table_does_not_hide_the_next(node, connect, visit):
    ana = await connect("Ana")
    table = await ana.create_table({"mode": "dominicano"})
    page = await visit(node.url)
    shown = await page.evaluate(
        """async ([gone, open]) => {
          const { table, watch } = await dobleseis.inspect("net/table.js");
          const { connect, connection } = await dobleseis.inspect("net/connection.js");
          const until = (store, test) =>
            new Promise((done) => store.listen((value) => test(value) && done(value)));
          connect();
          const isOpen = (now) => now.link === "open";
          if (!isOpen(connection.value)) await until(connection, isOpen);
          history.pushState(null, "", `/t/${open}`);
          watch(gone);
          watch(open);
          return (await until(table, (now) => now.snapshot || now.refusal)).snapshot?.table;
        }""",
        ["0" * 24, table.table],
    )
    assert shown == table.table


async def test_a_table_opened_while_offline_is_not_lost_to_the_finished_one_before_it(
    node, connect, visit
):
    ana, beto = await connect("Ana"), await connect("Beto")
    await befriend(ana, beto)
    await ana.send("queue.join", queue="rapida", mode="duplas", with_bots=True)
    await ana.play_out()
    await ana.close()
    async with Wire(node) as wire:
        page = await visit(
            f"{wire.url}/t/{ana.table.table}", token=ana.token, tolerate=["net::ERR_", "WebSocket"]
        )
        await expect(button(page, "Rematch")).to_be_visible()
        await go(page, "/friends")
        await page.locator(".contact-who").click()
        wire.cut()
        await expect(page.get_by_text("Reconnecting")).to_be_visible()
        await button(page, "Invite to a private table").click()
        wire.mend()
        await expect(page.get_by_text("Invitation sent to Beto")).to_be_visible()
        await expect(page.get_by_role("heading", name="Private table")).to_be_visible()
        await button(page, "Start with 3 bots").click()
        await dealt(page)


async def test_going_back_to_a_table_withdraws_the_request_that_would_have_given_it_up(
    start_node, connect, visit
):
    node = await start_node(bot_delay_ms=NEVER)
    ana, beto = await connect("Ana"), await connect("Beto")
    for host in (ana, beto):
        await host.create_table({"mode": "dominicano"})
    await ana.start()
    page = await visit(f"{node.url}/j/{beto.table.invite}")
    await sit_down(page, "Caro")
    await go(page, f"/j/{ana.table.invite}")
    await button(page, "Ask for the seat").click()
    await page.get_by_role("dialog").get_by_role("button", name="Leave the table").click()
    await ana.until(lambda: ana.table.latecomers)

    await page.get_by_role("link", name="Back to your table").click()
    await button(page, "Leave the table").click()
    await page.get_by_role("dialog").get_by_role("button", name="Leave the table").click()
    await expect(button(page, "Quick match")).to_be_visible()
    await expect(call(page, "Waiting for the host's answer")).to_be_visible()
    await go(page, f"/j/{beto.table.invite}")
    await button(page, "Sit down").click()
    await ana.until(lambda: not ana.table.latecomers)


async def test_the_question_about_changing_party_ends_when_the_new_one_fills(node, connect, visit):
    ana, beto, caro, dani = [await connect(name) for name in ("Ana", "Beto", "Caro", "Dani")]
    await beto.join_party(await ana.create_party())
    code = await caro.create_party()
    page = await visit("about:blank", token=ana.token)
    await page.clock.install()
    await page.goto(f"{node.url}/party/{code}")
    await expect(page.get_by_text("Caro invites you")).to_be_visible()
    await button(page, "Join").click()
    await expect(button(page, "Leave the party")).to_be_visible()
    await dani.join_party(code)
    await page.clock.fast_forward(5000)
    await expect(page.get_by_text("Caro is already playing with Dani.")).to_be_visible()
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_the_question_about_a_friends_invitation_ends_with_it(node, connect, visit):
    ana, beto, caro, dani = [await connect(name) for name in ("Ana", "Beto", "Caro", "Dani")]
    await befriend(ana, caro)
    await beto.join_party(await ana.create_party())
    code = await caro.create_party()
    await caro.api.invite(ana.player, "party")
    page = await visit(node.url, token=ana.token)
    await button(page, "Join").click()
    await expect(button(page, "Leave the party")).to_be_visible()
    await dani.join_party(code)
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_a_spectator_whose_code_has_been_changed_is_told_and_no_longer_offered_a_seat(
    node, connect, visit
):
    ana, beto = await connect("Ana"), await connect("Beto")
    table = await ana.create_table({"mode": "dominicano"})
    await beto.join_table(table.invite)
    page = await visit(f"{node.url}/j/{table.invite}")
    await page.get_by_role("link", name="Watch").click()
    await expect(page.get_by_text("You are watching")).to_be_visible()
    await ana.at_table("table.kick", seat=beto.table.you)
    await expect(page.get_by_text("This table's link has changed")).to_be_visible()
    await expect(button(page, "Sit down")).to_have_count(0)
    await ana.start()
    await expect(page.locator(".place")).to_have_count(4)
    await expect(page.get_by_role("link", name="Ask for")).to_have_count(0)
    await go(page, f"/j/{ana.table.invite}")
    await page.get_by_role("link", name="Watch").click()
    await expect(page.get_by_role("link", name="Ask for")).to_be_visible()


async def test_a_search_cancelled_offline_takes_back_the_match_that_it_led_to(
    start_node, connect, visit
):
    node = await start_node(fill_after_ms=NEVER)
    ana, *others = [await connect(name) for name in ("Ana", "Beto", "Caro", "Dani")]
    async with Wire(node) as wire:
        page = await visit(
            wire.url, token=ana.token, tolerate=["WebSocket", "net::ERR"], preferences=STAYS_QUEUED
        )
        await button(page, "Quick match").click()
        await expect(page.get_by_text("1 person waiting")).to_be_visible()
        # Ana's other socket stands for one that the server does not yet know to be dead.
        wire.cut()
        await expect(page.get_by_role("heading", name="No connection")).to_be_visible()
        await button(page, "Cancel").click()
        for player in others:
            await player.join_queue("rapida", "dominicano")
        table = await ana.seated()
        visited = []
        page.on("framenavigated", lambda frame: visited.append(frame.url))
        wire.mend()
        await ana.expect("left", table=table.table)
        await expect(page.get_by_text("Reconnecting")).to_have_count(0)
        await button(page, "Quick match").click()
        await expect(page.get_by_text("1 person waiting")).to_be_visible()
        assert visited == [f"{wire.url}/queue"]


async def test_a_search_stays_cancelled_when_news_of_its_hurried_table_comes_late(
    start_node, connect, visit
):
    node = await start_node(fill_after_ms=NEVER)
    ana = await connect("Ana")
    page = await visit("about:blank", token=ana.token, preferences=STAYS_QUEUED)
    late, lagging, heard = [], False, []

    def relay(socket):
        def pass_on(frame):
            heard.append(frame)
            (late.append if lagging else socket.send)(frame)

        relay.socket = socket
        socket.connect_to_server().on_message(pass_on)

    await page.route_web_socket("**/ws*", relay)
    await page.goto(node.url)
    await button(page, "Quick match").click()
    await expect(page.get_by_text("1 person waiting")).to_be_visible()
    lagging = True
    await button(page, "Play now with bots").click()
    table = await ana.seated()
    await button(page, "Cancel").click()
    await ana.expect("left", table=table.table)
    await until(lambda: any('"left"' in frame for frame in late))
    lagging = False
    for frame in late:
        relay.socket.send(frame)

    await button(page, "Quick match").click()
    await expect(page.get_by_text("1 person waiting")).to_be_visible()
    assert sum('"type":"queued"' in frame for frame in heard) == 3
