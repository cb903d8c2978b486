"""Notes the addresses from which accounts search for ranked matches."""

import asyncio
from collections.abc import Sequence

from dobleseis.engine.protocol.terms import RANKED
from dobleseis.features.moderation.ranked.bodies import KeptAddress
from dobleseis.features.moderation.ranked.storage import AddressStore
from dobleseis.features.presence.locations import Location
from dobleseis.features.presence.service import ConnectedPlayer, PlayerListener
from dobleseis.identity import PlayerId
from dobleseis.infra.batching import Batcher
from dobleseis.infra.limits import ADDRESS_KEPT_MS
from dobleseis.infra.node import Node


class Addresses(PlayerListener):
    """It follows tickets and not requests, since one member of a party searches for both."""

    def __init__(self, node: Node, store: AddressStore) -> None:
        self._store = store
        self._tasks = node.tasks
        self._writes = Batcher(self._note_all)

    def moved(self, connected: ConnectedPlayer, old: Location) -> None:
        ticket = connected.location.ticket
        if ticket and ticket.queue == RANKED and ticket != old.ticket:
            uses = {(each.player, each.address) for each in connected.sessions if each.address}
            self._tasks.spawn(self._note(uses))

    async def export(self, player: PlayerId) -> dict[str, object]:
        kept = (
            KeptAddress(
                salted_hash=hashed,
                last_at=users[player],
                kept_until=users[player] + ADDRESS_KEPT_MS,
            )
            for hashed, users in (await self._store.of(player)).items()
        )
        return {"addresses": tuple(kept)}

    async def _note(self, uses: set[tuple[PlayerId, str]]) -> None:
        await asyncio.gather(*map(self._writes.add, uses))

    async def _note_all(self, uses: Sequence[tuple[PlayerId, str]]) -> list[None]:
        await self._store.note(uses)
        return [None] * len(uses)
