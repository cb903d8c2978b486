"""The `dobleseis` command: one module a subcommand, one line here."""

import atexit
import gc
from typing import Annotated

import typer

from dobleseis.cli.account import account
from dobleseis.cli.arena import arena
from dobleseis.cli.backup import backup, restore
from dobleseis.cli.bench import bench
from dobleseis.cli.doctor.command import doctor
from dobleseis.cli.export import export
from dobleseis.cli.reconcile import reconcile
from dobleseis.cli.records import replay, verify
from dobleseis.cli.review import review
from dobleseis.cli.serve import serve
from dobleseis.cli.words import words

OBJECTS_BETWEEN_COLLECTIONS = 50_000

app = typer.Typer(
    help="An open server for partnership dominoes.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve)
app.command()(doctor)
app.command()(backup)
app.command()(restore)
app.command()(reconcile)
app.command()(export)
app.command()(replay)
app.command()(verify)
app.command()(review)
app.command()(arena)
app.command()(bench)
app.add_typer(account, name="account")
app.add_typer(words, name="words")


@app.callback(invoke_without_command=True)
def _options(
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    if version:
        from importlib import metadata

        typer.echo(f"dobleseis {metadata.version('dobleseis')}")
        raise typer.Exit


def main() -> None:
    # Imports make many objects and next to no garbage. By Python's defaults, walking them at the
    # start and again at exit takes over a third of a short command's time.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    app(prog_name="dobleseis")
