"""An event reaches every handler at least once, whatever fails on the way."""

import asyncio

import pytest

from dobleseis.features.play.events import MatchFinished
from dobleseis.infra import events as module
from dobleseis.infra.events import Event, Events
from dobleseis.infra.sql.database import DatabaseUnavailable
from dobleseis.infra.tasks import Tasks
from dobleseis.infra.writes import Write
from tests.infra.test_journal import locked


class Waved(Event, frozen=True):
    at: str


class Deliverer(Events):
    """One node's events, whose rounds a test runs by hand."""

    def __init__(self, store):
        self.running = []
        super().__init__(store, self)

    def spawn(self, work):
        self.running.append(asyncio.create_task(work))

    async def round(self):
        await self.deliver_due()
        await asyncio.gather(*self.running)


@pytest.fixture
def events(store):
    return Deliverer(store)


@pytest.fixture
def emit(store):
    async def emit(*events):
        write = Write()
        for event in events:
            write.emit(event)
        await write.commit(store)

    return emit


def noting(seen):
    async def note(event):
        seen.append(event.at)

    return note


async def test_each_handler_gets_an_event_once_and_equal_ones_merge(events, emit, redis_server):
    first, second = [], []
    events.on(Waved, noting(first), noting(second))
    await emit(Waved("ana"), Waved("beto"), Waved("ana"))
    await events.round()
    await events.end_all_claims()
    await events.round()
    assert first == second == ["ana", "beto"]
    assert redis_server.client.keys() == []


async def test_an_event_whose_node_dies_goes_to_another_when_the_claim_ends(
    store, events, emit, monkeypatch
):
    tasks, started, seen = Tasks(), asyncio.Event(), []

    async def hang(event):
        started.set()
        await asyncio.Future()

    dying = Events(store, tasks)
    dying.on(Waved, hang)
    events.on(Waved, noting(seen))
    monkeypatch.setattr(module, "CLAIM_MS", 300)
    await emit(Waved("ana"))
    await dying.deliver_due()
    await started.wait()
    await tasks.close()
    async with asyncio.timeout(10):
        while not seen:
            await events.round()
    assert (seen, events.waiting) == (["ana"], 0)


async def test_a_claimed_event_goes_to_no_other_node(store, events, emit, monkeypatch):
    monkeypatch.setattr(module, "CLAIM_MS", 60_000)
    other, seen = Deliverer(store), []
    other.on(Waved, noting(seen))
    events.on(Waved, lambda event: other.round())
    await emit(Waved("ana"))
    await events.round()
    assert seen == []


async def test_a_handler_that_outlasts_a_claim_still_finishes_its_event(
    store, events, emit, monkeypatch
):
    monkeypatch.setattr(module, "CLAIM_MS", 30)

    async def outlast(event):
        first_claim = await store.call("ZSCORE", "events", '["Waved","ana"]')
        while await store.call("ZSCORE", "events", '["Waved","ana"]') < first_claim + 60:
            await asyncio.sleep(0)

    events.on(Waved, outlast)
    await emit(Waved("ana"))
    async with asyncio.timeout(10):
        await events.round()
    assert events.waiting == 0


async def test_an_event_emitted_again_while_it_is_handled_is_handled_again(events, emit):
    seen = []

    async def handle(event):
        seen.append(event)
        if len(seen) == 1:
            await emit(event)

    events.on(Waved, handle)
    await emit(Waved("ana"))
    for _ in range(3):
        await events.round()
    assert len(seen) == 2


@pytest.mark.parametrize(("error", "bugs"), [(DatabaseUnavailable("away"), 0), (KeyError(), 1)])
async def test_a_handler_that_fails_holds_up_no_other_and_is_called_again(
    events, emit, error, bugs
):
    done, errors, seen = asyncio.Event(), [error], []

    async def slow_and_failing(event):
        await done.wait()
        if errors:
            raise errors.pop()
        seen.append(event.at)

    async def quick(event):
        done.set()

    events.on(Waved, slow_and_failing, quick)
    await emit(Waved("ana"))
    await events.round()
    assert (seen, events.waiting, events.failures) == ([], 1, bugs)
    await events.end_all_claims()
    await events.round()
    assert (seen, events.waiting) == (["ana"], 0)


async def test_an_event_of_a_later_release_is_left_for_a_node_that_knows_it(events, redis_server):
    redis_server.client.zadd("events", {'["Unheard","of"]': 0})
    await events.round()
    assert (redis_server.client.zcard("events"), events.failures) == (1, 0)


async def test_a_request_can_have_its_event_handled_before_it_answers(events, emit):
    seen = []
    events.on(Waved, noting(seen))
    await emit(Waved("ana"), Waved("beto"))
    await events.handle_now(Waved("beto"))
    await events.handle_now(Waved("never emitted"))
    assert (seen, events.waiting) == (["beto"], 1)


async def test_a_finished_match_reaches_a_handler_while_the_database_is_locked(
    node, connect, database_url
):
    finished, ana = asyncio.Queue(), await connect()
    node.server.node.events.on(MatchFinished, finished.put)
    with locked(database_url):
        await ana.join_queue("rapida", "duplas")
        table = await ana.play_out()
        assert await finished.get() == MatchFinished(table.table, table.match)
