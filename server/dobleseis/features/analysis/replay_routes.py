"""The rules on offer, and the referee for the replay viewer."""

from functools import cache, partial

from aiohttp import web

from dobleseis.engine.rules.decoding import LARGEST_FILE, too_large
from dobleseis.errors import Refused
from dobleseis.features.analysis.bodies import refusal_of
from dobleseis.features.analysis.catalogue import catalogue
from dobleseis.features.analysis.replays import Replays, Upload
from dobleseis.infra.http import address_of, node_of, read_bytes, reply, service
from dobleseis.infra.limits import REPLAYS

routes = web.RouteTableDef()
_catalogue = cache(catalogue)


@routes.get("/api/rules")
async def rules_on_offer(request: web.Request) -> web.Response:
    return reply(_catalogue())


@routes.post("/api/replay")
async def replay(request: web.Request) -> web.Response:
    try:
        body = await refereed(request, partial(read_bytes, request, LARGEST_FILE))
    except Refused as refused:
        if refused.code == "too_large" and not refused.details:
            raise refusal_of(too_large()) from None
        raise
    return web.Response(
        body=body, content_type="application/json", headers={"Cache-Control": "no-store"}
    )


async def refereed(request: web.Request, read: Upload) -> bytes:
    """The encoded `Replay` of an uploaded file, within the limits of the request's address."""
    node, address = node_of(request), address_of(request)
    await node.rate_limiter.spend(REPLAYS, address)
    limited = address if node.settings.rate_limits else None
    return await service(request, Replays).json_of(read, limited)
