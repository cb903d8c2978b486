import asyncio

from dobleseis.features.play.timer import Timer
from dobleseis.infra.redis.heartbeat import Clock

HOUR = 3_600_000


async def outlast(clock, at):
    """Returns after any timer set for `at` has run out, and what it sets in turn."""
    await asyncio.sleep(max(0, at - clock.now()) / 1000 + 0.01)
    await asyncio.sleep(0.01)


async def test_an_alarm_that_is_put_off_rings_only_at_its_new_time():
    clock, rang = Clock(), asyncio.Event()
    timer, soon = Timer(clock), clock.now() + 5
    timer.set(soon, rang.set)
    timer.set(soon + HOUR, rang.set)
    await outlast(clock, soon)
    assert (rang.is_set(), timer.at) == (False, soon + HOUR)

    timer.set(clock.now() + 5, rang.set)
    timer.set(clock.now() + 20, rang.set)
    await rang.wait()
    assert timer.at is None


async def test_a_silenced_alarm_does_not_ring_and_can_be_set_again():
    clock, rang = Clock(), asyncio.Event()
    timer, soon = Timer(clock), clock.now() + 5
    timer.set(soon, rang.set)
    timer.at = None
    await outlast(clock, soon)
    assert not rang.is_set()
    timer.set(soon, rang.set)
    await rang.wait()
