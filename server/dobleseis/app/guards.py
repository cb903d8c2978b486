"""What every request passes through: its origin's check, its address's pace, and refusals."""

from aiohttp import web
from aiohttp.typedefs import Handler

from dobleseis.app import any_origin
from dobleseis.app.answers import plain_headers
from dobleseis.app.origins import may_use
from dobleseis.app.proxy_mistakes import ProxyMistakes
from dobleseis.encoding import encode
from dobleseis.errors import ErrorCode, Refused
from dobleseis.infra.http import FROM_ELSEWHERE, address_of, node_of, origin_of, service
from dobleseis.infra.pacing import Pacing, Turn, current_turn

STATUS: dict[ErrorCode, int] = {
    "bad_credentials": 401,
    "bad_token": 401,
    "account_required": 403,
    "bad_origin": 403,
    "banned": 403,
    "not_allowed": 403,
    "not_found": 404,
    "already_registered": 409,
    "busy": 409,
    "name_taken": 409,
    "stale": 409,
    "wrong_state": 409,
    "too_large": 413,
    "rate_limited": 429,
    "internal": 500,
    "unavailable": 503,
}
"""Any other refusal is a 400."""
COST_OF_A_REQUEST_MS = 0.3
"""Reading it and writing its answer, which happen outside what is metered."""
PROBES = ("/healthz", "/livez", "/readyz")
NOT_FOUND = """404: there is no such page.

If this is the site's front page: Dobleseis works only at the root of a host, not under a path.
"""


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    response = await _guarded(request, handler)
    if any_origin.is_public_read(request):
        response.headers.update(any_origin.HEADERS)
    return response


async def _guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
    # A load balancer must hear the truth, even if visitors seem to have its address.
    paced = node_of(request).settings.rate_limits and request.path not in PROBES
    try:
        return await (_in_turn if paced else _checked)(request, handler)
    except web.HTTPNotFound:
        if not request.path.startswith("/api/"):
            return web.Response(status=404, text=NOT_FOUND)
        return _refusal(request, Refused("not_found", "there is no such route"))
    except Refused as refusal:
        return _refusal(request, refusal)
    except ConnectionError:
        if request.transport and not request.transport.is_closing():
            raise
        # The client hung up in mid-request. That is no fault to log, and nobody will read this.
        return web.Response(status=400)


async def _in_turn(request: web.Request, handler: Handler) -> web.StreamResponse:
    lane = service(request, Pacing).http[address_of(request)]
    if request.path == "/ws":
        # It lasts as long as the socket does, whose messages have a lane of their own.
        await lane.turn(2 * COST_OF_A_REQUEST_MS)
        return await _checked(request, handler)
    route = request.match_info.route
    # A request that matches nothing has a route object of its own.
    current_turn.set(turn := Turn(lane, route if route.resource else None))
    try:
        await turn.go_alone(COST_OF_A_REQUEST_MS)
        return await turn.metered(_checked(request, handler))
    finally:
        turn.let_go()


async def _checked(request: web.Request, handler: Handler) -> web.StreamResponse:
    service(request, ProxyMistakes).look_over(request)
    if (allowed := await any_origin.preflight(request)) is not None:
        return allowed
    _check_origin(request)
    return await handler(request)


def _refusal(request: web.Request, refusal: Refused) -> web.Response:
    node_of(request).metrics.refusals[refusal.code] += 1
    response = web.Response(
        body=encode(refusal.error()),
        status=STATUS.get(refusal.code, 400),
        content_type="application/json",
        headers=plain_headers(None),
    )
    if isinstance(wait_ms := refusal.details.get("retry_after_ms"), int):
        response.headers["Retry-After"] = str(-(-wait_ms // 1000))
    return response


def _check_origin(request: web.Request) -> None:
    """Browsers let any page open a socket or post a form; programs send no `Origin` at all."""
    origin = request.headers.get("Origin")
    # The client's files are public, and without them a proxy's mistake is a blank page.
    if origin is None or request.path.startswith("/static/"):
        return
    if may_use(origin, origin_of(request), node_of(request).settings.allowed_origins):
        return
    if not any_origin.is_public_read(request):
        service(request, ProxyMistakes).wrong_origin(request)
        raise Refused("bad_origin", "pages of that origin may only make public reads")
    request[FROM_ELSEWHERE] = True
