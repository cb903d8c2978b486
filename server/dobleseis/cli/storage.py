"""What the commands that use the store share: their options, their settings, their errors."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from dobleseis.cli.logs import one_line

if TYPE_CHECKING:
    from dobleseis.infra.redis.store import RedisStore
    from dobleseis.infra.sql.database import Database
    from dobleseis.settings import Settings

DataDirOption = Annotated[
    Path | None,
    typer.Option(
        "--data-dir",
        metavar="DIR",
        help="Where the private Redis and SQLite keep their files.",
        show_default="your user's data directory",
    ),
]
RedisUrlOption = Annotated[
    str | None,
    typer.Option(
        "--redis-url",
        metavar="URL",
        help="Use this Redis instead of a private one: redis://, rediss://, unix://"
        " or redis+sentinel://.",
        show_default=False,
    ),
]
DatabaseUrlOption = Annotated[
    str | None,
    typer.Option(
        "--database-url",
        metavar="URL",
        help="Keep finished matches in this database: sqlite:///PATH or postgresql://.",
        show_default="SQLite in the data directory",
    ),
]


def fail(message: object, status: int = 1) -> NoReturn:
    typer.echo(f"dobleseis: {one_line(str(message))}", err=True)
    raise typer.Exit(status)


def load_settings(**flags: Any) -> "Settings":
    """`read_settings`, but fails if the flags and the environment name different stores."""
    settings = read_settings(**flags)
    if flags.get("data_dir") and settings.redis_url and not flags.get("redis_url"):
        fail("--data-dir and DOBLESEIS_REDIS_URL name two stores; give --redis-url to use both", 2)
    return settings


def read_settings(**flags: Any) -> "Settings":
    """The flags that were given (are not None), over `DOBLESEIS_*`, over the defaults."""
    from pydantic import ValidationError

    from dobleseis.settings import Settings

    given = {name: value for name, value in flags.items() if value is not None}
    for name, value in given.items():
        # Usually a shell variable that was not set; a default in its place could be another store.
        if value == "":
            fail(f"--{name.replace('_', '-')} is empty", 2)
    try:
        settings = Settings(**given)
    except ValidationError as invalid:
        problem = invalid.errors()[0]
        name = str(problem["loc"][0])
        source = f"--{name.replace('_', '-')}" if name in given else f"DOBLESEIS_{name.upper()}"
        fail(f"{source}: {problem['msg']}", 2)
    if "queue_games" in settings.model_fields_set:
        _check_queue_games(settings.queue_games)
    return settings


def _check_queue_games(names: tuple[str, ...]) -> None:
    from dobleseis.engine.rules.modes import PAIRS_MODES

    for name in names:
        if name not in PAIRS_MODES:
            fail(f"DOBLESEIS_QUEUE_GAMES: {name!r} is not one of {', '.join(PAIRS_MODES)}", 2)


@asynccontextmanager
async def open_store(
    settings: "Settings", create: bool = False, replicated: bool = True
) -> AsyncIterator["RedisStore"]:
    """The store, whether or not a `serve` runs on it. Trouble ends the command with one line."""
    from dobleseis.infra.redis.embedded.directory import DataDirectory
    from dobleseis.infra.redis.format import check_format
    from dobleseis.infra.redis.opening import opened

    directory = DataDirectory(settings.data_dir)
    if not (settings.redis_url or create or directory.exists()):
        fail(f"there is no data directory at {directory.path}; give --data-dir or --redis-url")
    with trouble_explained():
        async with opened(settings, "command", replicated) as store:
            await check_format(store)
            yield store


@contextmanager
def trouble_explained() -> Iterator[None]:
    from dobleseis.infra.redis.format import UnknownFormat
    from dobleseis.infra.redis.store import Unavailable
    from dobleseis.infra.setup_error import SetupError
    from dobleseis.infra.sql.database import DatabaseUnavailable

    try:
        yield
    except (SetupError, UnknownFormat) as error:
        fail(error)
    except DatabaseUnavailable as error:
        fail(f"the database is unavailable: {error.cause}")
    except Unavailable as error:
        fail(f"Redis is unavailable: {error.__cause__}")


@asynccontextmanager
async def open_both(
    settings: "Settings", create: bool = False, replicated: bool = True
) -> AsyncIterator[tuple["RedisStore", "Database"]]:
    """`open_store`, and the database."""
    from dobleseis.infra.agreement.sides import Disagreement
    from dobleseis.infra.redis.embedded.directory import DataDirectory
    from dobleseis.infra.sql.urls import database_for

    directory = DataDirectory(settings.data_dir)
    if settings.redis_url and not settings.database_url and directory.exists():
        fail(
            f"the database in {directory.path} is that of a site with a private Redis; give this"
            " Redis's --database-url or --data-dir"
        )
    async with open_store(settings, create, replicated) as store:
        with closing(database_for(settings)) as database:
            try:
                yield store, database
            except Disagreement as found:
                fail(found.trouble.explain(database, settings))
