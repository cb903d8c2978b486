"""A player's answer to the news of a refund. The body is in protocol/ranking.py."""

from aiohttp import web

from dobleseis.features.accounts.routes import caller
from dobleseis.features.moderation.ranked.bodies import RefundsSeen
from dobleseis.features.moderation.ranked.refund_notices import RefundNotices
from dobleseis.infra.http import read_body, service

routes = web.RouteTableDef()


@routes.post("/api/me/refunds/seen")
async def refunds_seen(request: web.Request) -> web.Response:
    player = (await caller(request)).person.player
    seen = await read_body(request, RefundsSeen)
    await service(request, RefundNotices).mark_seen(player, seen.total)
    return web.Response(status=204)
