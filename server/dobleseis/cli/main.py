"""The `dobleseis` command: one module a subcommand, one line here."""

import typer

app = typer.Typer(
    help="An open server for partnership dominoes.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def main() -> None:
    app()
