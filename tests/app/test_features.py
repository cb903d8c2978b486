"""A feature plugs in through `install` alone."""

import asyncio
import sys
from types import SimpleNamespace
from typing import get_args

import aiohttp

from dobleseis.app import wiring
from dobleseis.engine.protocol.frames import QueueSize
from dobleseis.engine.protocol.requests import Hello, Ping, Request
from dobleseis.features.accounts.events import Deleted
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.infra.routes import Routes


async def test_every_socket_message_has_a_handler(node):
    assert set(node.server.node.handlers) == set(get_args(Request)) - {Hello, Ping}


async def test_a_feature_gets_its_route_job_and_deletions_and_reaches_players_on_any_node(
    start_node, connect, monkeypatch
):
    ticked, deleted = asyncio.Event(), asyncio.Queue()

    def install(node, players: ConnectedPlayers):
        assert isinstance(players, ConnectedPlayers)

        routes = Routes()

        @routes.post("/api/wave/{player}", public=True)
        async def wave(player: str) -> None:
            await node.notify([player], QueueSize(waiting=7))

        async def tick():
            ticked.set()

        node.routes += routes
        node.every(1, tick)
        node.events.on(Deleted, deleted.put)

    monkeypatch.setitem(
        sys.modules, "dobleseis.features.waving.feature", SimpleNamespace(install=install)
    )
    monkeypatch.setattr(wiring, "FEATURES", [*wiring.FEATURES, "waving"])
    here, there = await start_node(), await start_node()
    ana = await connect(node=there)

    async with aiohttp.request("POST", f"{here.url}/api/wave/{ana.player}", raise_for_status=True):
        await ana.expect("queue_size", waiting=7)
    await ticked.wait()
    await ana.api.delete_me()
    assert await deleted.get() == Deleted(ana.player)


async def test_the_heartbeat_finds_work_in_a_key_that_exists_or_a_time_that_has_come(
    idle_node, redis_server
):
    redis_server.client.hset("some", "field", 1)
    redis_server.client.zadd("come", {"past": 1, "future": "+inf"})
    redis_server.client.zadd("to come", {"future": "+inf"})
    idle_node.heartbeat.has_work = dict.fromkeys(["some", "none", "come", "to come"], False)
    await idle_node.heartbeat.beat()
    assert [key for key, work in idle_node.heartbeat.has_work.items() if work] == ["some", "come"]
