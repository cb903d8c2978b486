"""Reviews of finished matches; protocol/review.py describes the routes."""

from aiohttp import web

from dobleseis.store.reviews import StoredReview
from dobleseis.web.context import address_of, node_of

routes = web.RouteTableDef()


@routes.post("/api/matches/{match}/review")
async def ask_for_review(request: web.Request) -> web.Response:
    match = request.match_info["match"]
    return _reply(await node_of(request).reviews.ask(match, address_of(request)))


@routes.get("/api/matches/{match}/review")
async def follow_review(request: web.Request) -> web.Response:
    return _reply(await node_of(request).reviews.follow(request.match_info["match"]))


def _reply(stored: StoredReview) -> web.Response:
    return web.Response(
        body=stored.json,
        status=200 if stored.finished else 202,
        content_type="application/json",
        headers={"Cache-Control": "no-store"},
    )
