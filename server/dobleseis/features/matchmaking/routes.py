"""What a party's link shows before anyone joins."""

from aiohttp import web

from dobleseis.features.accounts.routes import public_reply
from dobleseis.features.matchmaking.service import Queues
from dobleseis.infra.http import address_of, service

routes = web.RouteTableDef()


@routes.get("/api/parties/{code}")
async def party(request: web.Request) -> web.Response:
    queues = service(request, Queues)
    found = await queues.invitation(request.match_info["code"], address_of(request))
    return await public_reply(request, found)
