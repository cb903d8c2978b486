"""Reading and entering a tournament, and score pads. The organiser's are in organiser_routes.py."""

from functools import partial
from typing import TypeVar

from aiohttp import web
from pydantic import BaseModel, ValidationError

from dobleseis.encoding import describe
from dobleseis.errors import Refused
from dobleseis.features.accounts.routes import caller
from dobleseis.features.tournaments import downloads
from dobleseis.features.tournaments import requests as bodies
from dobleseis.features.tournaments.bodies import MyTournaments, TournamentList
from dobleseis.features.tournaments.model import entry, views
from dobleseis.features.tournaments.model.refusals import bad_value
from dobleseis.features.tournaments.repository import Copy
from dobleseis.features.tournaments.service import Tournaments
from dobleseis.identity import PlayerId
from dobleseis.infra.http import LARGEST_BODY, node_of, origin_of, read_bytes, reply, service

LARGEST_LIST_BODY = 256 * 2**10

Body = TypeVar("Body", bound=BaseModel)

routes = web.RouteTableDef()
ONE = "/api/tournaments/{tournament}"
ENTRANT = ONE + "/entrants/{entrant}"


async def body_of(request: web.Request, model: type[Body], most: int = 2 * LARGEST_BODY) -> Body:
    """No body reads as `{}`. A refusal names the field at fault."""
    try:
        return model.model_validate_json(await read_bytes(request, most) or b"{}")
    except ValidationError as invalid:
        at_fault = next(iter(invalid.errors(include_input=False)[0]["loc"]), None)
        field = str(at_fault) if at_fault in model.model_fields else None
        raise Refused("bad_message", describe(invalid), reason="bad_value", field=field) from None


async def asker(request: web.Request) -> tuple[str, PlayerId]:
    """The tournament that the request is about, and whose request it is."""
    return request.match_info["tournament"], (await caller(request)).person.player


async def copy_of(request: web.Request) -> Copy:
    return await service(request, Tournaments).read(request.match_info["tournament"])


async def whole(request: web.Request, copy: Copy) -> web.Response:
    """The `Tournament`, which is encoded and compressed once for all who ask for it."""
    page = await copy.page()
    headers = {"ETag": f'W/"{page.etag}"', "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if request.method == "GET" and any(t.value == page.etag for t in request.if_none_match or ()):
        return web.Response(status=304, headers=headers)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        headers["Content-Encoding"] = "gzip"
    body = page.gzipped_body if "Content-Encoding" in headers else page.body
    return web.Response(body=body, content_type="application/json", headers=headers)


@routes.get("/api/tournaments")
async def listed(request: web.Request) -> web.Response:
    return reply(TournamentList(tournaments=tuple(await service(request, Tournaments).listed())))


@routes.get("/api/me/tournaments")
async def mine(request: web.Request) -> web.Response:
    found = await service(request, Tournaments).of_player((await caller(request)).person.player)
    return reply(MyTournaments(tournaments=tuple(found)))


@routes.get(ONE)
async def tournament(request: web.Request) -> web.Response:
    return await whole(request, await copy_of(request))


@routes.get(ONE + "/me")
async def me(request: web.Request) -> web.Response:
    _, player = await asker(request)
    return reply((await copy_of(request)).participation(player))


@routes.get(ONE + "/log")
async def log(request: web.Request) -> web.Response:
    page = request.query.get("page", "1")
    if not (page.isascii() and page.isdigit() and len(page) < 10 and int(page)):
        raise bad_value("page", "pages count from 1")
    return reply(views.log((await copy_of(request)).state, int(page)))


@routes.get(ONE + "/standings.csv")
async def standings(request: web.Request) -> web.Response:
    language = request.query.get("language", "en")
    separator = request.query.get("separator", "comma")
    if language not in downloads.HEADINGS:
        raise bad_value("language", "it is en, es or pt")
    if separator not in downloads.SEPARATORS:
        raise bad_value("separator", "it is comma or semicolon")
    file = downloads.standings_csv((await copy_of(request)).view, language, separator)
    return _download(file, "text/csv", "standings.csv")


@routes.get(ONE + "/calendar.ics")
async def calendar(request: web.Request) -> web.Response:
    view = (await copy_of(request)).view
    if (starts_at := view.settings.starts_at) is None:
        raise Refused("not_found", "this tournament has no start time")
    link = f"{origin_of(request)}/tournaments/{view.tournament}"
    file = downloads.calendar_file(view, starts_at, link, node_of(request).clock.now())
    return _download(file, "text/calendar", "tournament.ics")


@routes.post(ONE + "/entrants")
async def enter(request: web.Request) -> web.Response:
    person = (await caller(request)).person
    body = await body_of(request, bodies.TournamentEntry)
    tournaments = service(request, Tournaments)
    return reply(await tournaments.enter(request.match_info["tournament"], person, body))


@routes.patch(ENTRANT)
async def change_entrant(request: web.Request) -> web.Response:
    who, body = await asker(request), await body_of(request, bodies.EntrantChanges)
    decide = partial(entry.change_entrant, entrant_id=request.match_info["entrant"], body=body)
    return await whole(request, await service(request, Tournaments).change(*who, decide))


@routes.delete(ENTRANT)
async def remove_entrant(request: web.Request) -> web.Response:
    decide = partial(entry.remove, entrant_id=request.match_info["entrant"])
    who = await asker(request)
    return await whole(request, await service(request, Tournaments).change(*who, decide))


@routes.get("/api/pads/{pad}")
async def read_pad(request: web.Request) -> web.Response:
    return reply(await service(request, Tournaments).pad(request.match_info["pad"]))


@routes.put("/api/pads/{pad}")
async def write_pad(request: web.Request) -> web.Response:
    sheet = await body_of(request, bodies.PadSheet, LARGEST_LIST_BODY)
    return reply(await service(request, Tournaments).pad(request.match_info["pad"], sheet))


def _download(file: bytes, content_type: str, name: str) -> web.Response:
    headers = {
        "Cache-Control": "no-store",
        "Content-Disposition": f'attachment; filename="dobleseis-{name}"',
        "X-Content-Type-Options": "nosniff",
    }
    return web.Response(body=file, content_type=content_type, charset="utf-8", headers=headers)
