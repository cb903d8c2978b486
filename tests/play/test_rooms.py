"""What is asked of rooms in one turn of the loop, and so reaches the committer together."""

import asyncio
import json

import pytest
from websockets.asyncio.client import connect as open_socket

from dobleseis.engine.protocol.requests import REQUESTS
from dobleseis.engine.table import commands
from dobleseis.errors import Refused
from dobleseis.features.play.room import Room
from dobleseis.features.play.room_requests import FutureAnswer, RoomRequest
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.play.service import Tables
from tests.harness.nodes import NEVER, Player
from tests.harness.tables import deal, level, sit


def room_of(node, player):
    return node.server.node.get(Rooms).loaded(player.table.table)


async def together(node, *asks):
    """Each is a player and what they say. Gives `ok`, or a refusal's code, for each."""
    answers = []
    for player, fields in asks:
        request = REQUESTS.validate_python({"table": player.table.table, **fields})
        (viewer,) = (
            viewer
            for viewer in room_of(node, player).audience._seated
            if viewer.session.player == player.player
        )
        answers.append(FutureAnswer())
        assert node.server.node.get(Tables).play(viewer.session, request, answers[-1])
    outcomes = await asyncio.gather(*(each.result for each in answers), return_exceptions=True)
    return [each.code if isinstance(each, Refused) else each and "ok" for each in outcomes]


def contribution(player, **fields):
    commitment = player.table.next_deal.commitment
    entropy = f"{player.table.you:02x}" * 16
    return player, {
        "type": "table.contribute",
        "commitment": commitment,
        "entropy": entropy,
    } | fields


@pytest.fixture
async def node(start_node):
    return await start_node(hand_pause_ms=NEVER)


@pytest.fixture
async def shuffling(node, connect, monkeypatch):
    """Four people before their first deal, who contribute only when told to."""
    monkeypatch.setattr("dobleseis.engine.table.clock.FIRST_PAUSE_MS", NEVER)
    monkeypatch.setattr(Player, "_contribute", lambda _: None)
    players = [await connect() for _ in range(4)]
    await sit(players)
    await players[0].start()
    await level(players)
    return players


async def test_contributions_that_arrive_together_are_one_change(node, shuffling):
    ana = shuffling[0]
    seq = ana.table.seq

    asks = [contribution(player, ready=True) for player in shuffling]
    assert await together(node, *asks) == ["ok"] * 4

    await ana.until(lambda: ana.table.tiles)
    assert ana.table.seq == seq + 1
    assert [event["seat"] for event in ana.events("contributed")] == [0, 1, 2, 3]
    (proof,) = room_of(node, ana).table.play.proofs
    assert list(proof.contributions) == [fields["entropy"] for _, fields in asks]


async def test_a_refused_contribution_costs_its_neighbours_nothing(node, shuffling):
    ana, beto, caro, dani = shuffling

    outcomes = await together(
        node,
        contribution(ana),
        contribution(beto),
        contribution(ana, entropy="ff" * 16),
        contribution(caro, commitment="0" * 64),
        contribution(dani),
    )

    assert outcomes == ["ok", "ok", "stale", "stale", "ok"]
    kept = room_of(node, ana).table.play.shuffle.contributions
    assert kept == ("00" * 16, "01" * 16, "", "03" * 16)


async def test_shared_contributions_survive_losing_a_race(
    start_node, node, shuffling, connect, monkeypatch
):
    ana, beto, caro, dani = shuffling
    room = room_of(node, ana)
    # This node neither hears of the other's change nor comes across it.
    node.server.node.pubsub.listen(f"table:{room.id}", lambda _: None)
    refresh = Room.refresh
    monkeypatch.setattr(
        Room, "refresh", lambda one: asyncio.sleep(0) if one is room else refresh(one)
    )
    await refresh(room)  # Any reading that has already begun ends first.
    other = await connect(node=await start_node(), token=dani.token)
    await other.seated()
    await other.send("table.ready", table=room.id)
    await other.until(lambda: other.table.next_deal.ready)
    lost = node.server.node.metrics.lost_races

    asks = [contribution(player, ready=True) for player in (ana, beto, caro)]
    assert await together(node, *asks) == ["ok"] * 3

    assert node.server.node.metrics.lost_races == lost + 1
    (proof,) = room.table.play.proofs
    assert proof.contributions == ("00" * 16, "01" * 16, "02" * 16, "")


async def test_a_fault_at_one_table_spares_the_others_in_its_round(start_node, connect):
    node = await start_node()
    tables = [[await connect() for _ in range(4)] for _ in range(3)]
    movers = [await deal(players) for players in tables]

    def move_of(mover):
        table = mover.table
        fields = {"type": "move", "table": table.table, "ply": table.ply, "move": table.legal[0]}
        return lambda draft: commands.handle(draft, mover.player, REQUESTS.validate_python(fields))

    def broken(draft):
        move_of(movers[1])(draft)
        raise ZeroDivisionError

    answers = [FutureAnswer() for _ in movers]
    decisions = [move_of(movers[0]), broken, move_of(movers[2])]
    for mover, decision, answer in zip(movers, decisions, answers, strict=True):
        room_of(node, mover).submit(RoomRequest(decision, answer))
    outcomes = await asyncio.gather(*(each.result for each in answers), return_exceptions=True)

    assert list(map(type, outcomes)) == [bool, ZeroDivisionError, bool]
    assert [room_of(node, mover).table.play.ply for mover in movers] == [1, 0, 1]
    await movers[1].move(movers[1].table.legal[0])
    assert movers[1].table.ply == 1


async def test_messages_sent_without_waiting_are_answered_in_order(start_node, connect):
    node = await start_node()
    mover = await deal([await connect() for _ in range(4)])
    table = mover.table
    move = {"type": "move", "table": table.table, "ply": table.ply, "move": table.legal[0]}

    async with open_socket(f"ws://127.0.0.1:{node.port}/ws") as link:

        async def answer():
            while (frame := json.loads(await link.recv()))["type"] == "presence":
                pass
            return frame.get("code", frame["type"]), frame.get("id")

        await link.send(json.dumps({"type": "hello", "token": mover.token}))
        while (await answer())[0] != "snapshot":
            pass
        for message in (
            move | {"move": "15-15", "id": 1},
            move,
            move | {"id": 2},
            {"type": "ping"},
        ):
            await link.send(json.dumps(message))

        assert [await answer() for _ in range(4)] == [
            ("illegal_move", 1),
            ("update", None),
            ("stale", 2),
            ("pong", None),
        ]
