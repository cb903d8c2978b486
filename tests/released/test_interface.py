"""What the user docs of a release name still exists.

interface.txt holds only such names. Add a line to it when a release documents a new one.
"""

import dataclasses
import inspect
import typing
from pathlib import Path

import pytest
import typer
from pydantic import BaseModel

from dobleseis import client
from dobleseis.cli.main import app
from dobleseis.engine.rules.modes import MODES
from dobleseis.errors import ErrorCode
from dobleseis.settings import Settings
from scripts.declared import unstarted_node
from scripts.generate_types import messages, protocol_modules

RELEASED = Path(__file__).with_name("interface.txt")


def offered():
    yield from (f"error {code}" for code in typing.get_args(ErrorCode))
    yield from (f"variable DOBLESEIS_{name.upper()}" for name in Settings.model_fields)
    yield from _commands("dobleseis", typer.main.get_command(app))
    yield from (f"route {route}" for route in unstarted_node().routes)
    for name, mode in MODES.items():
        for option, field in mode.model_fields.items():
            yield f"option {name} {option}={field.default}"
    for module in protocol_modules():
        for message, _ in messages(module):
            yield from _fields(message)
    for name in client.__all__:
        yield from _methods(getattr(client, name))


def _commands(path, command):
    yield f"command {path}"
    for parameter in command.params:
        yield from (f"command {path} {flag}" for flag in parameter.opts if flag.startswith("-"))
    for name, inner in getattr(command, "commands", {}).items():
        yield from _commands(f"{path} {name}", inner)


def _fields(message):
    kinds = typing.get_args(typing.get_type_hints(message).get("type"))
    name = kinds[0] if kinds else message.__name__
    if issubclass(message, BaseModel):
        fields = message.model_fields
        # One line, so that a field that becomes required is a loss too.
        yield f"takes {name} given {' '.join(sorted(n for n in fields if fields[n].is_required()))}"
        yield from (f"takes {name} {n}" for n in fields if not fields[n].is_required())
    else:
        yield from (f"sends {name} {field.name}" for field in dataclasses.fields(message))


def _methods(kind):
    for name, method in vars(kind).items():
        if inspect.isfunction(method) and (name == "__init__" or not name.startswith("_")):
            for place, parameter in enumerate(inspect.signature(method).parameters.values()):
                where = place if parameter.kind is parameter.POSITIONAL_OR_KEYWORD else "by name"
                yield f"python {kind.__name__}.{name} {parameter.name} {where}"


def lost_since(released):
    now = set(offered())
    required = {name: set(fields) for name, *fields in map(_name_and_given, now) if name}

    def is_kept(line):
        name, *given = _name_and_given(line)
        if name not in required:
            return line in now
        # A field that was required may have become optional, but not the other way round.
        optional = {field for field in given if f"takes {name} {field}" in now}
        return required[name] == set(given) - optional

    return sorted(line for line in released if not is_kept(line))


def _name_and_given(line):
    """For `takes NAME given FIELDS`, the name and the required fields."""
    words = line.split()
    return [words[1], *words[3:]] if words[0] == "takes" and words[2] == "given" else [None]


def test_nothing_that_was_released_is_gone():
    assert lost_since(RELEASED.read_text().splitlines()) == []


@pytest.mark.parametrize("line", ["takes move given move table type", "sends update colour"])
def test_a_field_that_is_gone_or_newly_required_is_noticed(line):
    assert lost_since([line]) == [line]
