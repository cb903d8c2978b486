"""Hints and odds, for someone alone with bots."""

from dobleseis.engine.protocol.frames import Hint, Odds
from dobleseis.engine.protocol.requests import AskHint, AskOdds
from dobleseis.engine.rules.view import seat_view
from dobleseis.engine.table.views import may_practise
from dobleseis.errors import Refused
from dobleseis.features.play.bot_pool import BotPool
from dobleseis.features.play.rooms import Rooms
from dobleseis.infra.limits import HINTS
from dobleseis.infra.redis.rate_limiter import RateLimiter
from dobleseis.infra.session import Session


class Practice:
    def __init__(self, rooms: Rooms, bot_pool: BotPool, rate_limiter: RateLimiter) -> None:
        self._rooms = rooms
        self._bot_pool = bot_pool
        self._rate_limiter = rate_limiter

    async def advise(self, session: Session, request: AskHint | AskOdds) -> None:
        async with self._rooms.at(request.table) as room:
            play = room.table.play
        seat = play.setup.seat_of(session.player)
        if seat is None:
            raise Refused("not_seated", "you do not sit at that table")
        if not may_practise(play, seat):
            raise Refused("not_allowed", "help is only for the one person at an unrated table")
        if play.match.turn is None:
            raise Refused("wrong_state", "no hand is in play")
        view = seat_view(play.match, seat)
        if isinstance(request, AskHint) and not view.legal:
            raise Refused("not_your_turn", "it is not your turn")
        await self._rate_limiter.spend(HINTS, session.player)
        if isinstance(request, AskOdds):
            numbers = await self._bot_pool.odds(view)
            session.send(Odds(table=request.table, ply=play.ply, numbers=numbers))
        else:
            move = await self._bot_pool.choose("maestro", view)
            session.send(Hint(table=request.table, ply=play.ply, move=move))
