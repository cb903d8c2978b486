"""Sockets that close together are ended over several turns of the event loop."""

import asyncio
import socket
import struct
from contextlib import AsyncExitStack

import pytest
from websockets.asyncio.client import connect as open_socket

from dobleseis.app import departures
from dobleseis.features.presence.service import ConnectedPlayers, PlayerListener
from tests.harness.waiting import until

GOING_AWAY = b"\x88\x82\0\0\0\0\x03\xe9"


def hang_up(transport):
    transport.abort()


def reset(transport):
    no_linger = struct.pack("ii", 1, 0)
    transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_linger)
    transport.abort()


def say_goodbye(transport):
    transport.write(GOING_AWAY)


class Exits(PlayerListener):
    """How many players left in each turn in which any did."""

    def __init__(self):
        self.by_turn = []
        self._counting = False

    def departed(self, session, connected):
        if not self._counting:
            self._counting = True
            self.by_turn.append(0)
            asyncio.get_running_loop().call_soon(setattr, self, "_counting", False)
        self.by_turn[-1] += 1


@pytest.mark.parametrize("leave", [hang_up, reset, say_goodbye])
async def test_a_crowd_that_leaves_at_once_is_seen_off_a_few_at_a_time(node, monkeypatch, leave):
    monkeypatch.setattr(departures, "STEPS_A_TURN", 2)
    players, exits = node.server.node.get(ConnectedPlayers), Exits()
    players.listeners.append(exits)
    async with AsyncExitStack() as stack:
        url = f"ws://127.0.0.1:{node.port}/ws"
        links = [await stack.enter_async_context(open_socket(url)) for _ in range(16)]
        for link in links:
            await link.send('{"type":"hello"}')
            await link.recv()
        for link in links:
            leave(link.transport)
        await until(lambda: not (players or node.server.sockets.count()))
    assert sum(exits.by_turn) == 16
    assert max(exits.by_turn) <= 4


async def test_a_close_frame_is_answered(node):
    async with open_socket(f"ws://127.0.0.1:{node.port}/ws") as link:
        await link.close()
    assert link.close_code == 1000
