"""`dobleseis account`: what an operator can do to a player, with the server running or not."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from dobleseis.cli.logs import one_line
from dobleseis.cli.storage import fail
from dobleseis.cli.store_command import on_store, with_settings
from dobleseis.identity import PlayerId

if TYPE_CHECKING:
    from dobleseis.features.accounts.storage import StoredPerson
    from dobleseis.infra.redis.store import RedisStore
    from dobleseis.settings import Settings

Name = Annotated[str, typer.Argument(metavar="NAME", help="The account's name.")]
# A flag rather than a guess, since an account can be named after somebody else's id.
ById = Annotated[bool, typer.Option("--id", help="NAME is a player's id; a guest has only that.")]
Action = Callable[["RedisStore", "StoredPerson"], Awaitable[str]]

account = typer.Typer(
    help="Reset a password, ban or unban a player, or name a moderator.", no_args_is_help=True
)


def _add_command(name: str, action: Action, help: str) -> None:
    """The command prints the player, followed by what `action` returns."""

    @account.command(name, help=help)
    @with_settings
    def command(settings: "Settings", name: Name, by_id: ById = False) -> None:
        from dobleseis.errors import Refused
        from dobleseis.features.accounts.storage import People

        async def act(store: "RedisStore") -> str:
            people = People(store)
            person = await (people.one(PlayerId(name)) if by_id else people.named(name))
            if person is None:
                fail(f"no {'player has the id' if by_id else 'account is named'} {name}")
            return f"{one_line(person.name)} ({person.player}) {await action(store, person)}"

        try:
            typer.echo(on_store(settings, act))
        except Refused as refused:
            fail(refused.message)


async def _reset(store: "RedisStore", person: "StoredPerson") -> str:
    from dobleseis.features.accounts.logins import Logins
    from dobleseis.infra.redis.rate_limiter import RateLimiter

    logins = Logins(store, RateLimiter(store, enabled=False))
    return f"now has the password {await logins.reset_password(person)}"


async def _set_banned(banned: bool, store: "RedisStore", person: "StoredPerson") -> str:
    from dobleseis.features.moderation.sanctions import Sanctions

    await Sanctions(store).set_banned(person.player, banned)
    return "is banned" if banned else "is not banned"


async def _set_moderator(moderator: bool, store: "RedisStore", person: "StoredPerson") -> str:
    from dobleseis.features.moderation.roles import Roles

    await Roles(store).set_moderator(person.player, moderator)
    return "is a moderator" if moderator else "is not a moderator"


_RESET = "Print a new random password for an account, and sign all its devices out."
_BAN = "Disconnect a player, refuse their tokens and take their name off public pages."
_add_command("reset-password", _reset, _RESET)
_add_command("ban", partial(_set_banned, True), _BAN)
_add_command("unban", partial(_set_banned, False), "Lift every ban on a player.")
_add_command("promote", partial(_set_moderator, True), "Make an account a moderator.")
_add_command("demote", partial(_set_moderator, False), "Take the moderator's role from an account.")
