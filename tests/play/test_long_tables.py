"""Tables that run for long, that nobody attends, and that cannot be read."""

import logging

import pytest

from dobleseis.engine.rules.referee import referee
from dobleseis.engine.rules.verification import verdicts
from dobleseis.engine.table import archive
from dobleseis.engine.table.suspension import MOST_UNATTENDED_HANDS
from dobleseis.features.play.rooms import Rooms
from dobleseis.infra import limits
from tests.harness.nodes import NEVER
from tests.harness.tables import DOMINICANO, deal, refused
from tests.harness.waiting import until

ENDLESS = {"mode": "duplas", "scoring": "wins", "goal": 1000}


async def stored(node, table_id):
    async with node.server.node.get(Rooms).at(table_id) as room:
        return room.local.table


async def abandoned(connect, node, rules):
    """Starts a match against bots, and closes its only socket. Returns the player."""
    ana = await connect(node=node)
    await ana.create_table(rules, turn_ms=10)
    await ana.start()
    await ana.close()
    return ana


async def suspended(node, table_id):
    async def waits():
        table = await stored(node, table_id)
        return table.deadline is None and table

    return await until(waits)


async def test_a_match_with_nobody_connected_waits_and_its_record_is_whole(
    start_node, connect, store
):
    first = await start_node()
    ana = await abandoned(connect, first, ENDLESS | {"goal": 22})
    table = await suspended(first, ana.table.table)
    assert len(table.play.match.results) == MOST_UNATTENDED_HANDS
    assert await store.call("LLEN", f"table:{table.id}") < 64 + archive.CHECKPOINT_EVERY
    await first.stop()

    second = await start_node()
    assert await stored(second, table.id) == table
    back = await connect(node=second, token=ana.token)
    await back.until(lambda: back.table and back.table.status == "finished")
    assert (await stored(second, table.id)).play.archived > 0
    record = await back.api.record(back.table.match)
    assert len(record.hands) >= 22
    assert referee(record).result() == record.result == back.table.result
    assert set(verdicts(record)) == {"verified"}
    await back.leave()
    for pattern in ("table:*", "checkpoint:*", "hands:*"):
        assert await store.call("KEYS", pattern) == []


async def test_a_match_that_nobody_returns_to_closes_as_a_paused_one_does(start_node, connect):
    node = await start_node(idle_table_ms=5)
    ana = await abandoned(connect, node, ENDLESS)

    async def closed():
        return await stored(node, ana.table.table) is None

    await until(closed)
    assert (await connect(token=ana.token)).sent("welcome")[0]["table"] is None


async def test_a_hosts_changes_leave_a_short_log(start_node, connect, store):
    here, there = await start_node(), await start_node()
    ana = await connect(node=here)
    await deal([ana])
    for number in range(990):
        await ana.at_table("table.configure", spectators=bool(number % 2))
    table = await stored(here, ana.table.table)
    assert await store.call("MEMORY USAGE", f"table:{table.id}", "SAMPLES", 0) < 150_000
    assert await stored(there, table.id) == table
    assert table.play.revisions == 990


async def test_an_address_has_a_limit_of_live_tables(start_node, connect, monkeypatch):
    monkeypatch.setattr(limits, "LIVE_TABLES_AN_ADDRESS", 2)
    nodes = [await start_node(rate_limits=True) for _ in range(2)]
    ana, beto, caio = [await connect(node=nodes[number % 2]) for number in range(3)]
    await ana.create_table(DOMINICANO)
    await beto.create_table(DOMINICANO)
    await beto.close()
    with refused("rate_limited") as caught:
        await caio.create_table(DOMINICANO)
    assert caught.value.details["reason"] == "live_tables"
    await ana.leave()
    await caio.create_table(DOMINICANO)


def entry(fact):
    return b"0" * 16 + b'{"seq":99,"since":0,"deadline":null,"facts":[%s]}' % fact


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (("RPUSH", entry(b'{"fact":"teleported"}')), "teleported"),
        (("RPUSH", entry(b'{"fact":"move","move":"9-9"}')), "IllegalMove"),
        (("RPUSH", b"\xff" * 40), "UnicodeDecodeError"),
        (("SET", "text"), "is a string"),
    ],
)
async def test_an_unreadable_table_is_set_aside_and_frees_its_players(
    start_node, connect, store, caplog, damage, cause
):
    node = await start_node(bot_delay_ms=NEVER)
    ana, beto = await connect(), await connect()
    table = await ana.create_table(DOMINICANO)
    await beto.join_table(table.invite)
    await ana.start()
    await ana.until(lambda: ana.table.turn is not None)
    await ana.close()
    await store.call(damage[0], f"table:{table.table}", damage[1])

    back = await connect(token=ana.token)
    await beto.expect("left", reason="closed")
    assert not back.sent("error")
    for player in (back, beto):
        await player.create_table(DOMINICANO)
    assert await store.call("GET", f"invite:{table.invite}") is None
    assert await store.call("TTL", f"unreadable:table:{table.table}") > 0
    (line,) = [record for record in caplog.records if record.levelno >= logging.ERROR]
    assert line.table == table.table
    assert cause in line.cause
    assert node.server.sockets.count() == 2


async def test_a_player_whose_table_has_vanished_is_freed_at_hello(node, connect, store):
    ana = await connect()
    table = await ana.create_table(DOMINICANO)
    await ana.close()
    await store.call("DEL", f"table:{table.table}")
    back = await connect(token=ana.token)
    await back.expect("left", reason="closed")
    await back.create_table(DOMINICANO)
