import asyncio
from time import perf_counter

import pytest
from sqlalchemy import select

from dobleseis.bench import load
from dobleseis.bench.failure import BenchFailure
from dobleseis.bench.players import Players
from dobleseis.bench.wire import Wire
from dobleseis.features.history.records import Records
from dobleseis.features.history.schema import records


def test_every_table_moves_on_a_beat_of_its_own():
    moves = list(load.schedule(tables=50, seconds=6, every_s=2))
    assert moves == sorted(moves)
    assert len({offset for offset, _ in moves}) == 150
    for table in range(50):
        first, second, third = (offset for offset, number in moves if number == table)
        assert (second - first, third - second) == pytest.approx((2, 2))


async def test_frames_are_read_whole_however_they_are_cut():
    payloads = [b"", b"a" * 125, b"b" * 126, b"c" * 70_000]
    headers = [b"\x81\x00", b"\x81\x7d", b"\x81\x7e\x00\x7e", b"\x81\x7f" + (70_000).to_bytes(8)]
    stream = b"HTTP/1.1 101 Yes\r\n\r\n" + b"".join(map(bytes.__add__, headers, payloads))
    for size in (1, 3, 200, len(stream)):
        received = []
        wire = Wire(received.append, pytest.fail)
        for start in range(0, len(stream), size):
            wire.data_received(stream[start : start + size])
        assert received == payloads


async def test_the_moves_counted_are_those_the_node_made_in_whole_matches(start_node, store):
    nodes = [await start_node(hand_pause_ms=600_000) for _ in range(2)]
    metrics = [node.server.node.metrics for node in nodes]
    async with load.seated([Players([node.port for node in nodes])]) as tables:
        counted = 1
        while sum(node.matches_finished for node in metrics) < 2:
            counted += len((await load.flat_out(tables, 0.05)).latencies)
    assert counted == sum(node.moves for node in metrics)
    await nodes[0].server.node.journal.drain()
    match = await nodes[0].server.node.journal.database.read(
        lambda sql: sql.scalar(select(records.c.match))
    )
    record = await nodes[0].server.node.get(Records).record(match)
    assert record.result.finished
    assert any(all(hand.proof.contributions) for hand in record.hands)


async def test_a_stall_counts_against_every_move_that_fell_due_in_it(node, store):
    async with load.seated([Players([node.port])]) as (table,):
        await store.call("CLIENT", "PAUSE", 60_000, "WRITE")
        try:
            run = asyncio.create_task(load.paced([table], seconds=0.095, every_s=0.01))
            await load.until(lambda: len(table.asked) == 10, "all ten to fall due")
            dues, resumed = list(table.asked), perf_counter()
        finally:
            await store.call("CLIENT", "UNPAUSE")
        latencies = (await run).latencies
    assert dues[-1] - dues[0] == pytest.approx(0.09)
    assert all(latency > resumed - due for latency, due in zip(latencies, dues, strict=True))


async def test_a_refused_message_fails_the_run(node):
    async with load.seated([Players([node.port])]) as tables:
        tables[0].wires[0].send(b"nonsense")
        await load.until(lambda: tables[0].fault, "the refusal")
        with pytest.raises(BenchFailure, match="bad_message"):
            await load.flat_out(tables, 0.01)
