"""The lobby. Its body is in protocol/lobby.py."""

from contextlib import suppress

from aiohttp import web

from dobleseis.errors import Refused
from dobleseis.features.accounts.routes import caller, public_reply
from dobleseis.features.matchmaking.lobby.storage import read_lobby
from dobleseis.infra.http import node_of

routes = web.RouteTableDef()


@routes.get("/api/lobby")
async def lobby(request: web.Request) -> web.Response:
    viewer = None
    # A token only narrows the list of tables, so one that has ended is as good as none.
    with suppress(Refused):
        viewer = (await caller(request)).person.player
    return await public_reply(request, await read_lobby(node_of(request).store, viewer))
