"""Filled sites are kept for the day, and each run works on a copy."""

import os
import shutil
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from benchmarks.everything.filling import fill
from benchmarks.everything.site import Site, environment_of, run, running
from benchmarks.everything.sizes import Size
from tests.harness.postgres import PostgresServer

KEPT = user_cache_path("dobleseis") / "benchmark"


async def filled(size: Size, again: bool = False) -> Path:
    """An earlier day's has the wrong daily deals, and its tournaments have run out of time."""
    folder, today = KEPT / size.name, datetime.now(UTC).date()
    known = folder / "known.json"
    if (
        again
        or not known.exists()
        or datetime.fromtimestamp(known.stat().st_mtime, UTC).date() != today
    ):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        print(f"Filling the {size.name} site, in {folder}", flush=True)
        await fill(size, folder)
    return folder


@asynccontextmanager
async def site_of(size: Size, database: str = "sqlite", **settings: str) -> AsyncIterator[Site]:
    kept = await filled(size)
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="dobleseis-bench-")))
        shutil.copytree(kept, folder, dirs_exist_ok=True)
        os.sync()  # Or the node's first write would wait for all of that copy.
        environment, postgres = environment_of(folder, **settings), None
        if database == "postgresql":
            postgres = PostgresServer().start()
            stack.callback(postgres.remove)
            await run(folder, environment, "backup", "moving.gz")
            environment = environment_of(folder, postgres.new_database(), **settings)
            await run(folder, environment, "restore", "--replace", "moving.gz")
        yield await stack.enter_async_context(running(size, folder, environment, postgres))
