"""Writes docs/reference/ from the code. With --check it fails if a page is stale."""

import ast
import inspect
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any, get_args, get_origin

from declared import unstarted_node, write_or_check

from dobleseis.app.openapi import feature_of, json_answer, summary_of, who_may_call
from dobleseis.infra import limits
from dobleseis.infra.limits import RateLimit
from dobleseis.infra.routes import LARGEST_BODY, Route, Upload
from dobleseis.settings import Settings

NOTICE = "<!-- Written by scripts/generate_reference.py. Do not edit. -->\n"
UNITS = {86_400: "day", 3600: "hour", 60: "minute", 1: "second"}


def routes_page(routes: Sequence[Route]) -> Iterator[str]:
    yield "# HTTP routes\n"
    yield (
        "`GET /api/openapi.json` describes each body and answer field by field. A body may be "
        f"{LARGEST_BODY:,} bytes unless its row says otherwise.\n"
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
    return name, who_may_call(route), body, answered, summary_of(route)


def type_name(kind: Any) -> str:
    if get_origin(kind) is list:
        return f"a list of {type_name(get_args(kind)[0])}"
    return "JSON" if get_origin(kind) else f"`{kind.__name__}`"


def settings_page() -> Iterator[str]:
    yield "# Settings\n"
    yield "Each is an environment variable. Lists are separated by commas or spaces.\n"
    rows = []
    for name, field in Settings.model_fields.items():
        default = "" if field.default_factory or field.default in (None, ()) else field.default
        written = str(default).lower() if isinstance(default, bool) else str(default)
        shown = f"`{written}`" if written else ""
        rows.append((f"`DOBLESEIS_{name.upper()}`", shown, field.description or ""))
    yield table(("variable", "default", "meaning"), rows)


def limits_page() -> Iterator[str]:
    yield "# Limits\n"
    yield f"{inspect.getdoc(limits)}\n"
    explained = dict(docstrings(inspect.getsource(limits)))
    declared = {name: value for name, value in vars(limits).items() if name.isupper()}
    sizes, rates = [], []
    for name, value in declared.items():
        if isinstance(value, RateLimit):
            pace = f"{value.most:,} in {duration(value.window_s * 1000)}"
            rates.append((value.name, pace, value.per, explained.get(name, "")))
        else:
            sizes.append((explained.get(name, name), amount(name, value)))
    yield "## Sizes and periods\n"
    yield table(("what", "limit"), sizes)
    yield "## Rates\n"
    yield table(("what", "limit", "for each", "note"), rates)


def docstrings(source: str) -> Iterator[tuple[str, str]]:
    """Each constant that has a string under it, with that string."""
    for above, below in pairwise(ast.parse(source).body):
        match above, below:
            case ast.Assign(targets=[ast.Name(id=name)]), ast.Expr(ast.Constant(str(text))):
                yield name, text


def amount(name: str, value: float) -> str:
    if name.endswith(("_MS", "_S")):
        return duration(value if name.endswith("_MS") else value * 1000)
    return f"{value:.0%}" if value < 1 else f"{value:,}"


def duration(ms: float) -> str:
    for seconds, unit in UNITS.items():
        if ms % (seconds * 1000) == 0:
            count = int(ms // (seconds * 1000))
            return f"{count} {unit}{'s' if count > 1 else ''}"
    return f"{ms:g} ms"


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "".join(" ".join(f"| {' | '.join(line)} |".split()) + "\n" for line in lines)


def main() -> None:
    pages = {
        "routes": routes_page(unstarted_node().routes),
        "settings": settings_page(),
        "limits": limits_page(),
    }
    write_or_check(
        {f"docs/reference/{name}.md": "\n".join([NOTICE, *parts]) for name, parts in pages.items()}
    )


if __name__ == "__main__":
    main()
