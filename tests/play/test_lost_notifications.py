"""A node that misses a table's last message finds that out from the list of recent changes."""

from unittest.mock import AsyncMock

import pytest

from dobleseis.features.play.context import RoomContext
from dobleseis.features.play.rooms import Rooms
from tests.harness.tables import DOMINICANO, sit
from tests.harness.waiting import until


@pytest.fixture(autouse=True)
def without_the_slow_round(monkeypatch):
    monkeypatch.setattr(Rooms, "check_some", AsyncMock())


async def test_a_deaf_node_catches_up_with_a_change_and_with_the_close(start_node, connect):
    here, there = await start_node(), await start_node()
    host, watcher = await connect(node=here), await connect(node=there)
    table = await host.create_table(DOMINICANO)
    await watcher.watch(table.table)
    there.server.node.pubsub.listen(f"table:{table.table}", lambda _: None)

    await host.at_table("table.add_bot", seat=1)
    await watcher.until(lambda: watcher.table.seq == host.table.seq)
    await host.leave()
    await watcher.expect("left", reason="closed")


async def test_quiet_tables_are_not_looked_at(node, connect, redis_server, monkeypatch):
    quiet, busy = await connect(), await connect()
    for host in (quiet, busy):
        await sit([host])
    redis_server.client.zadd("changed", {quiet.table.table: 0, busy.table.table: 2**50})
    await node.server.node.get(Rooms).check_changed()
    assert not redis_server.client.exists("changed")

    logs = node.server.node.get(RoomContext).logs
    monkeypatch.setattr(logs, "heads", heads := AsyncMock(wraps=logs.heads))
    await busy.at_table("table.add_bot", seat=1)
    await until(lambda: heads.call_args_list)
    await node.server.node.get(Rooms).check_changed()
    assert [call.args for call in heads.call_args_list] == [([busy.table.table],)]
