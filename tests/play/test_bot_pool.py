import os
import signal
import sys

import psutil
import pytest

from dobleseis.client import Client
from dobleseis.engine.rules.view import seat_view
from dobleseis.features.play import bot_pool, kernel_cache
from dobleseis.features.play.bot_pool import BotPool
from tests.bots.positions import staged
from tests.bots.workers import COMPILING_S, command_of, workers
from tests.harness.serve_process import ServeProcess
from tests.harness.waiting import until

VIEW = seat_view(staged({"mode": "duplas"}, ["6-6 6-1 5-2 4-3 3-0 2-1 4-0"]), 0)
BY_CLUB = "chosen by club"


@pytest.fixture
async def thinking(monkeypatch):
    monkeypatch.setattr(bot_pool, "club", lambda view: BY_CLUB)
    thinking = BotPool(lambda: True)
    yield thinking
    await thinking.close()
    assert workers() == []


async def maestro_answers(thinking):
    async def answered():
        return await thinking.choose("maestro", VIEW) in VIEW.legal

    await until(answered, COMPILING_S)


async def test_only_maestro_in_a_game_that_it_plays_starts_a_worker(thinking):
    compra = seat_view(staged({"mode": "compra"}, []), 0)
    assert await thinking.choose("simple", VIEW) == "6-6"
    assert await thinking.choose("club", VIEW) == BY_CLUB
    assert await thinking.choose("maestro", compra) == BY_CLUB
    assert [odds.number for odds in await thinking.odds(compra)] == list(range(7))
    assert workers() == []


async def test_club_moves_for_a_dead_or_hung_worker_until_it_is_replaced(thinking, monkeypatch):
    await maestro_answers(thinking)
    (dead,) = workers()
    dead.kill()
    assert await thinking.choose("maestro", VIEW) == BY_CLUB
    await maestro_answers(thinking)

    (hung,) = workers()
    hung.suspend()
    with monkeypatch.context() as hurried:
        hurried.setattr(bot_pool, "PATIENCE_S", 0.05)
        hurried.setattr(bot_pool, "STUCK_AFTER_S", 0.1)
        assert await thinking.choose("maestro", VIEW) == BY_CLUB
        await until(lambda: not hung.is_running())
    await until(workers)


async def test_club_moves_when_no_worker_can_start(thinking, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/nowhere/python")
    monkeypatch.setattr(bot_pool, "LOADING_S", 0.05)
    assert [await thinking.choose("maestro", VIEW) for _ in range(2)] == [BY_CLUB] * 2


async def test_a_bot_that_fails_still_moves(thinking, monkeypatch):
    monkeypatch.setattr(bot_pool, "club", lambda view: 1 / 0)
    assert await thinking.choose("club", VIEW) == VIEW.legal[0]


async def test_a_node_never_loads_the_kernel_and_its_workers_hold_nothing_and_die_with_it(
    tmp_path,
):
    async with ServeProcess(tmp_path / "log", "--data-dir", tmp_path / "data") as serve:
        async with Client(serve.url) as player:
            await player.create_table({"mode": "duplas", "goal": 1})
            await player.start("maestro")
            await player.play(lambda table: table.legal[0])
        (worker,) = workers(serve.process.pid)
        assert worker.net_connections("inet") == []
        assert not [file for file in worker.open_files() if str(tmp_path / "data") in file.path]
        loaded = " ".join(part.path for part in psutil.Process(serve.process.pid).memory_maps())
        assert "pydantic" in loaded
        assert "numpy" not in loaded
        assert "llvmlite" not in loaded
        await serve.stop(signal.SIGKILL)
        await until(lambda: not command_of(worker))


@pytest.fixture
def nowhere_chosen(monkeypatch, tmp_path):
    monkeypatch.setenv("NUMBA_CACHE_DIR", "")
    (tmp_path / "file").touch()
    monkeypatch.setattr(kernel_cache, "user_cache_path", lambda name: tmp_path / "file" / name)
    monkeypatch.setattr(kernel_cache, "gettempdir", lambda: tmp_path)
    return tmp_path / f"dobleseis-{os.getuid()}"


def test_with_no_home_to_write_to_the_kernel_is_cached_in_a_private_folder(nowhere_chosen):
    kernel_cache.choose_kernel_cache()
    chosen = os.environ["NUMBA_CACHE_DIR"]
    assert os.path.dirname(chosen) == str(nowhere_chosen)
    kernel_cache.choose_kernel_cache()
    assert os.environ["NUMBA_CACHE_DIR"] == chosen


def test_a_folder_that_others_may_write_to_is_not_trusted_with_the_kernel(nowhere_chosen):
    nowhere_chosen.mkdir()
    nowhere_chosen.chmod(0o777)
    kernel_cache.choose_kernel_cache()
    assert "NUMBA_CACHE_DIR" not in os.environ


async def test_without_numba_club_takes_maestros_seat_and_the_log_says_so(tmp_path, redis_url):
    (tmp_path / "sitecustomize.py").write_text("import sys\nsys.modules['numba'] = None\n")
    env = {"PYTHONPATH": str(tmp_path), "DOBLESEIS_FILL_BOT": "maestro"}
    async with (
        ServeProcess(tmp_path / "log", env=env, redis_url=redis_url) as node,
        Client(node.url) as ana,
    ):
        await ana.create_table({"mode": "duplas", "goal": 1})
        await ana.start("maestro")
        table = await ana.play(lambda table: table.legal[0])
        assert [seat.bot for seat in table.seats] == [None, "club", "club", "club"]
        await ana.join_queue("rapida", "duplas", with_bots=True)
        await ana.until(lambda: ana.table and ana.table.queue)
        assert {seat.bot for seat in ana.table.seats} == {None, "club"}
        assert node.output.count("so club stands in") == 1
        assert "Traceback" not in node.output
