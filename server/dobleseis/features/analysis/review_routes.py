"""Reviews of finished matches; protocol/review.py describes the routes."""

import json

from aiohttp import web

from dobleseis.engine.rules.record import Record
from dobleseis.features.analysis.replay_routes import refereed
from dobleseis.features.analysis.reviews import Reviews
from dobleseis.features.analysis.storage import StoredReview
from dobleseis.identity import MatchId
from dobleseis.infra.http import address_of, read_bytes, service

LARGEST_REVIEWED_FILE = 256 * 2**10

routes = web.RouteTableDef()


@routes.post("/api/matches/{match}/review")
async def ask_for_review(request: web.Request) -> web.Response:
    match = MatchId(request.match_info["match"])
    return _reply(await service(request, Reviews).ask(match, address_of(request)))


@routes.get("/api/matches/{match}/review")
async def follow_review(request: web.Request) -> web.Response:
    return _reply(await service(request, Reviews).follow(MatchId(request.match_info["match"])))


@routes.post("/api/review")
async def review_file(request: web.Request) -> web.Response:
    address = address_of(request)
    data = await read_bytes(request, LARGEST_REVIEWED_FILE)

    async def read(_: object) -> bytes:
        return data

    async def referee() -> Record:
        replay = json.loads(await refereed(request, read))
        return Record.model_validate_json(json.dumps(replay["record"]))

    return _reply(await service(request, Reviews).ask_for_file(data, referee, address))


def _reply(stored: StoredReview) -> web.Response:
    return web.Response(
        body=stored.json,
        status=200 if stored.finished else 202,
        content_type="application/json",
        headers={"Cache-Control": "no-store"},
    )
