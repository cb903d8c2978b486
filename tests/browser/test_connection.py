"""The page stays true to the server through lost connections, lost frames and upgrades."""

import json

import pytest
from playwright.async_api import expect

from dobleseis.app import pages, sockets
from dobleseis.encoding import encode
from dobleseis.errors import Refused
from tests.browser.steps import button, dealt, snapshot_of
from tests.browser.wire import Wire
from tests.harness.waiting import until

pytestmark = pytest.mark.usefixtures("service_workers")

OFFLINE = ["WebSocket", "net::ERR"]
VARIANTS = [
    {"mode": "dominicano", "goal": 60},
    {"mode": "duplas", "goal": 2, "dorme": True, "many_doubles": "regional"},
    {"mode": "compra", "seats": 3},
    {"mode": "cinco", "goal": 25},
]


async def two_seated(connect):
    """Ana opens, with any tile."""
    ana, beto = await connect("Ana"), await connect("Beto")
    await beto.join_table((await ana.create_table({"mode": "compra"})).invite)
    await ana.start()
    await ana.my_turn()
    return ana, beto


def moves_of(player, seat):
    return [event["move"] for event in player.events("moved") if event["seat"] == seat]


async def pending(page):
    return await page.evaluate(
        "dobleseis.inspect('net/table.js').then((m) => m.table.value.pending)"
    )


async def test_a_new_guest_asks_before_the_welcome_and_again_if_none_came(node, visit):
    sockets = []

    def meddle(browser):
        sockets.append(said := [])
        server = browser.connect_to_server() if len(sockets) > 1 else None

        def upwards(text):
            said.append(json.loads(text)["type"])
            if server:
                server.send(text)
            elif said == ["hello", "table.create"]:
                browser.send(encode(Refused("unavailable", "").error("hello")).decode())

        browser.on_message(upwards)

    page = await visit("about:blank")
    await page.route_web_socket("**/ws", meddle)
    await page.goto(node.url)
    await page.get_by_role("button", name="Classic").click()
    await dealt(page)
    assert [said.count("table.create") for said in sockets] == [1, 1]
    await expect(page.locator(".toast")).to_have_count(0)


async def test_a_move_made_offline_is_played_once_on_coming_back(node, visit, connect):
    ana, beto = await two_seated(connect)
    tile = ana.table.tiles[3]
    await ana.close()
    async with Wire(node) as wire:
        page = await visit(wire.url, token=ana.token, tolerate=OFFLINE)
        await dealt(page)
        wire.cut()
        await expect(page.get_by_text("Reconnecting")).to_be_visible()
        await page.locator(f".rack-slot[data-tile='{tile}']").click()
        assert (await pending(page))["move"] == tile
        wire.mend()

        await beto.move((await beto.my_turn()).legal[0])
        await until(lambda: reached(page, beto))
        await expect(page.get_by_text("Reconnecting")).to_have_count(0)
        assert moves_of(beto, 0) == [tile]


async def test_a_server_that_is_away_is_asked_over_http_and_dialled_once_it_is_back(
    node, visit, connect
):
    """Firefox delays each dial for every failed one before it."""
    ana, _ = await two_seated(connect)
    async with Wire(node) as wire:
        page = await visit(wire.url, token=ana.token, tolerate=OFFLINE)
        await dealt(page)
        dials, asks = [], []
        page.on("websocket", lambda socket: dials.append(socket))
        page.on("requestfailed", lambda request: asks.append(request.url))
        wire.cut()
        await until(lambda: asks.count(f"{wire.url}/readyz") >= 2)
        assert len(dials) == 1
        wire.mend()
        await expect(page.get_by_text("Reconnecting")).to_have_count(0)
        assert len(dials) == 2


async def reached(page, player):
    return (await snapshot_of(page) or {}).get("ply") == player.table.ply


async def test_a_move_whose_answer_was_lost_is_not_played_again(node, visit, connect):
    ana, beto = await two_seated(connect)
    tile = ana.table.tiles[0]
    async with Wire(node) as wire:
        page = await visit(wire.url, token=ana.token, tolerate=OFFLINE)
        await dealt(page)
        wire.deaf = True
        await page.locator(f".rack-slot[data-tile='{tile}']").click()
        await beto.move((await beto.my_turn()).legal[0])
        wire.cut()
        wire.mend()

        await until(lambda: reached(page, beto))
        assert await pending(page) is None
        assert moves_of(beto, 0) == [tile]
        await expect(page.locator(".toast")).to_have_count(0)


async def test_an_unavailable_move_is_retried_and_a_lost_update_is_made_up(node, visit, connect):
    ana, beto = await two_seated(connect)
    refused, dropped = [], []

    def meddle(browser):
        server = browser.connect_to_server()

        def upwards(text):
            message = json.loads(text)
            if message["type"] != "move" or refused:
                return server.send(text)
            refused.append(message)
            return browser.send(encode(Refused("unavailable", "").error(message["id"])).decode())

        def downwards(text):
            if '"moved"' in text and not dropped:
                return dropped.append(text)
            return browser.send(text)

        browser.on_message(upwards)
        server.on_message(downwards)

    page = await visit("about:blank", token=ana.token)
    await page.route_web_socket("**/ws", meddle)
    await page.goto(node.url)
    tile = (await dealt(page))["tiles"][0]
    await page.locator(f".rack-slot[data-tile='{tile}']").click()
    await beto.move((await beto.my_turn()).legal[0])

    await until(lambda: reached(page, beto))
    assert (len(refused), len(dropped), moves_of(beto, 0)) == (1, 1, [tile])
    assert len((await snapshot_of(page))["moves"]) == 2


@pytest.mark.parametrize("file", ["play.js", "play.css", "play.en.js"])
async def test_a_table_whose_files_were_lost_on_the_way_mends_itself(node, visit, connect, file):
    ana, _ = await two_seated(connect)
    # What a service worker answers escapes `page.route`.
    options = {"tolerate": ["net::ERR", file], "service_workers": "block"}
    page = await visit("about:blank", token=ana.token, **options)
    kinds = []
    page.on("request", lambda request: kinds.append(request.resource_type))

    async def lose_on_the_first_load(route):
        await (route.abort() if kinds.count("document") == 1 else route.continue_())

    await page.route(f"**/{file}", lose_on_the_first_load)

    await page.goto(f"{node.url}/t/{ana.table.table}", wait_until="commit")

    await expect(page.locator(".rack-slot")).to_have_count(7)
    assert kinds.count("document") == 2


async def test_a_new_version_is_loaded_between_matches_and_not_during_one(
    start_node, visit, connect, monkeypatch
):
    old = await start_node()
    ana, beto = await two_seated(connect)
    playing = await visit(old.url, token=ana.token, tolerate=OFFLINE)
    idle = await visit(old.url, token=(await connect("Caro")).token, tolerate=OFFLINE)
    await dealt(playing)
    await expect(idle.locator(".home-me")).to_be_visible()

    await old.stop()
    for module in (pages, sockets):
        monkeypatch.setattr(module, "client_version", lambda: "next")
    await start_node(port=old.port)
    version = "meta[name=version]"
    await expect(idle.locator(version)).to_have_attribute("content", "next")

    await ana.move(ana.table.legal[0])
    await beto.my_turn()
    await until(lambda: reached(playing, beto))
    await expect(playing.locator(version)).not_to_have_attribute("content", "next")
    await ana.leave()
    await expect(playing.locator(version)).to_have_attribute("content", "next")
    await expect(button(playing, "Quick match")).to_be_visible()


FOLD = """async (frames) => {
    const { applyUpdate } = await dobleseis.inspect("net/reducer.js");
    const pairs = [];
    let held = null;
    for (const frame of JSON.parse(frames)) {
        if (frame.type === "update") held = applyUpdate(held, frame);
        else if (held?.table === frame.table && held.seq === frame.seq) pairs.push([held, frame]);
        else held = frame;
    }
    return JSON.stringify(pairs);
}"""


async def test_the_reducer_agrees_with_fresh_snapshots(start_node, visit, connect):
    node = await start_node(hand_pause_ms=600_000)
    player, watcher = await connect("Ana", ready=False), await connect("Beto")

    async def compare():
        for viewer in (player, watcher):
            await viewer.watch(player.table.table)

    async def play_out():
        while player.table.status == "playing":
            await compare()
            if player.table.legal:
                await player.move(player.table.legal[0])
            elif player.table.next_deal:
                await player.at_table("table.ready")

    for rules in VARIANTS:
        await player.create_table(rules)
        await compare()
        await player.start()
        await play_out()
        await compare()
        await player.rematch()
        await play_out()
        await player.at_table("table.reopen")
        await compare()
        await watcher.leave()
        await player.leave()

    page = await visit(node.url)
    for viewer in (player, watcher):
        frames = [frame for frame in viewer.frames if frame["type"] in ("snapshot", "update")]
        pairs = json.loads(await page.evaluate(FOLD, json.dumps(frames)))
        assert {fresh["status"] for _, fresh in pairs} == {"waiting", "playing", "finished"}
        assert any(fresh["last_hand"] and fresh["next_deal"] for _, fresh in pairs)
        for reduced, fresh in pairs:
            assert reduced | {"now": 0} == fresh | {"now": 0}
