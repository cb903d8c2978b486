"""Public reads answer the pages of any site, and then always as they would a stranger."""

from aiohttp import web

OPEN_PATHS = web.AppKey("open_paths", frozenset[str])
"""Those of the routes that are declared as a public GET."""
HEADERS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": "Content-Disposition, ETag, Retry-After",
}
_PREFLIGHT_HEADERS = HEADERS | {
    "Access-Control-Allow-Methods": "GET, HEAD",
    "Access-Control-Allow-Headers": "Content-Type, If-None-Match",
    "Access-Control-Max-Age": "86400",
}


def is_public_read(request: web.Request) -> bool:
    return request.method in ("GET", "HEAD") and _is_open(request.app, request.match_info)


async def preflight(request: web.Request) -> web.Response | None:
    """The answer to a browser that asks whether a page may make a public read, if it does."""
    if request.method != "OPTIONS":
        return None
    if request.headers.get("Access-Control-Request-Method") not in ("GET", "HEAD"):
        return None
    found = await request.app.router.resolve(request.clone(method="GET"))
    return (
        web.Response(status=204, headers=_PREFLIGHT_HEADERS)
        if _is_open(request.app, found)
        else None
    )


def _is_open(app: web.Application, found: web.UrlMappingMatchInfo) -> bool:
    resource = found.route.resource
    return resource is not None and resource.canonical in app[OPEN_PATHS]
