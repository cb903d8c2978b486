"""Chat and preset phrases. What is said is kept for a short while: see recent_chat.py."""

import unicodedata
from dataclasses import dataclass

from dobleseis.encoding import encode
from dobleseis.engine.protocol.frames import Said
from dobleseis.engine.protocol.requests import Say
from dobleseis.errors import Refused
from dobleseis.features.accounts.service import Accounts
from dobleseis.features.play.audience import Remark
from dobleseis.features.play.context import RoomContext
from dobleseis.features.play.recent_chat import Line, RecentChat
from dobleseis.features.play.rooms import Rooms
from dobleseis.infra.limits import REMARKS
from dobleseis.infra.redis.rate_limiter import RateLimiter
from dobleseis.infra.session import Session

_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


@dataclass(eq=False)
class Chat:
    _rooms: Rooms
    _context: RoomContext
    _accounts: Accounts
    _rate_limiter: RateLimiter
    _recent: RecentChat

    async def say(self, session: Session, request: Say) -> None:
        text = _one_line(request.text or "") or None
        if (text is None) == (request.phrase is None):
            raise Refused("bad_message", "say either a text or a phrase")
        if request.table not in self._context.viewers.of(session):
            raise Refused("not_seated", "you are not at that table")
        await self._rate_limiter.spend(REMARKS, session.player)
        (person,) = await self._accounts.people([session.player])
        await self._accounts.require_no("muted", person.player)
        async with self._rooms.at(request.table) as room:
            play = room.table.play
            seat = play.setup.seat_of(session.player)
            if text and not play.setup.policy.free_chat:
                raise Refused("not_allowed", "queue tables have preset phrases only")
            if seat is not None and play.is_quiet:
                raise Refused("quiet", "players may not talk during a hand at this table")
            said = Said(
                table=room.id,
                player=person.player,
                name=person.name,
                seat=seat,
                text=text,
                phrase=request.phrase,
            )
            seated = list(play.setup.people())
            unheard_by = await self._context.presence.blocked_with(said.player, room.id, seated)
            remark = Remark(said, unheard_by)
            line = Line(self._context.clock.now(), said.player, said.name, seat, text, said.phrase)
            await self._recent.add(room.id, play.setup.match, line, seated)
            await self._context.logs.speak(room.id, encode(remark))
            room.audience.receive(remark, room.table)


def _one_line(text: str) -> str:
    """Without controls, or the marks that would reorder the text around it."""
    return "".join(
        char
        for char in " ".join(text.split())
        if unicodedata.category(char) != "Cc" and unicodedata.bidirectional(char) not in _REORDERING
    )
