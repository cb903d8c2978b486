"""The page moves to its table's node behind a real proxy, and notices a dead connection."""

import asyncio
from types import SimpleNamespace

from playwright.async_api import expect

from benchmarks.proxies import proxied
from dobleseis.app import keepalive
from dobleseis.engine.protocol.frames import QueueSize
from dobleseis.engine.protocol.requests import MarkSockets
from dobleseis.features.play.marks import Marks
from tests.browser.steps import dealt, snapshot_of
from tests.browser.wire import Wire
from tests.harness.nodes import NEVER
from tests.harness.placement import introduce, node_behind, nodes_with
from tests.harness.waiting import until

COMPRA = {"mode": "compra"}
OFFLINE = ["WebSocket", "net::ERR"]
NOTE_FRAMES = """dobleseis.inspect("net/connection.js").then(({ connection, onFrame }) => {
    window.heard = [];
    onFrame((frame) => heard.push(frame));
    connection.listen(({ link }) => link === "open" || heard.push({ type: link }));
})"""
PATIENT = """{
    const set = setTimeout;
    window.setTimeout = (action, delay) => set(action, delay >= 2000 ? 60_000 : delay);
}"""
SAY = """(message) => dobleseis.inspect("net/connection.js").then((m) => m.command(message))"""


async def test_the_page_moves_to_its_tables_node_and_loses_nothing(
    start_node, connect, visit, monkeypatch
):
    nodes = [await start_node(trusted_proxies="127.0.0.1") for _ in range(2)]
    await introduce(nodes)
    async with proxied("caddy", [node.port for node in nodes]) as proxy:
        site = SimpleNamespace(url=f"http://127.0.0.1:{proxy.port}")
        ana, beto = await connect("Ana"), await connect("Beto")
        await ana.close()
        page = await visit("about:blank", token=ana.token, tolerate=OFFLINE)
        await page.add_init_script(PATIENT)
        sockets = []
        page.on("websocket", lambda socket: sockets.append(socket))
        await page.goto(site.url)
        await expect(page.locator(".home-me")).to_be_visible()
        (first,) = nodes_with(nodes, ana.player)
        (home,) = set(nodes) - {first}
        while await node_behind(site.url, nodes, (await beto.create_table(COMPRA)).table) is first:
            await beto.leave()
        table = beto.table.table
        await page.evaluate(SAY, {"type": "table.join", "invite": beto.table.invite})
        await beto.at_table("table.swap", seat=0, other=1)
        await beto.start()
        tile = (await dealt(page))["tiles"][0]
        await page.evaluate(NOTE_FRAMES)
        assert len(sockets) == 1

        # The first mark fails, and the page speaks while the second is on its way.
        marks, spoken, state, publish = [], asyncio.Event(), Marks._state, Marks.marked

        def marked(self, connected, label):
            marks.append(label)
            publish(self, connected, label)

        monkeypatch.setattr(Marks, "marked", marked)
        monkeypatch.setattr(Marks, "_state", lambda *args: state(*args) if marks[2:] else None)
        handlers = first.server.node.handlers
        handle, waiting = handlers[MarkSockets], asyncio.Event()

        async def delayed(session, request):
            if marks:
                waiting.set()
                await spoken.wait()
            await handle(session, request)

        handlers[MarkSockets] = delayed
        notices = []

        async def keep_notifying():
            while nodes_with(nodes, ana.player) != [home]:
                notices.append(len(notices))
                await home.server.node.notify([ana.player], QueueSize(waiting=notices[-1]))
                await asyncio.sleep(0.002)

        notifying = asyncio.create_task(keep_notifying())
        await page.locator(f".rack-slot[data-tile='{tile}']").click()
        await waiting.wait()
        say = {"type": "table.say", "table": table, "text": "hola"}
        await page.evaluate(f"(message) => void (window.said = ({SAY})(message))", say)
        spoken.set()
        await asyncio.wait_for(notifying, 60)
        await page.evaluate("said")
        await beto.move((await beto.my_turn()).legal[0])
        await page.wait_for_function(
            "(seq) => heard.some((f) => f.seq === seq)", arg=beto.table.seq
        )

        heard = await page.evaluate("heard")
        of = lambda kind, field: [f[field] for f in heard if f["type"] == kind]  # noqa: E731
        assert of("queue_size", "waiting") == notices
        assert of("said", "text") == ["hola"]
        assert of("update", "seq") == [beto.table.seq - 1, beto.table.seq]
        assert not {"welcome", "snapshot", "lost"} & {frame["type"] for frame in heard}
        assert not any(frame["offline"] for frame in beto.sent("presence"))
        assert [socket.url.partition("/ws")[2] for socket in sockets] == ["", f"?table={table}"]
        await page.close()


async def test_silence_is_noticed_within_five_seconds_and_a_late_timer_is_no_alarm(
    start_node, connect, visit, monkeypatch
):
    node = await start_node()
    ana, beto = await connect("Ana"), await connect("Beto")
    await beto.join_table((await ana.create_table(COMPRA)).invite)
    await ana.start()
    async with Wire(node) as wire:
        page = await visit("about:blank", token=ana.token, tolerate=OFFLINE)
        await page.clock.install(time=0)
        await page.goto(wire.url)
        await dealt(page)
        await page.clock.pause_at(3600)
        monkeypatch.setattr(keepalive, "QUIET_LAPS", NEVER)
        await page.evaluate(NOTE_FRAMES)

        async def hear_a_move():
            mover = ana if ana.table.legal else beto
            await mover.move((await mover.my_turn()).legal[0])

            async def arrived():
                return (await snapshot_of(page))["ply"] == mover.table.ply

            await until(arrived)

        async def is_lost():
            return {"type": "lost"} in await page.evaluate("heard")

        await ana.my_turn()
        await hear_a_move()
        # As in a tab that was frozen: the timer runs first, and then the frame that was waiting.
        await page.clock.fast_forward(60_000)
        await hear_a_move()
        await page.clock.run_for(4500)
        assert not await is_lost()
        await page.clock.run_for(400)
        assert await is_lost()
