"""`GET /api/openapi.json`: the declared routes, described in OpenAPI 3.1."""

import asyncio
import inspect
import re
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from typing import Any, TypeAlias, get_args, get_origin

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode

from dobleseis.app.guards import STATUS
from dobleseis.encoding import adapter, encode
from dobleseis.errors import Error
from dobleseis.infra.routes import Encoded, Parameter, Route, Routes, Upload

Json: TypeAlias = dict[str, Any]

routes = Routes()


class WireSchema(GenerateJsonSchema):
    """The server writes every field, defaults too, except those it leaves out when absent."""

    def field_is_required(self, field: Any, total: bool) -> bool:
        if self.mode == "serialization":
            return field.get("serialization_exclude_if") is None
        return super().field_is_required(field, total)


class Description:
    """Worked out when it is first asked for, in a thread, since that takes a while."""

    def __init__(self, declared: Sequence[Route]) -> None:
        self._declared = declared
        self._encoded: bytes | None = None
        self._lock = asyncio.Lock()

    async def encoded(self) -> bytes:
        async with self._lock:
            if self._encoded is None:
                self._encoded = encode(await asyncio.to_thread(openapi, self._declared))
        return self._encoded


@routes.get("/api/openapi.json", public=True)
async def api_description(description: Description) -> Encoded[dict[str, Any]]:
    """Every route under `/api/`, in OpenAPI 3.1."""
    return Encoded(await description.encoded())


def openapi(declared: Sequence[Route]) -> Json:
    wanted = [(key, mode, adapter(kind).core_schema) for key, mode, kind in _types(declared)]
    generator = WireSchema(ref_template="#/components/schemas/{model}")
    found, components = generator.generate_definitions(wanted)
    schemas: Json = {key: schema for (key, _), schema in found.items()}
    paths: dict[str, Json] = {}
    for route in declared:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Dobleseis",
            "version": version("dobleseis"),
            "description": "Times are Unix milliseconds. Ignore fields that you do not know.",
        },
        "paths": paths,
        "components": {
            "schemas": components,
            "responses": {"Refusal": {"description": "A refusal"} | _json(schemas["error"])},
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def feature_of(route: Route) -> str:
    return route.handler.__module__.replace(".features", "").split(".")[1]


def summary_of(route: Route) -> str:
    return " ".join((inspect.getdoc(route.handler) or "").split())


def who_may_call(route: Route) -> str:
    return route.checks[0].who if route.checks else "anyone"


def json_answer(route: Route) -> Any:
    """The type of its answer, or None if that is not JSON."""
    if get_origin(route.answer) is Encoded:
        return get_args(route.answer)[0]
    return None if route.file else route.answer


def _types(declared: Sequence[Route]) -> Iterator[tuple[str, JsonSchemaMode, Any]]:
    yield "error", "serialization", Error
    for route in declared:
        if answer := json_answer(route):
            yield f"{route} answer", "serialization", answer
        for parameter in route.all_parameters():
            if parameter.source in ("path", "query", "body") and parameter.kind != Upload:
                yield f"{route} takes {parameter.name}", "validation", parameter.kind


def _operation(route: Route, schemas: Json) -> Json:
    def schema_of(name: str) -> Json:
        schema: Json = schemas.get(f"{route} takes {name}", {"type": "string"})
        return schema

    in_path = [
        {"name": name, "in": "path", "required": True, "schema": schema_of(name)}
        for name in re.findall(r"{(\w+)}", route.path)
    ]
    in_query = [
        {"name": name, "in": "query", "required": each.default is Parameter.REQUIRED}
        | {"schema": schema_of(name)}
        for name, each in route.inputs("query").items()
    ]
    security: list[Json] = [{"token": [route.access]}] if route.checks else []
    operation = {
        "operationId": route.handler.__name__,
        "tags": [feature_of(route)],
        "summary": summary_of(route),
        "description": f"Who may call it: {who_may_call(route)}.",
        "security": [*security, {}] if route.public else security,
        "parameters": in_path + in_query,
        "responses": _responses(route, schemas),
    }
    if body := route.inputs("body").get("body"):
        content: Json = {"content": {"application/octet-stream": {}}}
        operation["requestBody"] = {
            "description": f"At most {route.largest_body:,} bytes.",
            **(content if body.kind == Upload else _json(schema_of("body"))),
        }
    return operation


def _responses(route: Route, schemas: Json) -> Json:
    answer: Json = {"description": "Done"}
    if route.file:
        answer["content"] = {route.file.content_type: {}}
    elif route.answer is not None:
        answer |= _json(schemas[f"{route} answer"])
    statuses: tuple[int, ...] = (204,) if route.answer is None else route.statuses
    if route.method == "GET" and route.answer is not None and not route.file:
        statuses = (*statuses, 304)
    unchanged = {"description": "Unchanged since that `ETag`"}
    refusals = sorted({400, *STATUS.values()} - {500})
    return {str(status): unchanged if status == 304 else answer for status in statuses} | {
        str(status): {"$ref": "#/components/responses/Refusal"} for status in refusals
    }


def _json(schema: Json) -> Json:
    return {"content": {"application/json": {"schema": schema}}}
