"""The one compare-and-set."""

import asyncio

import pytest

from dobleseis.infra import writes
from dobleseis.infra.journal.storage import new_entry
from dobleseis.infra.redis.store import Unavailable
from dobleseis.infra.writes import Write, attempts


async def test_nothing_is_written_unless_every_check_holds(store, redis_server):
    def write(expected):
        write = Write()
        write.do("SET", "written", b"\xff")
        write.journal(new_entry("kind", None, {}))
        write.expect("", "GET", "missing")
        write.expect(expected, "EXISTS", "missing")
        return write

    assert not await write(1).commit(store)
    assert redis_server.client.keys() == []
    assert await write(0).commit(store)
    assert await store.call("GET", "written") == b"\xff"
    assert redis_server.client.zcard("journal") == 1


async def test_writers_who_race_all_get_their_turn(store):
    async def add_one():
        async for _ in attempts():
            count, write = await store.call("GET", "count") or b"", Write()
            write.expect(count, "GET", "count")
            write.do("SET", "count", int(count or 0) + 1)
            if await write.commit(store):
                return

    await asyncio.gather(*(add_one() for _ in range(20)))
    assert await store.call("GET", "count") == b"20"


async def test_a_writer_who_never_wins_is_refused(monkeypatch):
    monkeypatch.setattr(writes, "MOST_ATTEMPTS", 2)
    with pytest.raises(Unavailable):
        _ = [attempt async for attempt in attempts()]
