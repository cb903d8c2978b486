"""HTTP routes and error codes."""

import inspect
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, get_args, get_origin

from dobleseis import errors
from dobleseis.app.guards import STATUS
from dobleseis.app.openapi import feature_of, json_answer, summary_of, who_may_call
from dobleseis.infra.routes import LARGEST_BODY, Route, Upload
from reference.markdown import table


def routes_page(routes: Sequence[Route]) -> Iterator[str]:
    yield "# HTTP routes\n"
    yield (
        "`GET /api/openapi.json` describes each body and answer field by field. A body may be "
        f"{LARGEST_BODY:,} bytes unless its row says otherwise. A program's token needs the scope "
        "`read` for a GET and `write` for the rest, unless another is named. None has `owner`.\n"
    )
    for feature, found in groupby(routes, feature_of):
        yield f"## {feature.capitalize()}\n"
        yield table(("route", "who may call it", "body", "answer", "does"), map(route_row, found))


def route_row(route: Route) -> Sequence[str]:
    query = "&".join(f"{name}=" for name in route.inputs("query"))
    body = ""
    if taken := route.inputs("body").get("body"):
        body = "a file" if taken.kind == Upload else type_name(taken.kind)
        if route.largest_body != LARGEST_BODY:
            body += f", up to {route.largest_body // 1024:,} KiB"
    answer = json_answer(route)
    answered = type_name(answer) if answer else "a file" if route.file else "204"
    name = f"`{route}?{query}`" if query else f"`{route}`"
    who = who_may_call(route) + (f" (`{route.scope}`)" if route.scope and route.checks else "")
    return name, who, body, answered, summary_of(route)


def type_name(kind: Any) -> str:
    if get_origin(kind) is list:
        return f"a list of {type_name(get_args(kind)[0])}"
    return "JSON" if get_origin(kind) else f"`{kind.__name__}`"


def errors_page() -> Iterator[str]:
    yield "# Error codes\n"
    yield "The socket and HTTP use the same codes. A name in a meaning is a field of `details`.\n"
    meanings = dict(re.findall(r'"(\w+)",  # (.+)', inspect.getsource(errors)))
    rows = [
        (f"`{code}`", str(STATUS.get(code, 400)), meanings[code])
        for code in get_args(errors.ErrorCode)
    ]
    yield table(("code", "HTTP status", "meaning"), rows)
