"""`marked` has one state on two sockets only if they have been told the same."""

from unittest.mock import AsyncMock

import pytest

from dobleseis.features.play import marks
from dobleseis.features.play.rooms import Rooms
from tests.faults.table import SHORT, greeted, watcher


@pytest.fixture
async def pair(start_node, monkeypatch):
    """One host's sockets on two nodes, neither of which looks for news by itself."""
    for job in ("check_some", "check_changed", "tell_presence"):
        monkeypatch.setattr(Rooms, job, AsyncMock())
    old = await greeted(await start_node())
    await old.send("table.create", rules=SHORT)
    await old.expect("snapshot")
    return old, await greeted(await start_node(), old.welcome["token"])


async def states(*lines):
    await lines[0].send("socket.mark", label="one")
    found = [await line.expect("marked") for line in lines]
    assert {frame["label"] for frame in found} == {"one"}
    return [frame["state"] for frame in found]


async def agree(old, new):
    first, second = await states(old, new)
    return first is not None and first == second


async def test_sockets_disagree_while_one_lacks_an_update(start_node, pair):
    old, new = pair
    table, behind = old.view["table"], start_node.nodes[1].server.node
    assert await agree(old, new)
    behind.pubsub.listen(f"table:{table}", lambda _: None)
    await old.send("table.add_bot", table=table, seat=1)
    assert not await agree(old, new)
    await behind.get(Rooms).loaded(table).refresh()
    assert await agree(old, new)


async def test_sockets_disagree_while_one_lacks_a_presence(start_node, pair):
    old, new = pair
    table = old.view["table"]
    rooms = [running.server.node.get(Rooms).loaded(table) for running in start_node.nodes]
    attendees = rooms[0].audience._attendees._replace(spectators=1)
    rooms[0].audience.note(attendees, hosted=True)
    assert not await agree(old, new)
    rooms[1].audience.note(attendees, hosted=True)
    assert await agree(old, new)


async def test_a_mark_just_after_a_remark_is_unsure(pair, monkeypatch):
    old, new = pair
    monkeypatch.setattr(marks, "REMARK_IN_FLIGHT_S", 3600)
    await old.send("table.say", table=old.view["table"], text="hola")
    assert await states(old, new) == [None, None]
    monkeypatch.setattr(marks, "REMARK_IN_FLIGHT_S", 0)
    assert await agree(old, new)


async def test_a_spectators_mark_is_unsure_and_reaches_nobody_else(start_node, pair):
    old, _ = pair
    spectator = await watcher(start_node.nodes[0], old.view["table"])
    assert await states(spectator) == [None]
    await old.send("ping")
    assert (await old.receive())["type"] == "pong"
