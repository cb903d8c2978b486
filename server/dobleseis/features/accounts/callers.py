"""Who is calling a route. A handler takes one of these types as a parameter."""

from typing import Annotated, TypeAlias

from aiohttp import web

from dobleseis.errors import Refused
from dobleseis.features.accounts.service import Accounts, Identity
from dobleseis.identity import Person, PlayerId
from dobleseis.infra.routes import From


def _token(request: web.Request) -> str | None:
    """Behind a proxy that asks for a password, the `Authorization` that came is the proxy's."""
    headers = request.headers
    header = headers.get("Dobleseis-Authorization", headers.get("Authorization", ""))
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


async def _identity(request: web.Request, accounts: Accounts, banned_too: bool) -> Identity:
    if not (token := _token(request)):
        raise Refused("bad_token", "send the header Authorization: Bearer TOKEN")
    return await accounts.identify(token, banned_too)


async def _in_good_standing(request: web.Request, accounts: Accounts) -> Identity:
    return await _identity(request, accounts, banned_too=False)


async def _banned_or_not(request: web.Request, accounts: Accounts) -> Identity:
    return await _identity(request, accounts, banned_too=True)


Device: TypeAlias = Annotated[Identity, From(_in_good_standing, "any player")]
DeviceEvenIfBanned: TypeAlias = Annotated[Identity, From(_banned_or_not, "any player, even banned")]


async def _person(device: Device) -> Person:
    return device.person


async def _player(device: Device) -> PlayerId:
    return device.person.player


async def _viewer(request: web.Request, accounts: Accounts) -> PlayerId | None:
    if _token(request) is None:
        return None
    return (await _in_good_standing(request, accounts)).person.player


async def _viewer_if_known(request: web.Request, accounts: Accounts) -> PlayerId | None:
    try:
        return await _viewer(request, accounts)
    except Refused:
        return None


async def _moderator(device: Device, accounts: Accounts) -> Person:
    """The role is read for each request, so a demotion holds at once on every node."""
    if not await accounts.is_moderator(device.person.player):
        raise Refused("not_allowed", "this is for moderators", reason="not_moderator")
    return device.person


_OPTIONAL = "anyone; a token is optional"

Caller: TypeAlias = Annotated[Person, From(_person)]
CallerId: TypeAlias = Annotated[PlayerId, From(_player)]
Viewer: TypeAlias = Annotated[PlayerId | None, From(_viewer, _OPTIONAL, needs_token=False)]
"""None without a token. A bad token is refused."""
ViewerIfKnown: TypeAlias = Annotated[
    PlayerId | None, From(_viewer_if_known, _OPTIONAL, needs_token=False)
]
"""None without a good token."""
Moderator: TypeAlias = Annotated[Person, From(_moderator, "moderators")]
