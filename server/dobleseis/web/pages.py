"""Serves the web client: its one page at every screen's address, and its files."""

from aiohttp import web

from dobleseis.web.client_files import ROOT, client_file, client_version

__all__ = ["client_version", "routes"]

routes = web.RouteTableDef()

SCREENS = ("/", "/j/{invite}", "/t/{table}", "/m/{match}", "/replay")

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
HEADERS = {
    # Kept, but checked against its ETag on every use, so nothing is stale after an upgrade.
    "Cache-Control": "no-cache",
    "Content-Security-Policy": POLICY,
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


async def page(request: web.Request) -> web.Response:
    text = (ROOT / "index.html").read_text(encoding="utf-8")
    return web.Response(text=text, content_type="text/html", headers=HEADERS)


for _screen in SCREENS:
    routes.get(_screen)(page)


@routes.get("/static/{name:.+}")
async def static(request: web.Request) -> web.Response:
    file = client_file(request.match_info["name"])
    if file is None:
        raise web.HTTPNotFound
    headers = HEADERS | {"ETag": f'W/"{file.digest}"', "Vary": "Accept-Encoding"}
    if any(tag.value == file.digest for tag in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    headers["Content-Type"] = file.content_type
    if file.gzipped and "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=file.gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=file.body, headers=headers)
