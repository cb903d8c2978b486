"""Players' results, leaderboards and stored records."""

from dobleseis.encoding import encode
from dobleseis.engine.rules.record import Record
from dobleseis.errors import Refused
from dobleseis.features.accounts.callers import Viewer
from dobleseis.features.history.bodies import History, Leaderboard, Partners, Profile, RatingHistory
from dobleseis.features.history.records import Records
from dobleseis.features.history.service import Profiles
from dobleseis.identity import MatchId, PlayerId
from dobleseis.infra.http import Address
from dobleseis.infra.limits import HANDS_OF_A_LONG_RECORD, LONG_RECORDS
from dobleseis.infra.node import Node
from dobleseis.infra.routes import Encoded, Page, Routes

routes = Routes(public=True, cost_ms=3)


@routes.get("/api/players/{player}")
async def profile(player: PlayerId, profiles: Profiles) -> Profile:
    """A player's name, and their totals, rating and rank in each game that the queues offer."""
    return await profiles.profile(player)


@routes.get("/api/players/{player}/matches")
async def history(
    player: PlayerId, viewer: Viewer, profiles: Profiles, *, page: Page = 1
) -> History:
    """A player's matches, 20 a page, newest first. Only they see those at private tables."""
    return await profiles.history(player, page, viewer)


@routes.get("/api/players/{player}/partners")
async def partners(player: PlayerId, profiles: Profiles, *, page: Page = 1) -> Partners:
    """A player's partners, 20 a page, the most frequent first."""
    return await profiles.partners(player, page)


@routes.get("/api/players/{player}/ratings/{mode}")
async def ratings(player: PlayerId, mode: str, profiles: Profiles) -> RatingHistory:
    """The rating after each of a player's last 500 rated matches."""
    return await profiles.ratings(player, mode)


@routes.get("/api/leaderboards/{mode}")
async def leaderboard(mode: str, profiles: Profiles, *, page: Page = 1) -> Leaderboard:
    """Settled ratings and then provisional ones, 50 a page."""
    return await profiles.leaderboard(mode, page)


@routes.get("/api/leaderboards/{mode}/programs")
async def program_leaderboard(mode: str, profiles: Profiles, *, page: Page = 1) -> Leaderboard:
    """The programs' own leaderboard, with the ratings of the server's bots."""
    return await profiles.leaderboard(mode, page, programs=True)


@routes.get("/api/matches/{match}")
async def record(
    match: MatchId,
    address: Address,
    node: Node,
    records: Records,
    *,
    download: str | None = None,
) -> Encoded[Record]:
    """A finished match's record, for whoever has its id. `?download` makes it an attachment."""
    # Its length is known only once it has been unpacked, which is what costs.
    await node.rate_limiter.spend(LONG_RECORDS, address)
    document = None
    try:
        document = await records.document(match)
    finally:
        if document is None or len(document["hands"]) < HANDS_OF_A_LONG_RECORD:
            await node.rate_limiter.refund(LONG_RECORDS, address)
    if document is None:
        raise Refused("not_found", "no finished match has that id")
    return Encoded(encode(document), filename=None if download is None else f"{match}.json")
