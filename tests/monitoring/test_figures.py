"""The operator's figures, on the moderator's route and in /metrics."""

import logging
import shutil
from dataclasses import astuple
from types import SimpleNamespace

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from dobleseis.features.matchmaking.waits import note_waits
from dobleseis.features.moderation.roles import Roles
from dobleseis.features.presence.tickets import Ticket
from dobleseis.features.site import storage
from dobleseis.features.site.capacity import Capacity
from dobleseis.features.site.service import Monitor
from tests.harness.nodes import NEVER
from tests.harness.redis_server import RedisServer
from tests.harness.waiting import until
from tests.history.ending import new_account
from tests.history.finishes import FOUR

NOW = 1_800_000_000_000


async def metrics_of(node):
    async with aiohttp.request("GET", f"{node.url}/metrics", raise_for_status=True) as response:
        families = text_string_to_metric_families(await response.text())
    return {
        (sample.name.removeprefix("dobleseis_"), *sorted(sample.labels.values())): sample.value
        for family in families
        for sample in family.samples
    }


@pytest.fixture
def limit_memory(redis_server):
    def limit_memory(share):
        """So that Redis is about this full."""
        used = redis_server.client.info("memory")["used_memory"]
        redis_server.client.config_set("maxmemory", int(used / share))

    yield limit_memory
    redis_server.client.config_set("maxmemory", 0)


async def test_the_route_and_the_metrics_show_the_whole_site_from_any_node(
    start_node, connect, store, monkeypatch
):
    nodes = [await start_node(fill_after_ms=NEVER) for _ in range(2)]
    operator = await connect(token=(await new_account(store, "Zoe")).token)
    await Roles(store).set_moderator(operator.player, True)
    *four, alone, waiting = [await connect(f"p{n}", node=nodes[n % 2]) for n in range(6)]
    for player in four:
        await player.join_queue("rapida", "duplas")
    await four[0].seated()
    await alone.join_queue("rapida", "duplas", with_bots=True)
    await alone.seated()
    await waiting.join_queue("rapida", "dominicano")
    await until(lambda: store.call("EXISTS", "waits:rapida:duplas"))

    figures = await operator.api.moderation.figures()
    metrics = await metrics_of(nodes[1])

    assert (figures.online, figures.playing) == (7, 5)
    assert (metrics["site_online",], metrics["site_playing",]) == (7, 5)
    assert [astuple(each)[1:] for each in figures.people] == [
        *((f"p{n}", False, "playing") for n in range(5)),
        ("p5", False, "searching"),
        ("Zoe", True, "idle"),
    ]
    assert astuple(figures.seats) == (5, 3, 5 / 8)
    assert (metrics["site_seats", "bots"], metrics["site_people_seat_ratio",]) == (3, 5 / 8)
    queues = {each.mode: each for each in figures.queues}
    assert [(q.queue, q.waiting, q.seated) for q in queues.values()] == [
        ("rapida", 1, 0),
        ("rapida", 0, 4),
    ]
    assert queues["dominicano"].longest_ms == figures.at - waiting.sent("queued")[0]["since"]
    assert metrics["queue_waiting", "dominicano", "rapida"] == 1
    assert metrics["queue_p90_wait_seconds", "duplas", "rapida"] == queues["duplas"].p90_ms / 1000
    for use in figures.stores:
        assert 0 < use.used < use.limit
        assert metrics["store_used_bytes", use.name] == pytest.approx(use.used, rel=0.5)
    assert [use.name for use in figures.stores] == ["redis", "disk"]

    monkeypatch.setattr(storage, "TABLES_SAMPLED", 1)
    assert astuple((await operator.api.moderation.figures()).seats) in [
        (8, 0, 1),
        (2, 6, 0.25),
    ]


async def test_waits_are_of_the_past_hour_and_bounded(store):
    async def seat(at, waits, people=FOUR[:1]):
        await note_waits(store, [Ticket("", "duo", "duplas", at - w, people) for w in waits], at)

    async def figures():
        _, queues = await storage.read_activity(store, NOW, ("dominicano", "duplas"))
        return [(each.seated, each.median_ms, each.p90_ms) for each in queues if each.seated]

    await seat(NOW - 3_600_000, [99_000])
    await seat(NOW - 5, range(1000, 11_000, 1000), FOUR[:2])
    assert await figures() == [(20, 5000, 9000)]
    await seat(NOW, [7] * 200)
    assert await figures() == [(200, 7, 7)]


async def test_a_store_that_fills_is_logged_once_until_it_has_had_room_again(
    idle_node, limit_memory, monkeypatch, caplog
):
    async def warned(redis, disk):
        limit_memory(redis)
        usage = SimpleNamespace(total=110, used=disk, free=100 - disk)
        monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
        caplog.clear()
        await idle_node.get(Capacity).check()
        stores = (await idle_node.get(Monitor).figures()).stores
        lines = [each.getMessage() for each in caplog.records if each.levelno == logging.WARNING]
        return [use.name for use in stores if use.warning], [s.split(" is ")[0] for s in lines]

    assert await warned(0.5, 89) == ([], [])
    assert await warned(0.95, 89) == (["redis"], ["Redis"])
    assert await warned(2, 90) == (["redis", "disk"], ["the disk"])
    assert await warned(0.5, 87) == ([], [])
    assert await warned(0.95, 91) == (["redis", "disk"], ["Redis"])


async def test_a_full_redis_is_still_measured(node, limit_memory):
    limit_memory(2)
    await until(lambda: node.server.node.store_is_full)
    assert (await metrics_of(node))["store_nearly_full", "redis"] == 1


async def test_the_nodes_own_metrics_outlast_redis(start_node, tmp_path):
    server = RedisServer(tmp_path).start()
    try:
        node = await start_node(server.url)
    finally:
        server.kill()
    metrics = await metrics_of(node)
    assert ("sockets",) in metrics
    assert ("site_online",) not in metrics
