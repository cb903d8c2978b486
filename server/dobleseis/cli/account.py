"""`dobleseis account`: what an operator can do to a player, with the server running or not."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dobleseis.cli.logs import one_line
from dobleseis.cli.storage import (
    DatabaseUrlOption,
    DataDirOption,
    RedisUrlOption,
    fail,
    load_settings,
    open_store,
)
from dobleseis.identity import PlayerId

if TYPE_CHECKING:
    from dobleseis.features.accounts.storage import StoredPerson
    from dobleseis.infra.redis.store import RedisStore

Name = Annotated[str, typer.Argument(metavar="NAME", help="The account's name.")]
# A flag rather than a guess, since an account can be named after somebody else's id.
ById = Annotated[bool, typer.Option("--id", help="NAME is a player's id; a guest has only that.")]
Action = Callable[["RedisStore", "StoredPerson"], Awaitable[str]]

account = typer.Typer(
    help="Reset a password, ban or unban a player, or name a moderator.", no_args_is_help=True
)


@account.command()
def reset_password(
    name: Name,
    by_id: ById = False,
    data_dir: DataDirOption = None,
    redis_url: RedisUrlOption = None,
    database_url: DatabaseUrlOption = None,
) -> None:
    """Print a new random password for an account, and sign all its devices out."""
    _run(_reset, name, by_id, data_dir, redis_url, database_url)


@account.command()
def ban(
    name: Name,
    by_id: ById = False,
    data_dir: DataDirOption = None,
    redis_url: RedisUrlOption = None,
    database_url: DatabaseUrlOption = None,
) -> None:
    """Disconnect a player, refuse their tokens and take their name off public pages."""
    _run(_set_banned(True), name, by_id, data_dir, redis_url, database_url)


@account.command()
def unban(
    name: Name,
    by_id: ById = False,
    data_dir: DataDirOption = None,
    redis_url: RedisUrlOption = None,
    database_url: DatabaseUrlOption = None,
) -> None:
    """Lift every ban on a player."""
    _run(_set_banned(False), name, by_id, data_dir, redis_url, database_url)


@account.command()
def promote(
    name: Name,
    by_id: ById = False,
    data_dir: DataDirOption = None,
    redis_url: RedisUrlOption = None,
    database_url: DatabaseUrlOption = None,
) -> None:
    """Make an account a moderator."""
    _run(_set_moderator(True), name, by_id, data_dir, redis_url, database_url)


@account.command()
def demote(
    name: Name,
    by_id: ById = False,
    data_dir: DataDirOption = None,
    redis_url: RedisUrlOption = None,
    database_url: DatabaseUrlOption = None,
) -> None:
    """Take the moderator's role from an account."""
    _run(_set_moderator(False), name, by_id, data_dir, redis_url, database_url)


async def _reset(store: "RedisStore", person: "StoredPerson") -> str:
    from dobleseis.features.accounts.logins import Logins
    from dobleseis.infra.redis.rate_limiter import RateLimiter

    logins = Logins(store, RateLimiter(store, enabled=False))
    return f"now has the password {await logins.reset_password(person)}"


def _set_banned(banned: bool) -> Action:
    async def act(store: "RedisStore", person: "StoredPerson") -> str:
        from dobleseis.features.moderation.sanctions import Sanctions

        await Sanctions(store).set_banned(person.player, banned)
        return "is banned" if banned else "is not banned"

    return act


def _set_moderator(moderator: bool) -> Action:
    async def act(store: "RedisStore", person: "StoredPerson") -> str:
        from dobleseis.features.moderation.roles import Roles

        await Roles(store).set_moderator(person.player, moderator)
        return "is a moderator" if moderator else "is not a moderator"

    return act


def _run(
    action: Action,
    name: str,
    by_id: bool,
    data_dir: Path | None,
    redis_url: str | None,
    database_url: str | None,
) -> None:
    import asyncio

    from dobleseis.errors import Refused
    from dobleseis.features.accounts.storage import People

    settings = load_settings(data_dir=data_dir, redis_url=redis_url, database_url=database_url)

    async def act() -> str:
        async with open_store(settings) as store:
            people = People(store)
            person = await (people.one(PlayerId(name)) if by_id else people.named(name))
            if person is None:
                raise Refused(
                    "not_found", f"no {'player has the id' if by_id else 'account is named'} {name}"
                )
            return f"{one_line(person.name)} ({person.player}) {await action(store, person)}"

    try:
        typer.echo(asyncio.run(act()))
    except Refused as refused:
        fail(refused.message)
