"""`dobleseis bench`. The benchmark is imported only once it runs."""

from enum import StrEnum
from typing import Annotated

import typer

from dobleseis.cli.storage import fail


class Fsync(StrEnum):
    ALWAYS = "always"
    EVERYSEC = "everysec"
    NO = "no"


def bench(
    tables: Annotated[int, typer.Option(min=1, max=10_000, help="That play flat out.")] = 100,
    players: Annotated[
        int, typer.Option(min=4, max=100_000, help="Four a table, with a move every 2 s at each.")
    ] = 2_000,
    spectators: Annotated[
        int, typer.Option(min=0, max=2_000, help="Who then watch one more table.")
    ] = 0,
    seconds: Annotated[float, typer.Option(help="How long each kind of play lasts.")] = 10,
    fsync: Annotated[Fsync, typer.Option(help="When Redis syncs its file.")] = Fsync.ALWAYS,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Measure what this machine can carry, on a node and a Redis started for the purpose.

    They listen on loopback only, and keep their files in a temporary folder (see TMPDIR).
    """
    if players % 4:
        fail("--players must be a multiple of 4", 2)
    if not 0.1 <= seconds <= 600:
        fail("--seconds must be from 0.1 to 600", 2)

    from dobleseis.bench.run import Plan
    from dobleseis.cli.bench_run import run_bench

    run_bench(Plan(tables, players, spectators, seconds, fsync.value), as_json)
