"""Live matches and invitations."""

from aiohttp import web

from dobleseis.features.accounts.routes import public_reply
from dobleseis.features.play.service import Tables
from dobleseis.infra.http import address_of, service

routes = web.RouteTableDef()


@routes.get("/api/tables")
async def live_tables(request: web.Request) -> web.Response:
    return await public_reply(request, await service(request, Tables).live())


@routes.get("/api/invites/{invite}")
async def invitation(request: web.Request) -> web.Response:
    tables = service(request, Tables)
    found = await tables.invitation(request.match_info["invite"], address_of(request))
    return await public_reply(request, found)
