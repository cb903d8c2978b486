"""Tells a socket of the sanctions that came while it could not hear them."""

from dobleseis.features.moderation.bodies import SanctionNews
from dobleseis.features.moderation.sanctions import told
from dobleseis.features.moderation.storage import SanctionStore
from dobleseis.features.presence.missed import MissedNotices
from dobleseis.infra.batching import Batcher
from dobleseis.infra.session import Session


class MissedSanctions(MissedNotices):
    def __init__(self, store: SanctionStore) -> None:
        super().__init__()
        self._reads = Batcher(store.of_several)

    async def tell(self, session: Session) -> None:
        if sanctions := told(await self._reads.add(session.player)):
            session.send(SanctionNews(sanctions=sanctions))
