"""Tells players of the points that they have been given back, until they have seen it."""

from collections.abc import Sequence

from dobleseis.features.history.refunds import Refunds, totals_given
from dobleseis.features.moderation.ranked.storage import RefundStore
from dobleseis.features.presence.service import ConnectedPlayer, PlayerListener
from dobleseis.identity import PlayerId
from dobleseis.infra.batching import LARGEST_BATCH, Batcher
from dobleseis.infra.limits import REFUNDED_MS
from dobleseis.infra.node import Node
from dobleseis.infra.session import Session


class RefundNotices(PlayerListener):
    """The totals are copied to Redis, so that no socket's arrival waits for SQL."""

    def __init__(self, node: Node, store: RefundStore, refunds: Refunds) -> None:
        self._node = node
        self._store = store
        self._refunds = refunds
        self._reads = Batcher(store.news)
        self._told: int | None = None
        """`Refunds.given` at the last copy. A new node makes one, for any that died before its."""

    async def arrived(self, session: Session, connected: ConnectedPlayer) -> None:
        if session.person.account and (news := await self._reads.add(session.player)).refunds:
            session.send(news)

    async def tell_of_new(self) -> None:
        given, journal = self._refunds.given, self._node.journal
        if given == self._told or not journal.database.available:
            return
        if given:
            # They are counted before their transaction commits.
            await journal.drain()
        since = self._node.clock.now() - REFUNDED_MS
        totals = await journal.database.read(lambda sql: totals_given(sql, since))
        for first in range(0, len(totals), LARGEST_BATCH):
            await self._tell(await self._store.raise_totals(totals[first : first + LARGEST_BATCH]))
        self._told = given

    async def mark_seen(self, player: PlayerId, total: int) -> None:
        if await self._store.mark_seen(player, total):
            await self._tell([player])

    async def _tell(self, players: Sequence[PlayerId]) -> None:
        for player, news in zip(players, await self._store.news(players), strict=True):
            await self._node.notify([player], news)
