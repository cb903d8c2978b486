import asyncio
import os
import time
from functools import partial

import psutil
import pytest

from dobleseis.infra.worker_process import report_progress
from dobleseis.infra.workers import LowestPriorityWorker, WorkerLost, WorkerPool
from tests.bots.workers import workers
from tests.harness.waiting import until

LONG_S = 60


@pytest.fixture
async def new_pool():
    pools = []

    def new(**options):
        pools.append(WorkerPool(niceness=0, **options))
        return pools[-1]

    yield new
    for pool in pools:
        await pool.close()
    assert workers() == []


def pid_in(pool, **options):
    return pool.run(os.getpid, timeout_s=LONG_S, **options)


async def test_no_thread_waits_on_standard_input_which_would_hang_numpy_on_windows(new_pool):
    found = await new_pool().run(os.fstat, 0, timeout_s=LONG_S)
    assert os.path.samestat(found, os.stat(os.devnull))


async def occupy(pool):
    """Returns a job that never ends, once it is in a worker."""
    await pid_in(pool)
    job = asyncio.create_task(pool.run(time.sleep, LONG_S, timeout_s=LONG_S))
    await asyncio.sleep(0)
    return job


async def test_the_lowest_priority_worker_yields_to_everything(lowest_priority, monkeypatch):
    monkeypatch.setattr("dobleseis.infra.workers.LOWEST_PRIORITY", lowest_priority)
    pool = LowestPriorityWorker()
    job = asyncio.create_task(pid_in(pool))
    try:
        await until(lambda: [worker.nice() for worker in workers()] == [19])
    finally:
        job.cancel()
        await pool.close()


async def test_what_a_job_prints_is_not_taken_for_its_answer_and_a_failure_is_told(new_pool):
    pool = new_pool()
    assert await pool.run(os.write, 1, b"noise\n", timeout_s=LONG_S) == 6
    with pytest.raises(WorkerLost):
        await pool.run(int, "six", timeout_s=LONG_S)
    assert await pool.run(int, "6", timeout_s=LONG_S) == 6


async def test_progress_reaches_the_caller(new_pool):
    heard = []
    await new_pool().run(
        report_progress, 1, 2, timeout_s=LONG_S, on_progress=lambda *step: heard.append(step)
    )
    assert heard == [(1, 2)]


async def test_a_job_that_is_too_slow_or_cancelled_loses_its_process(new_pool):
    pool = new_pool()
    first = await pid_in(pool)
    with pytest.raises(TimeoutError):
        await pool.run(time.sleep, LONG_S, timeout_s=0.01)
    second = await pid_in(pool)
    (await occupy(pool)).cancel()
    third = await pid_in(pool)
    assert len({first, second, third}) == 3
    assert [worker.pid for worker in workers()] == [third]


async def test_an_idle_process_is_ended_and_the_next_job_starts_another(new_pool):
    pool = new_pool(idle_s=0)
    first = await pid_in(pool)
    await until(lambda: not psutil.pid_exists(first))
    assert await pid_in(pool) != first


async def test_an_idle_process_is_kept_while_jobs_are_expected_and_its_successor_warms_up(new_pool):
    asked, expected = [], True

    def expects_jobs():
        asked.append(expected)
        return expected

    pool = new_pool(idle_s=0.01, expects_jobs=expects_jobs, warm_up=partial(os.chdir, "/"))
    first = await pid_in(pool)
    await until(lambda: len(asked) > 2)
    assert (await pid_in(pool), pool.warming_for_s) == (first, None)
    expected = False
    await until(lambda: not psutil.pid_exists(first))
    assert pool.warming_for_s == 0
    expected = True
    assert await pool.run(os.getcwd, timeout_s=LONG_S) == "/"


async def test_a_backlog_adds_workers_up_to_the_pools_size(new_pool):
    pool = new_pool(size=2, backlog_to_grow=2)
    assert len(set(await asyncio.gather(*(pid_in(pool) for _ in range(3))))) == 1
    assert len(set(await asyncio.gather(*(pid_in(pool) for _ in range(20))))) == 2


async def test_a_job_waits_only_so_long_for_a_worker_and_closing_fails_the_rest(new_pool):
    pool = new_pool()
    running = await occupy(pool)
    waiting = asyncio.create_task(pid_in(pool))
    with pytest.raises(TimeoutError):
        await pid_in(pool, wait_s=0.01)
    assert not running.done()
    await pool.close()
    for job in running, waiting, pid_in(pool):
        with pytest.raises(WorkerLost):
            await job


async def test_closing_fails_a_job_that_waits_for_a_warm_up(new_pool):
    pool = new_pool(warm_up=os.getpid)
    waiting = asyncio.create_task(pid_in(pool))
    await asyncio.sleep(0)
    assert pool.warming_for_s > 0
    await pool.close()
    with pytest.raises(WorkerLost):
        await waiting
