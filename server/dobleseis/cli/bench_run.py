"""Runs the benchmark, and prints its progress and its report."""

import asyncio
import signal
from collections.abc import Callable, Coroutine
from itertools import count
from typing import Any, TypeVar

import psutil
import typer
from rich.console import Console

from dobleseis.bench.failure import BenchFailure
from dobleseis.bench.report import report_of
from dobleseis.bench.run import Plan, bench
from dobleseis.cli.process import run_until_signalled
from dobleseis.cli.storage import fail
from dobleseis.encoding import encode
from dobleseis.infra.redis.store import Unavailable
from dobleseis.infra.setup_error import SetupError

T = TypeVar("T")

INTERRUPTED = 130


def run_bench(plan: Plan, as_json: bool) -> None:
    report = run_to_the_end(bench(plan, _progress(plan.steps)))
    if as_json:
        typer.echo(encode(report))
    else:
        Console(highlight=False).print(report_of(report))


def run_to_the_end(work: Coroutine[Any, Any, T]) -> T:
    """A signal cancels the work, which stops the servers that it started."""
    if not hasattr(signal, "SIGHUP"):
        work.close()
        fail("the benchmark launches Redis, which does not run on Windows; use WSL")
    try:
        return run_until_signalled(work, signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    except asyncio.CancelledError:
        raise typer.Exit(INTERRUPTED) from None
    except (BenchFailure, SetupError) as error:
        fail(error)
    except (Unavailable, psutil.NoSuchProcess):
        fail("the node or its Redis stopped during the run")


def _progress(steps: int) -> Callable[[str], None]:
    numbers = count(1)
    return lambda doing: typer.echo(f"[{next(numbers)}/{steps}] {doing}", err=True)
