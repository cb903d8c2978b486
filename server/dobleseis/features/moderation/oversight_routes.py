"""A player's company and the site's figures. The bodies are in protocol/oversight.py."""

from aiohttp import web

from dobleseis.features.moderation.ranked.company import Companies
from dobleseis.features.site.service import Monitor
from dobleseis.identity import PlayerId
from dobleseis.infra.http import reply, service

routes = web.RouteTableDef()


@routes.get("/api/moderation/players/{player}/company")
async def company(request: web.Request) -> web.Response:
    return reply(await service(request, Companies).of(PlayerId(request.match_info["player"])))


@routes.get("/api/moderation/figures")
async def figures(request: web.Request) -> web.Response:
    return reply(await service(request, Monitor).figures())
