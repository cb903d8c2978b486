"""`dobleseis arena`. The bots are imported only once it runs."""

from typing import Annotated

import typer

_BOT = "simple, club, maestro or exact; for a mixed pair, two joined by +."


def arena(
    first: Annotated[str, typer.Argument(metavar="BOT", help=_BOT)],
    second: Annotated[str, typer.Argument(metavar="BOT", help="Its rival, in the same way.")],
    mode: Annotated[str, typer.Option(help="Played with its default options.")] = "dominicano",
    matches: Annotated[int, typer.Option(min=1, help="Two on each set of deals.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same matches.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play bots against each other on duplicate deals."""
    from dobleseis.cli.arena_run import run_arena

    outcome = run_arena((first, second), mode, matches, seed)
    typer.echo(outcome.model_dump_json() if as_json else outcome.in_words())
