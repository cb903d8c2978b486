"""What is timed. A route that only reads needs nothing here if `Site.known` has its parameters.

A case is named as its route, its message's type or `dobleseis` and its command, and a further case
of one adds words after a comma. It prepares, yields the inputs, and then tidies up. It runs once
for each sample.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from typing import Any, TypeAlias

from benchmarks.everything.site import Site

Inputs: TypeAlias = dict[str, Any]
"""For a route, the arguments of `Site.call`. For a message, its fields and the socket `by`. For a
command, its `arguments`. With `then`, what it returns is awaited as part of the case.
"""
Steps: TypeAlias = AsyncIterator[Inputs]
Preparation: TypeAlias = Callable[[Site], Steps]


@dataclass(frozen=True)
class Case:
    name: str
    prepared: Callable[[Site], AbstractAsyncContextManager[Inputs]]
    slow: bool = False
    """It is sampled only once."""

    @property
    def subject(self) -> str:
        return self.name.partition(",")[0]


WRITTEN: dict[str, Case] = {}


def case(*names: str, slow: bool = False) -> Callable[[Preparation], Preparation]:
    def add(prepare: Preparation) -> Preparation:
        for name in names:
            WRITTEN[name] = Case(name, asynccontextmanager(prepare), slow)
        return prepare

    return add


def given(**inputs: object) -> Preparation:
    """For a case that needs no preparing or tidying."""

    async def prepare(site: Site) -> Steps:
        yield dict(inputs)

    return prepare
