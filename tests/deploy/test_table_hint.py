"""Both shipped proxies keep a table's players on one node, and the Python client gets there."""

import asyncio
from itertools import count, pairwise
from types import SimpleNamespace

import pytest

from benchmarks.proxies import PROXIES, proxied
from dobleseis.client import handover
from dobleseis.engine.protocol.frames import QueueSize
from dobleseis.features.play import marks
from tests.harness.placement import introduce, node_behind, nodes_with
from tests.harness.tables import deal, next_to_move, play_out
from tests.harness.waiting import until


@pytest.fixture(params=PROXIES)
async def site(request, start_node):
    nodes = [await start_node(trusted_proxies="127.0.0.1") for _ in range(2)]
    await introduce(nodes)
    async with proxied(request.param, [node.port for node in nodes]) as proxy:
        yield SimpleNamespace(url=f"http://127.0.0.1:{proxy.port}", nodes=nodes)


async def test_a_table_gathers_on_one_node_losing_nothing_and_outlives_it(
    site, connect, monkeypatch
):
    monkeypatch.setattr(handover, "BETWEEN_MARKS_S", 0.02)
    monkeypatch.setattr(handover, "MOST_MARKS", 10_000)
    monkeypatch.setattr(handover, "MARKED_WITHIN_S", 60)
    monkeypatch.setattr(marks, "REMARK_IN_FLIGHT_S", 0.02)
    homes = [await node_behind(site.url, site.nodes, f"table{n}") for n in range(24)]
    assert set(homes) == set(site.nodes)
    players = [await connect(node=site) for _ in range(4)]
    ids = [player.player for player in players]
    while len({nodes_with(site.nodes, player)[0] for player in ids}) == 1:
        players[0] = await connect(node=site)
        ids[0] = players[0].player
    await deal(players, {"mode": "dominicano", "goal": 50})
    home = await node_behind(site.url, site.nodes, players[0].table.table)
    (other,) = set(site.nodes) - {home}

    # Notices never stop; moves and chat leave gaps, since a mark next to a remark is unsure.
    notices, remarks, gathered = [], [], asyncio.Event()

    async def keep_notifying():
        while not gathered.is_set():
            notices.append(len(notices))
            await other.server.node.notify(ids, QueueSize(waiting=notices[-1]))

    notifying = asyncio.create_task(keep_notifying())
    for number in count():
        if number < 8:
            mover = await next_to_move(players)
            await mover.move(mover.table.legal[0])
        elif all(nodes_with(site.nodes, player) == [home] for player in ids):
            break
        remarks.append(str(number))
        await players[number % 4].at_table("table.say", text=remarks[-1])
        await asyncio.sleep(0.02 * (number % 4))
    gathered.set()
    await notifying

    for player in players:
        await player.expect("queue_size", waiting=notices[-1])
        await until(lambda player=player: len(player.sent("said")) >= len(remarks))
        assert [frame["waiting"] for frame in player.sent("queue_size")] == notices
        assert sorted(frame["text"] for frame in player.sent("said")) == sorted(remarks)
        assert all(b["seq"] == a["seq"] + 1 for a, b in pairwise(player.sent("update")))
        assert (len(player.sent("welcome")), len(player.sent("snapshot"))) == (1, 1)
        assert not any(frame["offline"] for frame in player.sent("presence"))

    await home.stop()
    assert {table.status for table in await play_out(players)} == {"finished"}
    assert await node_behind(site.url, [other], players[0].table.table) is other
