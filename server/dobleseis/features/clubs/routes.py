"""Clubs, their rosters, tables and seasons. The bodies are in protocol/clubs.py."""

from typing import Literal, cast

from aiohttp import web

from dobleseis.errors import Refused
from dobleseis.features.accounts.routes import caller, public_reply
from dobleseis.features.clubs.bodies import ClubSettings, MyClubs, NewSeason, RoleChange
from dobleseis.features.clubs.open_tables import OpenTables
from dobleseis.features.clubs.seasons import Seasons
from dobleseis.features.clubs.service import Clubs
from dobleseis.features.clubs.state import ClubState
from dobleseis.features.clubs.tournaments import ClubTournaments
from dobleseis.features.tournaments.requests import NewTournament
from dobleseis.features.tournaments.routes import body_of
from dobleseis.identity import PlayerId
from dobleseis.infra.http import address_of, node_of, page_of, reply, service
from dobleseis.infra.limits import CLUB_CHANGES, SEASON_READS

routes = web.RouteTableDef()


@routes.post("/api/clubs")
async def create(request: web.Request) -> web.Response:
    founder, settings = (await caller(request)).person, await body_of(request, ClubSettings)
    return reply(await service(request, Clubs).create(founder, settings))


@routes.get("/api/me/clubs")
async def my_clubs(request: web.Request) -> web.Response:
    return reply(MyClubs(clubs=await service(request, Clubs).of_player(await _me(request))))


@routes.get("/api/clubs/{club}")
async def club(request: web.Request) -> web.Response:
    club = await service(request, Clubs).view(_club(request), await _viewer(request))
    return await public_reply(request, club)


@routes.patch("/api/clubs/{club}")
async def configure(request: web.Request) -> web.Response:
    me, changes = await _me(request), await body_of(request, ClubSettings)
    club = await service(request, Clubs).configure(_club(request), me, changes)
    return await public_reply(request, club)


@routes.delete("/api/clubs/{club}")
async def delete(request: web.Request) -> web.Response:
    await service(request, Clubs).delete(_club(request), await _me(request))
    return web.Response(status=204)


@routes.post("/api/clubs/{club}/members")
async def join(request: web.Request) -> web.Response:
    club = await service(request, Clubs).join(_club(request), await _me(request))
    return await public_reply(request, club)


@routes.put("/api/clubs/{club}/members/{player}")
async def set_role(request: web.Request) -> web.Response:
    me, change = await _me(request), await body_of(request, RoleChange)
    player = PlayerId(request.match_info["player"])
    club = await service(request, Clubs).set_role(_club(request), me, player, change.role)
    return await public_reply(request, club)


@routes.delete("/api/clubs/{club}/members/{player}")
async def remove(request: web.Request) -> web.Response:
    me, player = await _me(request), PlayerId(request.match_info["player"])
    club = await service(request, Clubs).remove(_club(request), me, player)
    return await public_reply(request, club)


@routes.get("/api/clubs/{club}/tables")
async def tables(request: web.Request) -> web.Response:
    listed = await service(request, OpenTables).listed(_club(request), await _me(request))
    return await public_reply(request, listed)


@routes.get("/api/clubs/{club}/tournaments")
async def tournaments(request: web.Request) -> web.Response:
    viewer = await _viewer(request)
    return reply(await service(request, ClubTournaments).listed(_club(request), viewer))


@routes.post("/api/clubs/{club}/tournaments")
async def create_tournament(request: web.Request) -> web.Response:
    me, wanted = (await caller(request)).person, await body_of(request, NewTournament)
    return reply(await service(request, ClubTournaments).create(_club(request), me, wanted))


@routes.post("/api/clubs/{club}/seasons")
async def begin_season(request: web.Request) -> web.Response:
    me, season = await _me(request), await body_of(request, NewSeason)
    club = await service(request, Clubs).begin_season(_club(request), me, season)
    return await public_reply(request, club)


@routes.get("/api/clubs/{club}/seasons/{season:[0-9]{1,6}}/players")
@routes.get("/api/clubs/{club}/seasons/{season:[0-9]{1,6}}/pairs")
async def season_table(request: web.Request) -> web.Response:
    by = cast(Literal["players", "pairs"], request.path.rpartition("/")[2])
    club, season = await _season(request)
    return reply(await service(request, Seasons).table(club, season, by, page_of(request)))


@routes.get("/api/clubs/{club}/seasons/{season:[0-9]{1,6}}/results")
async def season_results(request: web.Request) -> web.Response:
    club, season = await _season(request)
    return reply(await service(request, Seasons).results(club, season, page_of(request)))


@routes.delete("/api/clubs/{club}/results/{match}")
async def strike_result(request: web.Request) -> web.Response:
    me, match = await _me(request), request.match_info["match"]
    await node_of(request).rate_limiter.spend(CLUB_CHANGES, me)
    club = (await service(request, Clubs).load(_club(request))).state
    club.require(me, "admin")
    if not (match.isascii() and match.isalnum()):
        raise Refused("not_found", "there is no such match")
    await service(request, Seasons).strike(club, match)
    return web.Response(status=204)


def _club(request: web.Request) -> str:
    return request.match_info["club"]


async def _me(request: web.Request) -> PlayerId:
    return (await caller(request)).person.player


async def _viewer(request: web.Request) -> PlayerId | None:
    """None without a token. A proxy that asks for a password sends `Authorization` too."""
    signed = request.headers.get("Authorization", "").lower().startswith("bearer")
    return await _me(request) if signed else None


async def _season(request: web.Request) -> tuple[ClubState, int]:
    await node_of(request).rate_limiter.spend(SEASON_READS, address_of(request))
    loaded = await service(request, Clubs).readable(_club(request), await _viewer(request))
    return loaded.state, int(request.match_info["season"])
