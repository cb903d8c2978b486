"""What a load balancer and a monitor ask."""

from ipaddress import ip_address

from aiohttp import web
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from dobleseis.app.proxy_mistakes import arrival_of
from dobleseis.app.sockets import Sockets
from dobleseis.encoding import encode
from dobleseis.infra.http import node_of

routes = web.RouteTableDef()
_FORWARDED = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Proto", "X-Real-IP")


@routes.get("/healthz")
async def readiness(request: web.Request) -> web.Response:
    if node_of(request).get(Sockets).draining:
        return web.Response(status=503, text="stopping\n")
    if node_of(request).store.halted:
        return web.Response(status=503, text="halted; its log says why\n")
    if node_of(request).store_is_full:
        return web.Response(status=503, text="Redis is full\n")
    if not node_of(request).ready:
        return web.Response(status=503, text="Redis is unavailable\n")
    return web.Response(text="ready\n")


@routes.get("/readyz")
async def takes_requests(request: web.Request) -> web.StreamResponse:
    """For a load balancer. With a full Redis nobody can play, but pages and accounts still work."""
    node = node_of(request)
    if node.store_is_full and not node.get(Sockets).draining:
        return web.Response(text="Redis is full\n")
    return await readiness(request)


@routes.get("/livez")
async def liveness(request: web.Request) -> web.Response:
    return web.Response(text="alive\n")


@routes.get("/proxyz")
async def arrival(request: web.Request) -> web.Response:
    return web.json_response(
        body=encode(arrival_of(request)), headers={"Cache-Control": "no-store"}
    )


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    if not _is_a_scraper(request):
        return web.Response(status=404, text="metrics are for this machine and private networks\n")
    text = await node_of(request).metrics.text()
    return web.Response(body=text, headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})


def _is_a_scraper(request: web.Request) -> bool:
    """What a proxy forwards is from a visitor, even though the proxy's own address is private."""
    if not request.remote or any(header in request.headers for header in _FORWARDED):
        return False
    peer = ip_address(request.remote)
    networks = node_of(request).settings.metrics_networks
    return peer.is_private or any(peer in network for network in networks)
