"""`dobleseis arena`. The bots are imported only once it runs."""

from pathlib import Path
from typing import Annotated

import typer

_BOT = (
    "simple, club, maestro, exact, or a FILE.py that defines choose(view); "
    "for a mixed pair, two joined by +."
)


def arena(
    first: Annotated[str, typer.Argument(metavar="BOT", help=_BOT)],
    second: Annotated[str, typer.Argument(metavar="BOT", help="Its rival, in the same way.")],
    mode: Annotated[str, typer.Option(help="Played with its default options.")] = "dominicano",
    matches: Annotated[int, typer.Option(min=1, help="Two on each set of deals.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same matches.")] = 0,
    records: Annotated[
        Path | None,
        typer.Option(metavar="DIR", file_okay=False, help="Save each match's record there."),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes to play in; by default, one a core.")
    ] = None,
    timeout: Annotated[
        float, typer.Option(min=0.01, max=86_400, help="Seconds that a file may take over a move.")
    ] = 10,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play bots against each other on duplicate deals."""
    from dobleseis.cli.arena_results import contest_of, run_arena
    from dobleseis.cli.arena_workers import BotFailed

    contest = contest_of((first, second), mode, matches, seed, records, timeout)
    try:
        outcome = run_arena(contest, jobs)
    except BotFailed as failure:
        typer.echo(failure, err=True)
        raise typer.Exit(1) from None
    typer.echo(outcome.model_dump_json() if as_json else outcome.in_words())
