"""Redis's clock is set, by adding a key's value to the time that every script reads."""

import re

import pytest

from dobleseis.infra.limits import RateLimit
from dobleseis.infra.redis.rate_limiter import RateLimiter
from tests.harness.clock import settable_clock
from tests.harness.nodes import NEVER
from tests.harness.tables import DOMINICANO, deal, refused

HOUR_MS = 3_600_000


@pytest.fixture
def set_clock(monkeypatch, store):
    return settable_clock(monkeypatch, store)


@pytest.mark.parametrize("step_ms", [-HOUR_MS, HOUR_MS])
@pytest.mark.parametrize("while_running", [True, False])
async def test_a_turn_starts_again_after_a_step_and_nobody_is_timed_out(
    start_node, connect, set_clock, caplog, step_ms, while_running
):
    node = await start_node()
    ana = await connect()
    await deal([ana], turn_ms=60_000)
    before = ana.table
    if not while_running:
        await ana.close()
        await node.stop()
    await set_clock(step_ms)
    if not while_running:
        ana = await connect(node=await start_node(), token=ana.token)
    await ana.until(lambda: ana.table and ana.table.deadline != before.deadline)
    assert ana.table.ply == before.ply
    assert 0 <= ana.table.deadline - (before.deadline + step_ms) < 60_000
    if while_running or step_ms < 0:
        direction = "back" if step_ms < 0 else "forward"
        told = re.search(rf"Redis's clock was set {direction} by (\d+) s", caplog.text)
        # A node that was stopped cannot tell the step from the time for which it was away.
        assert int(told[1]) == pytest.approx(3600, abs=0 if while_running else 60)


async def test_bots_play_on_and_fill_a_queue_after_a_step_back(start_node, connect, set_clock):
    await start_node(bot_delay_ms=30, fill_after_ms=700)
    await start_node(bot_delay_ms=30, fill_after_ms=NEVER)
    ana, beto = await connect(), await connect()
    await ana.create_table(DOMINICANO, turn_ms=10)
    await ana.start()
    await beto.join_queue("rapida", "dominicano")
    await set_clock(-HOUR_MS)
    await beto.seated()
    ply = ana.table.ply
    await ana.until(lambda: ana.table.ply > ply + 5)


async def test_a_rate_limits_window_is_not_stretched_by_a_step_back(store):
    limiter, limit = RateLimiter(store, enabled=True), RateLimit("tries", most=1, window_s=10)
    await limiter.spend(limit, "ana")
    (key,) = await store.call("KEYS", "allowance:*")
    await store.call("PEXPIRE", key, HOUR_MS)
    with refused("rate_limited") as caught:
        await limiter.spend(limit, "ana")
    assert caught.value.details["retry_after_ms"] <= 10_000
