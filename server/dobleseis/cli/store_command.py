"""Declares a command that works on the store, with the options that say where that is."""

from collections.abc import Awaitable, Callable
from functools import wraps
from inspect import Parameter, signature
from typing import TYPE_CHECKING, Any, TypeVar

from dobleseis.cli import storage

if TYPE_CHECKING:
    from dobleseis.infra.redis.store import RedisStore
    from dobleseis.settings import Settings

T = TypeVar("T")

_OPTIONS = {
    "data_dir": storage.DataDirOption,
    "redis_url": storage.RedisUrlOption,
    "database_url": storage.DatabaseUrlOption,
}


def with_settings(command: Callable[..., None]) -> Callable[..., None]:
    """Typer sees the three options in place of the command's first parameter, its settings."""

    @wraps(command)
    def run(**given: Any) -> None:
        command(storage.load_settings(**{name: given.pop(name) for name in _OPTIONS}), **given)

    _, *parameters = signature(command).parameters.values()
    for name, option in _OPTIONS.items():
        parameters.append(Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=option))
    vars(run)["__signature__"] = signature(command).replace(parameters=parameters)
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    return run


def on_store(settings: "Settings", work: Callable[["RedisStore"], Awaitable[T]]) -> T:
    import asyncio

    async def run() -> T:
        async with storage.open_store(settings) as store:
            return await work(store)

    return asyncio.run(run())
