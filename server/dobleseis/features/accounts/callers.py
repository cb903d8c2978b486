"""Who is calling a route. A handler takes one of these types as a parameter."""

from typing import Annotated, TypeAlias

from aiohttp import web

from dobleseis.errors import Refused, ignoring
from dobleseis.features.accounts.bodies import PROGRAM_HEADER
from dobleseis.features.accounts.service import Accounts, Identity
from dobleseis.identity import Person, PlayerId
from dobleseis.infra.http import FROM_ELSEWHERE
from dobleseis.infra.routes import From, Route


def _token(request: web.Request) -> str | None:
    """Behind a proxy that asks for a password, the `Authorization` that came is the proxy's."""
    if request.get(FROM_ELSEWHERE):
        return None
    headers = request.headers
    header = headers.get("Dobleseis-Authorization", headers.get("Authorization", ""))
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _required_token(request: web.Request) -> str:
    if not (token := _token(request)):
        raise Refused("bad_token", "send the header Authorization: Bearer TOKEN")
    return token


async def _in_good_standing(request: web.Request, route: Route, accounts: Accounts) -> Identity:
    return await accounts.identify(_required_token(request), needs=route.access)


async def _banned_or_not(request: web.Request, route: Route, accounts: Accounts) -> Identity:
    token = _required_token(request)
    return await accounts.identify(token, even_if_banned=True, needs=route.access)


Device: TypeAlias = Annotated[Identity, From(_in_good_standing, "any player")]
DeviceEvenIfBanned: TypeAlias = Annotated[Identity, From(_banned_or_not, "any player, even banned")]


async def _person(device: Device) -> Person:
    return device.person


async def _player(device: Device) -> PlayerId:
    return device.person.player


async def _is_program(request: web.Request, device: Device) -> bool:
    says_so = request.headers.get(PROGRAM_HEADER, "").lower() == "true"
    return says_so or device.person.program or device.scopes is not None


async def _viewer(request: web.Request, route: Route, accounts: Accounts) -> PlayerId | None:
    """A token that lacks the scope is shown what anyone is."""
    if _token(request) is not None:
        with ignoring("not_allowed"):
            return (await _in_good_standing(request, route, accounts)).person.player
    return None


async def _viewer_if_known(
    request: web.Request, route: Route, accounts: Accounts
) -> PlayerId | None:
    try:
        return await _viewer(request, route, accounts)
    except Refused:
        return None


async def _moderator(device: Device, accounts: Accounts) -> Person:
    """The role is read for each request, so a demotion holds at once on every node."""
    device.require("owner")
    if not await accounts.is_moderator(device.person.player):
        raise Refused("not_allowed", "this is for moderators", reason="not_moderator")
    return device.person


_OPTIONAL = "anyone; a token is optional"

Caller: TypeAlias = Annotated[Person, From(_person)]
CallerId: TypeAlias = Annotated[PlayerId, From(_player)]
IsProgram: TypeAlias = Annotated[bool, From(_is_program)]
Viewer: TypeAlias = Annotated[PlayerId | None, From(_viewer, _OPTIONAL, needs_token=False)]
"""None without a token. A bad token is refused."""
ViewerIfKnown: TypeAlias = Annotated[
    PlayerId | None, From(_viewer_if_known, _OPTIONAL, needs_token=False)
]
"""None without a good token."""
Moderator: TypeAlias = Annotated[Person, From(_moderator, "moderators")]
