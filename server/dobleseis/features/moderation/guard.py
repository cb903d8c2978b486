"""Keeps everyone but moderators from every path under /api/moderation/, whoever serves it."""

from aiohttp import web
from aiohttp.typedefs import Handler

from dobleseis.errors import Refused
from dobleseis.features.accounts.routes import caller
from dobleseis.features.accounts.service import Accounts
from dobleseis.identity import Person
from dobleseis.infra.http import service

PREFIX = "/api/moderation/"
_MODERATOR = web.RequestKey("moderator", Person)


@web.middleware
async def moderators_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """The role is read for each request, so a demotion holds at once on every node."""
    if request.path.startswith(PREFIX):
        person = (await caller(request)).person
        if not await service(request, Accounts).is_moderator(person.player):
            raise Refused("not_allowed", "this is for moderators", reason="not_moderator")
        request[_MODERATOR] = person
    return await handler(request)


def moderator_of(request: web.Request) -> Person:
    """Who is asking, in a handler under the prefix."""
    return request[_MODERATOR]
