"""The rules on offer, the referee for the replay viewer, and reviews."""

import asyncio
import json
from functools import cache

from dobleseis.encoding import encode
from dobleseis.engine.protocol.review import ReviewProgress
from dobleseis.engine.rules.decoding import LARGEST_FILE, too_large
from dobleseis.engine.rules.record import Record
from dobleseis.errors import Refused
from dobleseis.features.analysis.bodies import Replay, refusal_of
from dobleseis.features.analysis.catalogue import Catalogue, catalogue
from dobleseis.features.analysis.replays import Replays
from dobleseis.features.analysis.reviews import Reviews
from dobleseis.features.analysis.storage import StoredReview
from dobleseis.identity import MatchId
from dobleseis.infra.http import Address
from dobleseis.infra.limits import REPLAYS
from dobleseis.infra.node import Node
from dobleseis.infra.routes import Encoded, Routes, Upload

LARGEST_REVIEWED_FILE = 256 * 2**10

routes = Routes(public=True)


@cache
def _catalogue(queue_games: tuple[str, ...]) -> bytes:
    """The first time takes long enough to hold up the event loop."""
    return encode(catalogue(queue_games))


@routes.get("/api/rules", cost_ms=0, withholds_names=False)
async def rules_on_offer(node: Node) -> Encoded[Catalogue]:
    """Every game with its options, and the presets."""
    return Encoded(await asyncio.to_thread(_catalogue, node.settings.queue_games))


@routes.post("/api/replay", largest_body=LARGEST_FILE, withholds_names=False)
async def replay(body: Upload, address: Address, node: Node, replays: Replays) -> Encoded[Replay]:
    """Referees the record file in the body, move by move."""
    try:
        return Encoded(await _refereed(body, address, node, replays))
    except Refused as refused:
        if refused.code == "too_large" and not refused.details:
            raise refusal_of(too_large()) from None
        raise


@routes.post("/api/matches/{match}/review", cost_ms=3, statuses=(200, 202))
async def ask_for_review(
    match: MatchId, address: Address, reviews: Reviews
) -> Encoded[ReviewProgress]:
    """Asks for the review of a finished match. The status is 202 until `review` is set."""
    return _progress(await reviews.ask(match, address))


@routes.get("/api/matches/{match}/review", statuses=(200, 202))
async def follow_review(match: MatchId, reviews: Reviews) -> Encoded[ReviewProgress]:
    """Follows a review. It is `not_found` while no node has it or is working on it."""
    return _progress(await reviews.follow(match))


@routes.post("/api/review", largest_body=LARGEST_REVIEWED_FILE, statuses=(200, 202))
async def review_file(
    body: Upload, address: Address, node: Node, replays: Replays, reviews: Reviews
) -> Encoded[ReviewProgress]:
    """Reviews the record file in the body. Send the same bytes again to follow it."""
    data = await body(lambda size: None)

    async def read_again(_: object) -> bytes:
        return data

    async def referee() -> Record:
        replay = json.loads(await _refereed(read_again, address, node, replays))
        return Record.model_validate_json(json.dumps(replay["record"]))

    return _progress(await reviews.ask_for_file(data, referee, address))


async def _refereed(read: Upload, address: str, node: Node, replays: Replays) -> bytes:
    await node.rate_limiter.spend(REPLAYS, address)
    return await replays.json_of(read, address if node.settings.rate_limits else None)


def _progress(stored: StoredReview) -> Encoded[ReviewProgress]:
    return Encoded(stored.json, status=200 if stored.finished else 202)
