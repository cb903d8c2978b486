"""The `dobleseis` command, from its help."""

from collections.abc import Iterator
from typing import Any

from typer.main import get_command

from dobleseis.cli.main import app
from reference.markdown import table


def commands_page() -> Iterator[str]:
    yield "# Commands\n"
    yield (
        "`dobleseis --version` prints the version. A flag wins over the [setting](settings.md) of "
        "the same name. In a checkout, the command is `.venv/bin/dobleseis`.\n"
    )
    yield from sections("dobleseis", get_command(app))


def sections(name: str, command: Any) -> Iterator[str]:
    if hasattr(command, "commands"):
        for word, subcommand in command.commands.items():
            yield from sections(f"{name} {word}", subcommand)
        return
    yield f"## {name}\n"
    yield f"{command.help}\n"
    yield table(("argument", "default", "meaning"), map(parameter_row, command.params))


def parameter_row(parameter: Any) -> tuple[str, str, str]:
    is_option = parameter.param_type_name == "option"
    name = parameter.opts[0] if is_option else parameter.metavar or parameter.name.upper()
    default = parameter.default
    shown = f"`{default}`" if type(default) is not bool and default is not None else ""
    return f"`{name}`", shown, parameter.help or ""
