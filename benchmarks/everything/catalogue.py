"""Everything that a node and the command declare, and the cases for it."""

import pkgutil
import re
from collections.abc import Iterator
from contextlib import asynccontextmanager
from importlib import import_module
from typing import Any, get_args

from typer.main import get_command

from benchmarks.everything import cases
from benchmarks.everything.cases import WRITTEN, Case, Steps, given
from benchmarks.everything.site import Site
from dobleseis.app.server import Server
from dobleseis.cli.main import app
from dobleseis.engine.protocol.requests import Request
from dobleseis.infra.redis.connect import connect
from dobleseis.infra.routes import Parameter, Route
from dobleseis.settings import Settings

KNOWN = {"player", "mode", "season", "club", "group", "match", "puzzle", "invite"}
"""The parameters for which filling.py leaves a value."""


def routes() -> list[Route]:
    """The server is never started, so it dials no store."""
    return Server(Settings(), connect("redis://127.0.0.1")).node.routes


def declared() -> list[str]:
    messages = (get_args(kind.model_fields["type"].annotation)[0] for kind in get_args(Request))
    return [*map(str, routes()), *messages, *_commands("dobleseis", get_command(app))]


def all_cases() -> list[Case]:
    for module in pkgutil.iter_modules(cases.__path__):
        import_module(f"{cases.__name__}.{module.name}")
    plain = (str(route) for route in routes() if _needs_only_what_is_known(route))
    derived = {name: Case(name, asynccontextmanager(given())) for name in plain}
    found = derived | WRITTEN
    stamped = [found[str(route)] for route in routes() if route.stamp]
    return [*found.values(), *(_polled(read, etag) for read in stamped for etag in (False, True))]


def _polled(read: Case, etag: bool) -> Case:
    """Asking twice first also warms the processor, so these compare only with each other."""

    @asynccontextmanager
    async def prepared(site: Site) -> Steps:
        async with read.prepared(site) as inputs:
            for _ in range(2):
                await site.call(read.subject, polling=etag, **inputs)
            yield inputs | {"polling": etag}

    return Case(f"{read.name}, polled {'with' if etag else 'without'} its ETag", prepared)


def _needs_only_what_is_known(route: Route) -> bool:
    asks = any(each.default is Parameter.REQUIRED for each in route.inputs("query").values())
    return route.method == "GET" and not asks and set(re.findall(r"{(\w+)}", route.path)) <= KNOWN


def _commands(name: str, command: Any) -> Iterator[str]:
    for word, inner in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {word}", inner)
    if not hasattr(command, "commands"):
        yield name
