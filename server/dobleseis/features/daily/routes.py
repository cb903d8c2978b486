"""The routes of shared deals. They are played over the socket."""

from dobleseis.engine.protocol.requests import SeatNumber
from dobleseis.features.accounts.callers import Viewer
from dobleseis.features.daily.bodies import Daily, MatchHands
from dobleseis.features.daily.service import DailyDeals
from dobleseis.identity import MatchId
from dobleseis.infra.routes import Routes

routes = Routes(public=True, cost_ms=3)


@routes.get("/api/daily/{mode}")
async def daily_table(
    viewer: Viewer, mode: str, deals: DailyDeals, *, day: str | None = None
) -> Daily:
    """How today's deals, or those of an earlier `day`, went for the caller and for everyone."""
    return await deals.of_day(mode, day, viewer)


@routes.get("/api/matches/{match}/hands")
async def hands_table(
    viewer: Viewer, match: MatchId, deals: DailyDeals, *, seat: SeatNumber = 0
) -> MatchHands:
    """How it went for those who played one seat's hands of a finished match, by `hands.play`."""
    return await deals.of_match(match, seat, viewer)
