"""Tables that have been found, and wait for their people to accept.

offer:{id}           hash: the lineup, its tickets' ids, until when it stands, and `unrated`
offer:awaited:{id}   the players who have yet to accept
offers               offers by when they must next be looked at

A ticket in an offer is out of its queue:{queue}:{mode}, and goes back to the same place in it.
"""

from dobleseis.encoding import decode, encode
from dobleseis.errors import Refused
from dobleseis.features.matchmaking.pairing import Lineup
from dobleseis.identity import PlayerId
from dobleseis.infra.redis.store import RedisStore


class OfferStore:
    def __init__(self, store: RedisStore) -> None:
        self._store = store

    async def make(self, offer: str, lineup: Lineup, until: int) -> None:
        """Does nothing if one of the tickets has gone, or is in another offer."""
        tickets = " ".join(ticket.id for ticket in lineup.tickets)
        stored = encode(lineup)
        terms = (until, int(lineup.unrated))
        await self._store.run(
            "matchmaking/offer_make", offer, stored, tickets, *terms, *lineup.confirming
        )

    async def accept(self, offer: str, player: PlayerId) -> None:
        if not await self._store.run("matchmaking/offer_accept", offer, player):
            raise Refused("stale", "that table is no longer on offer")

    async def accepted(self) -> dict[str, Lineup]:
        """The offers that everyone has accepted. Ends those that lapsed or lost a ticket."""
        replies = await self._store.run("matchmaking/offer_sweep")
        return {offer.decode(): decode(Lineup, lineup) for offer, lineup in replies}

    async def end(self, offer: str) -> None:
        """Removes an offer, and puts back in their queue its tickets that still exist."""
        await self._store.run("matchmaking/offer_end", offer)
