import asyncio
import time

import pytest

from tests.faults.line import Line
from tests.faults.rigs import COMMIT, OneRedis, WithSentinel
from tests.faults.table import (
    ends_as_seen,
    is_ready,
    status,
    table_of,
    to_the_turn_of,
    watcher,
)
from tests.harness.serve_process import dobleseis
from tests.harness.waiting import until

LONG = {"mode": "dominicano", "goal": 200}


@pytest.fixture
async def rig(tmp_path):
    async with OneRedis(tmp_path) as rig:
        yield rig


async def is_unready(node):
    return not await is_ready(node)


async def refusal(line):
    return (await line.expect("error"))["code"]


async def test_while_redis_is_away_sockets_stay_and_afterwards_clocks_are_given_back(tmp_path):
    async with OneRedis(tmp_path, nodes=1) as rig:
        (node,) = rig.nodes
        (host,) = await table_of(node, turn_ms=2500)
        rig.redis.kill()
        before = host.view
        await host.move()
        assert await refusal(host) == "unavailable"
        newcomer = await Line.open(node.url)
        await newcomer.send("hello")
        assert await refusal(newcomer) == "unavailable"
        await until(lambda: is_unready(node))
        assert await status(node, "/livez") == 200

        await until(lambda: time.time() * 1000 > before["deadline"] + 300)
        returned = time.time() * 1000
        rig.redis.start()
        after = await host.until(lambda view: view["seq"] > before["seq"])
        assert (after["ply"], after["legal"]) == (before["ply"], before["legal"])
        assert after["deadline"] > returned + 2000
        await newcomer.hello()
        await ends_as_seen(node, host)


async def test_a_move_whose_commit_was_not_acknowledged_is_played_once(rig):
    lines = host, guest = await table_of(*rig.nodes, rules=LONG)
    for lost in (1, 2, 3):
        ply = host.view["ply"]
        rig.relay.lose_the_reply_to(COMMIT)
        await host.move()
        await host.until(lambda view, ply=ply: view["ply"] > ply)
        assert rig.relay.lost_replies == lost
        await to_the_turn_of(host, lines)
    await ends_as_seen(rig.nodes[0], host, guest)


async def test_viewers_miss_nothing_when_pubsub_is_cut_or_silent_or_scripts_are_flushed(rig):
    here, there = rig.nodes
    (host,) = await table_of(here, rules=LONG)
    spectator = await watcher(there, host.view["table"])

    async def a_round_is_seen():
        await host.move()
        await host.expect("update")
        await to_the_turn_of(host, [host])
        await spectator.until(lambda view: view["seq"] == host.view["seq"])

    await rig.cut_pubsub(here, 0)
    await a_round_is_seen()
    await rig.flush_scripts(here, 0)
    await a_round_is_seen()
    await until(lambda: len(rig.client.client_list(_type="pubsub")) == 2)
    rig.relay.deaf = True
    await a_round_is_seen()
    rig.relay.deaf = False
    await ends_as_seen(here, host, spectator)


async def test_a_full_redis_refuses_a_move_whole_and_takes_it_once_there_is_room(tmp_path):
    async with OneRedis(tmp_path, nodes=1) as rig:
        (node,) = rig.nodes
        (host,) = await table_of(node)
        log = f"table:{host.view['table']}"
        entries = rig.client.llen(log)
        rig.fill()
        await host.move()
        assert await refusal(host) == "unavailable"
        await until(lambda: is_unready(node))
        assert rig.client.llen(log) == entries
        rig.make_room()
        await until(lambda: is_ready(node))
        await ends_as_seen(node, host)


async def test_after_a_failover_that_lost_moves_every_viewer_converges_on_the_store(tmp_path):
    async with WithSentinel(tmp_path, options="&wait_for_replicas=0") as rig:
        here, there = rig.nodes
        lines = host, guest = await table_of(here, there, rules=LONG)
        spectator = await watcher(there, host.view["table"])
        primary, replica = rig.group.primary, rig.group.replica
        log = f"table:{host.view['table']}"
        await until(lambda: replica.client.llen(log) == primary.client.llen(log))
        replicated = host.view

        rig.cut_off_the_replica()
        await host.move()
        await host.expect("update")
        await to_the_turn_of(host, lines)
        await spectator.until(lambda view: view["seq"] == host.view["seq"])
        assert spectator.view["ply"] > replicated["ply"]
        await rig.group.fail_over()

        for line in (host, guest, spectator):
            snapshot = await line.expect("snapshot")
            assert (snapshot["ply"], snapshot["turn"]) == (replicated["ply"], replicated["turn"])
            line.moved = {ply: move for ply, move in line.moved.items() if ply <= snapshot["ply"]}
        await ends_as_seen(here, host, guest, spectator)


async def test_by_default_nobody_is_shown_a_move_that_a_failover_would_lose(tmp_path):
    async with WithSentinel(tmp_path) as rig:
        here, there = rig.nodes
        host, guest = await table_of(here, there, rules=LONG)
        before, log = host.view, f"table:{host.view['table']}"
        entries = rig.client.llen(log)

        rig.cut_off_the_replica()
        await host.move()
        assert await refusal(host) == "unavailable"
        assert rig.client.llen(log) == entries + 1
        command = await asyncio.to_thread(dobleseis, "words", "reset", **here.settings)
        assert (command.returncode, b"wait_for_replicas=0" in command.stderr) == (1, True)
        await rig.group.fail_over()
        for line in (host, guest):
            await until(lambda: is_ready(here))
            await line.send("ping")
            await line.expect("pong")
            assert max(line.moved, default=0) == before["ply"]

        await until(lambda: is_ready(there))
        assert rig.client.llen(log) == entries
        await ends_as_seen(here, host, guest)
