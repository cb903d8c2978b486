"""Tells a socket of the requests and invitations that came while it could not hear them."""

from dobleseis.features.friends.storage import ContactStore
from dobleseis.features.presence.missed import MissedNotices
from dobleseis.infra.batching import Batcher
from dobleseis.infra.session import Session


class MissedNews(MissedNotices):
    def __init__(self, store: ContactStore) -> None:
        super().__init__()
        self._reads = Batcher(store.news)

    async def tell(self, session: Session) -> None:
        if frame := await self._reads.add(session.player):
            session.link.send(frame)
