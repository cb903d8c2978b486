import signal

import pytest
from websockets.exceptions import ConnectionClosed

from tests.faults.line import is_over
from tests.faults.rigs import OneRedis, OwnRedis
from tests.faults.table import (
    ends_as_seen,
    greeted,
    table_of,
    to_the_turn_of,
    watcher,
)
from tests.harness.processes import redis_servers_in


@pytest.fixture
async def rig(tmp_path):
    async with OneRedis(tmp_path) as rig:
        yield rig


async def test_a_killed_nodes_player_finds_the_same_turn_and_deadline_on_another(rig):
    doomed, other = rig.nodes
    host, guest = await table_of(doomed, other)
    await doomed.stop(signal.SIGKILL)
    back = await greeted(other, host.welcome["token"])
    for field in ("table", "you", "seq", "ply", "legal", "deadline"):
        assert back.view[field] == host.view[field]
    await ends_as_seen(other, back, guest, earlier=[host])


async def test_clocks_and_bots_go_on_although_the_node_that_armed_them_died(rig):
    doomed, other = rig.nodes
    other.send(signal.SIGSTOP)
    (host,) = await table_of(doomed, turn_ms=1000)
    await doomed.stop(signal.SIGKILL)
    assert not rig.client.exists(f"match:{host.view['match']}")
    other.send(signal.SIGCONT)
    spectator = await watcher(other, host.view["table"])
    await ends_as_seen(other, spectator, earlier=[host])


async def test_a_thawed_node_refuses_what_was_decided_meanwhile_and_catches_up(rig):
    frozen, other = rig.nodes
    (first_tab,) = await table_of(frozen)
    frozen.send(signal.SIGSTOP)
    await first_tab.move()
    second_tab = await greeted(other, first_tab.welcome["token"])
    await ends_as_seen(other, second_tab)
    frozen.send(signal.SIGCONT)
    refusals = []
    while not (is_over(first_tab.view) and refusals):
        if (frame := await first_tab.receive())["type"] == "error":
            refusals.append(frame["code"])
    assert refusals == ["stale"]
    # After a long match it catches up by a snapshot, which lists only the last hand's moves.
    await ends_as_seen(other, first_tab)


async def test_a_rolling_restart_costs_no_match(rig):
    first, second = rig.nodes
    (line,) = await table_of(first, rules={"mode": "dominicano"})
    earlier = []
    for stopping, other in [(first, second), (second, first)]:
        assert await stopping.stop(signal.SIGTERM) == 0
        with pytest.raises(ConnectionClosed) as closed:
            await line.expect("nothing more")
        assert closed.value.rcvd.code == 1012
        earlier.append(line)
        line = await greeted(other, line.welcome["token"])
        await line.move()
        await line.expect("update")
        await to_the_turn_of(line, [line])
        if stopping is first:
            await first.start()
    await ends_as_seen(first, line, earlier=earlier)


async def test_serve_resumes_its_match_after_kill_9_of_itself_or_of_its_redis(tmp_path):
    async with OwnRedis(tmp_path) as rig:
        (node,) = rig.nodes
        (before,) = await table_of(node, rules={"mode": "dominicano"})
        assert " " in rig.data_dir.name
        await rig.kill_node(node, 0)
        assert redis_servers_in(rig.data_dir) == [rig.redis_pid()]
        after = await greeted(node, before.welcome["token"])
        for field in ("table", "match", "ply", "legal"):
            assert after.view[field] == before.view[field]

        await rig.kill_launched_redis(node, 0)
        assert redis_servers_in(rig.data_dir) == [rig.redis_pid()]
        await ends_as_seen(node, after, earlier=[before])
        assert await node.stop() == 0
        assert redis_servers_in(rig.data_dir) == []
