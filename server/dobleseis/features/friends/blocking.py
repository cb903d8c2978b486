"""What a block undoes at the moment when it is made. It never touches a match in play."""

from dataclasses import dataclass

from dobleseis.engine.table import seating
from dobleseis.engine.table.draft import Draft
from dobleseis.errors import Refused
from dobleseis.features.friends.storage import ContactStore
from dobleseis.features.matchmaking.storage import QueueStore
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.identity import PlayerId
from dobleseis.infra.limits import NEW_BLOCKS
from dobleseis.infra.redis.rate_limiter import RateLimiter


@dataclass(eq=False)
class Blocking:
    _store: ContactStore
    _parties: QueueStore
    _players: ConnectedPlayers
    _rooms: Rooms
    _rate_limiter: RateLimiter

    async def block(self, player: PlayerId, other: PlayerId) -> None:
        """The player also leaves a party with the other, and stops asking for their rematch."""

        def withdraw_rematch(draft: Draft) -> None:
            if other in draft.setup.people() and not draft.setup.policy.hosted:
                seating.withdraw_rematch(draft, player)

        await self._rate_limiter.spend(NEW_BLOCKS, player)
        await self._store.block(player, other)
        (location,) = await self._players.locations([player])
        try:
            if location.party and any(one.player == other for one in location.party.members):
                await self._parties.leave_party(player)
            if location.finished_table:
                await self._rooms.decide(location.finished_table, withdraw_rematch)
        except Refused as refused:
            # The party or the table may have ended meanwhile.
            if refused.code == "unavailable":
                raise
