"""Serves the web client: its one page at every screen's address, its files, and QR codes."""

import io
import json
import re
from functools import partial
from html import escape
from string import Template

import segno
from aiohttp import web

from dobleseis.app.client_files import FOLDER, ClientBuild, client_build, client_version
from dobleseis.app.previews import TAGS, Preview, language_for, preview_for
from dobleseis.errors import Refused
from dobleseis.infra.http import node_of, origin_of
from dobleseis.infra.words import Language

routes = web.RouteTableDef()

SCREENS: list[str] = json.loads((FOLDER / "screens.json").read_bytes())
"""The paths of client_web/app/routes.ts."""

PREVIEWS = {
    "/clubs/{club}": "club",
    "/daily/{mode}": "daily",
    "/f/{player}": "friend",
    "/g/{group}": "group",
    "/groups/{group}": "group",
    "/j/{invite}": "join",
    "/m/{match}": "replay",
    "/party/{code}": "party",
    "/t/{table}": "watch",
    "/tournaments/{tournament}": "tournament",
    "/tournaments/{tournament}/print": "tournament",
    "/tournaments/{tournament}/projector": "tournament",
    "/tournaments/{tournament}/settings": "tournament",
}
"""The subject of a screen's link preview, where it is not "home"."""

LINKED_PACKS = {
    "clubs": "tournaments",
    "daily": "today",
    "f": "people",
    "g": "groups",
    "hands": "today",
    "j": "lobby",
    "m": "replay",
    "pad": "pad",
    "party": "lobby",
    "t": "play",
    "today": "today",
    "tournaments": "tournaments",
}
"""People reach these paths by a link, so the page asks for their packs along with the first."""

ALSO_OFFLINE = ("too-old.js", "fonts/lilita-one.woff2", "icons/icon.svg")
"""What index.html names beside the packs."""

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "connect-src 'self'"
)
NAMEABLE_HOST = re.compile(r"[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*(:[0-9]+)?")
"""What a policy can name. Its grammar has no place for an IPv6 address."""
HEADERS = {
    # Asked for again on every use, so nothing is stale after an upgrade.
    "Cache-Control": "no-cache",
    "Content-Security-Policy": POLICY,
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
FILE_HEADERS = HEADERS | {"Vary": "Accept-Encoding"}
FOR_GOOD = "public, max-age=31536000, immutable"
TRIES_AT_OTHER_NODES = 8
LONGEST_QR_LINK = 300


async def _page(request: web.Request, subject: str) -> web.Response:
    language = language_for(request.headers.get("Accept-Language", ""))
    preview = await preview_for(request, subject, language)
    build = client_build()
    text = Template(build.page_template).substitute(
        language=TAGS[language],
        head=_head(request, preview),
        base=build.base,
        preloads=_preloads(build, request.path, language),
    )
    headers = HEADERS | {"Content-Security-Policy": _policy(request), "Vary": "Accept-Language"}
    if request.match_info:
        headers["X-Robots-Tag"] = "noindex"
    # Replaced, since a header may hold bytes that are no text.
    body = text.encode(errors="replace")
    return web.Response(body=body, content_type="text/html", charset="utf-8", headers=headers)


def _policy(request: web.Request) -> str:
    """POLICY with this server's socket added to `connect-src`: Safari 15's 'self' leaves it out."""
    host = origin_of(request).partition("://")[2]
    # Both schemes, since a proxy may have ended TLS without saying so.
    return f"{POLICY} ws://{host} wss://{host}" if NAMEABLE_HOST.fullmatch(host) else POLICY


def _head(request: web.Request, preview: Preview) -> str:
    named = {
        "description": preview.description,
        "queues": " ".join(node_of(request).settings.queue_games),
        "twitter:card": "summary_large_image",
        "version": client_version(),
    }
    graph = {
        "type": "website",
        "site_name": "Dobleseis",
        "title": preview.title,
        "description": preview.description,
        "image": origin_of(request) + preview.image,
        "image:width": "1200",
        "image:height": "630",
    }
    tags = [
        *(f'<meta name="{name}" content="{escape(text)}" />' for name, text in named.items()),
        *(f'<meta property="og:{key}" content="{escape(text)}" />' for key, text in graph.items()),
    ]
    return "\n    ".join(tags)


def _preloads(build: ClientBuild, path: str, language: Language) -> str:
    """So that a browser asks for all that the screen needs at once, not a level at a time."""
    pack = LINKED_PACKS.get(path.split("/")[1], "main")
    tags = []
    for name in build.files_for(pack, language):
        if name not in ("main.js", "main.css"):
            how = 'rel="preload" as="style"' if name.endswith(".css") else 'rel="modulepreload"'
            tags.append(f'<link {how} href="{build.base}/{name}" />')
    return "\n    ".join(tags)


for _path in SCREENS:
    # Links get a slash at their end from chats, and from people who type them.
    for _spelling in {_path, _path.removesuffix("/") + "/"}:
        routes.get(_spelling)(partial(_page, subject=PREVIEWS.get(_path, "home")))


@routes.get("/static/{digest:[0-9a-f]{12}}/{name:.+}")
async def lasting_file(request: web.Request) -> web.Response:
    build = client_build()
    if request.match_info["digest"] != build.digest:
        return _pass_on(request)
    return _file(request, build, {"Cache-Control": FOR_GOOD})


def _pass_on(request: web.Request) -> web.Response:
    """Has the browser ask again: during a rolling upgrade, another node holds that build."""
    headers = {"Cache-Control": "no-store"}
    tries = request.query.getall("again", [])
    if len(tries) >= TRIES_AT_OTHER_NODES:
        return web.Response(status=404, headers=headers)
    again = request.rel_url.extend_query(again="")
    return web.Response(status=307, headers=headers | {"Location": str(again)})


@routes.get("/static/{name:.+}")
async def current_file(request: web.Request) -> web.Response:
    """For addresses that others keep, such as the manifest's and the link preview's."""
    build = client_build()
    headers = {"ETag": f'W/"{build.digest}"'}
    response = _file(request, build, headers)
    if any(tag.value == build.digest for tag in request.if_none_match or ()):
        return web.Response(status=304, headers=FILE_HEADERS | headers)
    return response


def _file(request: web.Request, build: ClientBuild, headers: dict[str, str]) -> web.Response:
    file = build.files.get(request.match_info["name"])
    if file is None:
        raise web.HTTPNotFound
    headers = FILE_HEADERS | headers | {"Content-Type": file.content_type}
    if file.gzipped and "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=file.gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=file.body, headers=headers)


@routes.get("/service-worker.js")
async def service_worker(request: web.Request) -> web.Response:
    """At the root, since a worker sees only the addresses under its own."""
    build = client_build()
    names = {name for language in TAGS for name in build.files_for("pad", language)}
    files = [f"{build.base}/{name}" for name in (*sorted(names), *ALSO_OFFLINE)]
    told = f"self.BUILD = {json.dumps({'base': build.base, 'files': files})};\n"
    script = told + build.files["service-worker.js"].body.decode()
    return web.Response(text=script, content_type="text/javascript", headers=HEADERS)


@routes.get("/qr/{path:(?:clubs|f|g|hands|j|pad|party|tournaments)/[A-Za-z0-9]{1,48}(?:/[0-5])?}")
async def qr_code(request: web.Request) -> web.Response:
    """Draws only this server's own invitation links, and does not say whether one is good."""
    link = f"{origin_of(request)}/{request.match_info['path']}"
    if (seat := request.query.get("seat")) in tuple("012345"):
        link += f"?seat={seat}"
    elif re.fullmatch("[0-9a-f]{1,16}", partner := request.query.get("partner", "")):
        link += f"?partner={partner}"
    if len(link) > LONGEST_QR_LINK or not link.isascii():
        raise Refused("bad_message", "this server's address does not fit in a QR code")
    picture = io.BytesIO()
    # Any mask scans; searching for the best would hold the event loop several times as long.
    segno.make_qr(link, mask=2).save(picture, kind="svg", omitsize=True, light="#fff")
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml", headers=HEADERS)
