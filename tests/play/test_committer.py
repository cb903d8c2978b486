import asyncio
from types import SimpleNamespace

import pytest

from dobleseis.features.play import committer
from dobleseis.features.play.committer import BUSY_ROOMS, FULL_ROUND, Committer
from tests.harness.waiting import until

AN_HOUR_MS = 3_600_000


class Room:
    def propose(self, now):
        return ("a move",)

    def conclude(self, result, now):
        pass


class Site:
    """A committer on a clock that stands still, and the size of each round that it has made."""

    def __init__(self):
        self.now, self.rounds = 0, []
        self.committer = Committer(self, SimpleNamespace(now=lambda: self.now))
        self.rooms = [Room() for _ in range(BUSY_ROOMS)]

    async def commit(self, commits):
        self.rounds.append(len(commits))
        return [None] * len(commits)

    async def rounds_at_once(self, rooms):
        """The rounds that follow these rooms' calls with no timer in between."""
        self.rounds.clear()
        for room in self.rooms[:rooms]:
            self.committer.call(room)
        for _ in range(10):
            await asyncio.sleep(0)
        return self.rounds

    async def a_second_of(self, rooms):
        for _ in range(5):
            self.now += 200
            assert await self.rounds_at_once(rooms) == [rooms]


@pytest.fixture
async def site():
    site = Site()
    running = asyncio.create_task(site.committer.run())
    yield site
    running.cancel()


async def test_fast_play_at_a_few_tables_never_waits_for_a_round(site, monkeypatch):
    monkeypatch.setattr(committer, "GATHER_MS", AN_HOUR_MS)
    await site.a_second_of(BUSY_ROOMS - 1)
    assert await site.rounds_at_once(1) == [1]


async def test_a_busy_node_holds_back_only_a_round_that_is_not_full(site, monkeypatch):
    monkeypatch.setattr(committer, "GATHER_MS", AN_HOUR_MS)
    await site.a_second_of(BUSY_ROOMS)
    assert await site.rounds_at_once(FULL_ROUND) == [FULL_ROUND]
    assert await site.rounds_at_once(FULL_ROUND - 1) == []


async def test_a_held_round_is_made_even_if_the_clock_is_set_back(site):
    await site.a_second_of(BUSY_ROOMS)
    site.now -= AN_HOUR_MS
    await site.rounds_at_once(1)
    await until(lambda: site.rounds == [1])
