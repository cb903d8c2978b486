"""Writes client_web/protocol.d.ts from the schema of every message and HTTP body.

Run it after changing a message. With --check it writes nothing, and fails if the file is stale.
"""

import json
import sys
from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, Union, get_args, get_origin

from declared import unstarted_node, write_or_check
from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import JsonSchemaMode

import dobleseis
from dobleseis.app.openapi import Json, WireSchema, openapi
from dobleseis.engine.rules import errors, results, verification

Schema: TypeAlias = Mapping[str, Any]

WIRE = (
    "errors.py",
    "engine/protocol/[!_]*.py",
    "features/frames.py",
    "features/**/*bodies.py",
    "features/analysis/catalogue.py",
    "features/site/figures.py",
    "features/tournaments/requests.py",
)
"""The modules that define what crosses the network."""
WIDTH = 100
PREAMBLE = """\
// Written by scripts/generate_types.py from the server's messages. Do not edit.

export interface Rules {
  mode: string;
  goal: number | null;
  [option: string]: string | number | boolean | null;
}
"""
PRIMITIVES = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean"}


def protocol_modules() -> list[ModuleType]:
    root = Path(dobleseis.__file__).parent
    paths = sorted(path.relative_to(root.parent) for name in WIRE for path in root.glob(name))
    return [import_module(".".join(path.with_suffix("").parts)) for path in paths]


def messages(module: ModuleType) -> Iterator[tuple[type, JsonSchemaMode]]:
    """Clients send the pydantic models; the server sends the dataclasses."""
    for name, value in vars(module).items():
        if isinstance(value, type) and value.__module__ == module.__name__ and name[0] != "_":
            if issubclass(value, BaseModel):
                yield value, "validation"
            elif is_dataclass(value):
                yield value, "serialization"


def unions(module: ModuleType) -> Iterator[tuple[str, Any]]:
    """Its type aliases that name a set of literals or of messages."""
    for name, annotation in vars(module).get("__annotations__", {}).items():
        if annotation in (TypeAlias, "TypeAlias") and name[0] != "_":
            alias = getattr(module, name)
            alias = get_args(alias)[0] if get_origin(alias) is Annotated else alias
            if get_origin(alias) in (Literal, Union, UnionType):
                yield name, alias


class TypeScript:
    def __init__(self, aliases: Mapping[str, Schema]) -> None:
        self._names = {frozenset(self.members(s, False)): name for name, s in aliases.items()}

    def declare(self, name: str, schema: Schema) -> str:
        if "properties" in schema:
            required = schema.get("required", ())
            fields = "".join(
                f"  {field}{'' if field in required else '?'}: {self.type_of(inner)};\n"
                for field, inner in schema["properties"].items()
            )
            return f"export interface {name} {{\n{fields}}}\n"
        members = self.members(schema, False)
        line = f"export type {name} = {' | '.join(members)};\n"
        if len(line) <= WIDTH:
            return line
        return f"export type {name} =" + "".join(f"\n  | {member}" for member in members) + ";\n"

    def type_of(self, schema: Schema) -> str:
        return " | ".join(self.members(schema, True))

    def members(self, schema: Schema, named: bool) -> list[str]:
        if parts := schema.get("anyOf") or schema.get("oneOf"):
            members = [member for part in parts for member in self.members(part, named)]
        elif "enum" in schema or "const" in schema:
            members = [json.dumps(value) for value in schema.get("enum", [schema.get("const")])]
        else:
            return [self._single(schema)]
        name = self._names.get(frozenset(members)) if named else None
        return [name] if name else list(dict.fromkeys(members))

    def _single(self, schema: Schema) -> str:
        kind = schema.get("type")
        if "$ref" in schema:
            return str(schema["$ref"]).rpartition("/")[2]
        if "prefixItems" in schema:
            return f"[{', '.join(map(self.type_of, schema['prefixItems']))}]"
        if kind == "array":
            item = self.type_of(schema.get("items", {}))
            return f"({item})[]" if " | " in item else f"{item}[]"
        if kind == "object":
            values = schema.get("additionalProperties")
            if values is None and schema.get("title") == "Rules":
                return "Rules"
            value = self.type_of(values) if isinstance(values, dict) else "unknown"
            return f"{{ [key: string]: {value} }}"
        return "unknown" if kind is None else PRIMITIVES.get(kind, str(kind))


def declarations() -> str:
    modules = protocol_modules()
    modes = dict(pair for module in modules for pair in messages(module))
    inputs = [(kind.__name__, mode, TypeAdapter(kind).core_schema) for kind, mode in modes.items()]
    for module in (*modules, errors, results, verification):
        for name, alias in unions(module):
            mode = modes.get(get_args(alias)[0], "serialization")
            inputs.append((name, mode, TypeAdapter(alias).core_schema))
    names = [name for name, _, _ in inputs]
    roots, shared = WireSchema(ref_template="{model}").generate_definitions(inputs)
    # Pydantic tells two types of one name apart by a module path or by -Input and -Output.
    clashes = {name for name in names if names.count(name) > 1}
    clashes |= {name for name in shared if "__" in name or "-" in name}
    if clashes:
        sys.exit(f"each type needs a name of its own: {', '.join(sorted(clashes))}")
    aliases = {name: schema for (name, _), schema in roots.items() if "$ref" not in schema}
    script = TypeScript(aliases)
    everything = sorted([*aliases.items(), *shared.items()], key=lambda pair: pair[0])
    declared = [script.declare(name, schema) for name, schema in everything]
    return "\n".join([PREAMBLE, *declared, route_types(openapi(unstarted_node().routes), script)])


def route_types(document: Json, script: TypeScript) -> str:
    """Each route's inputs and answer, from the API's description, by its method and path."""
    lines = []
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            fields = "; ".join(f"{k}: {v}" for k, v in _route_fields(operation, script))
            lines.append(f'  "{method.upper()} {path}": {{ {fields} }};\n')
    return f"export interface Routes {{\n{''.join(lines)}}}\n"


def _route_fields(operation: Json, script: TypeScript) -> Iterator[tuple[str, str]]:
    def type_of(message: Json) -> str:
        described = message["content"].get("application/json")
        return script.type_of(described["schema"]) if described else "Blob"

    for place in ("path", "query"):
        if inputs := [
            f"{each['name']}{'' if each['required'] else '?'}: {script.type_of(each['schema'])}"
            for each in operation["parameters"]
            if each["in"] == place
        ]:
            yield place, f"{{ {'; '.join(inputs)} }}"
    if body := operation.get("requestBody"):
        yield "body", type_of(body)
    done = operation["responses"].get("200")
    yield "answer", type_of(done) if done else "null"


if __name__ == "__main__":
    write_or_check({"client_web/protocol.d.ts": declarations()})
