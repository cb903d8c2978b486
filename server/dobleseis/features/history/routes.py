"""Players' results, leaderboards and stored records. The bodies are in protocol/profiles.py."""

from aiohttp import web

from dobleseis.errors import Refused
from dobleseis.features.accounts.public_names import PublicNames
from dobleseis.features.accounts.routes import caller, public_reply
from dobleseis.features.history.records import Records
from dobleseis.features.history.service import Profiles
from dobleseis.identity import MatchId, PlayerId
from dobleseis.infra.http import address_of, node_of, page_of, reply, service
from dobleseis.infra.limits import HANDS_OF_A_LONG_RECORD, LONG_RECORDS

routes = web.RouteTableDef()


@routes.get("/api/players/{player}")
async def profile(request: web.Request) -> web.Response:
    player = PlayerId(request.match_info["player"])
    return await public_reply(request, await service(request, Profiles).profile(player))


@routes.get("/api/players/{player}/matches")
async def history(request: web.Request) -> web.Response:
    # Any other scheme is meant for a proxy in front of the server.
    signed = request.headers.get("Authorization", "").lower().startswith("bearer")
    viewer = (await caller(request)).person.player if signed else None
    player = PlayerId(request.match_info["player"])
    found = await service(request, Profiles).history(player, page_of(request), viewer)
    return await public_reply(request, found)


@routes.get("/api/players/{player}/partners")
async def partners(request: web.Request) -> web.Response:
    player = PlayerId(request.match_info["player"])
    found = await service(request, Profiles).partners(player, page_of(request))
    return await public_reply(request, found)


@routes.get("/api/players/{player}/ratings/{mode}")
async def ratings(request: web.Request) -> web.Response:
    player, mode = PlayerId(request.match_info["player"]), request.match_info["mode"]
    return reply(await service(request, Profiles).ratings(player, mode))


@routes.get("/api/leaderboards/{mode}")
async def leaderboard(request: web.Request) -> web.Response:
    mode = request.match_info["mode"]
    return reply(await service(request, Profiles).leaderboard(mode, page_of(request)))


@routes.get("/api/matches/{match}")
async def record(request: web.Request) -> web.Response:
    match = MatchId(request.match_info["match"])
    rate_limiter, address = node_of(request).rate_limiter, address_of(request)
    # Its length is known only once it has been unpacked, which is what costs.
    await rate_limiter.spend(LONG_RECORDS, address)
    document = None
    try:
        document = await service(request, Records).document(match)
    finally:
        if document is None or len(document["hands"]) < HANDS_OF_A_LONG_RECORD:
            await rate_limiter.refund(LONG_RECORDS, address)
    if document is None:
        raise Refused("not_found", "no finished match has that id")
    censor = await service(request, PublicNames).censor()
    # The hands name nobody, and are most of it.
    named = {part: document[part] for part in ("players", "seating") if part in document}
    response = reply(document | censor.applied_to(named))
    if "download" in request.query:
        response.headers["Content-Disposition"] = f'attachment; filename="dobleseis-{match}.json"'
    return response
