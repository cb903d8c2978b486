"""Reports and sanctions. guard.py has checked the caller of each path under /api/moderation/."""

from aiohttp import web

from dobleseis.errors import Refused
from dobleseis.features.accounts.routes import caller
from dobleseis.features.moderation.actions import Actions
from dobleseis.features.moderation.bodies import (
    FoundPlayers,
    MySanctions,
    NewReport,
    NewSanction,
    ReportFiled,
    SanctionsSeen,
)
from dobleseis.features.moderation.guard import moderator_of
from dobleseis.features.moderation.log import Log
from dobleseis.features.moderation.players import PlayerFiles
from dobleseis.features.moderation.reporting import Reporting
from dobleseis.features.moderation.reports import ReportReader
from dobleseis.features.moderation.sanctions import Sanctions
from dobleseis.features.tournaments.routes import body_of
from dobleseis.identity import PlayerId
from dobleseis.infra.http import address_of, page_of, read_body, reply, service

LONGEST_SEARCH = 100

routes = web.RouteTableDef()


@routes.post("/api/reports")
async def report(request: web.Request) -> web.Response:
    reporter, body = (await caller(request)).person.player, await body_of(request, NewReport)
    filed = await service(request, Reporting).file(reporter, address_of(request), body)
    return reply(ReportFiled(report=filed))


@routes.get("/api/me/sanctions")
async def my_sanctions(request: web.Request) -> web.Response:
    player = (await caller(request, even_if_banned=True)).person.player
    return reply(MySanctions(sanctions=await service(request, Sanctions).of(player)))


@routes.post("/api/me/sanctions/seen")
async def acknowledge(request: web.Request) -> web.Response:
    player = (await caller(request, even_if_banned=True)).person.player
    body, sanctions = await read_body(request, SanctionsSeen), service(request, Sanctions)
    await sanctions.mark_seen(player, body.actions)
    return reply(MySanctions(sanctions=await sanctions.of(player)))


@routes.get("/api/moderation/reports")
async def reports(request: web.Request) -> web.Response:
    status = request.query.get("status", "open")
    if status not in ("open", "closed"):
        raise Refused("bad_message", "status: open or closed")
    reader = service(request, ReportReader)
    return reply(await reader.listed(_viewer(request), status == "closed", page_of(request)))


@routes.post("/api/moderation/reports/{report}/close")
async def close_report(request: web.Request) -> web.Response:
    actions = service(request, Actions)
    return reply(await actions.close_report(moderator_of(request), request.match_info["report"]))


@routes.get("/api/moderation/players")
async def find_players(request: web.Request) -> web.Response:
    name = request.query.get("name", "")
    if not 0 < len(name) <= LONGEST_SEARCH:
        raise Refused("bad_message", f"name: from 1 to {LONGEST_SEARCH} characters")
    found = await service(request, PlayerFiles).find(_viewer(request), name)
    return reply(FoundPlayers(players=found))


@routes.get("/api/moderation/players/{player}")
async def player_file(request: web.Request) -> web.Response:
    player = PlayerId(request.match_info["player"])
    return reply(await service(request, PlayerFiles).file(_viewer(request), player))


@routes.post("/api/moderation/actions")
async def sanction(request: web.Request) -> web.Response:
    body = await body_of(request, NewSanction)
    return reply(await service(request, Actions).sanction(moderator_of(request), body))


@routes.post("/api/moderation/actions/{action}/undo")
async def undo(request: web.Request) -> web.Response:
    actions = service(request, Actions)
    return reply(await actions.undo(moderator_of(request), request.match_info["action"]))


@routes.get("/api/moderation/log")
async def log(request: web.Request) -> web.Response:
    return reply(await service(request, Log).page(_viewer(request), page_of(request)))


def _viewer(request: web.Request) -> PlayerId:
    return moderator_of(request).player
