"""What a socket must be told although it came while the socket could not hear it."""

from abc import ABC, abstractmethod

from dobleseis.features.presence.service import ConnectedPlayer, PlayerListener
from dobleseis.infra.batching import for_each
from dobleseis.infra.session import Session


class MissedNotices(PlayerListener, ABC):
    """Calls `tell` for a socket when it arrives, and for every socket on `resync`."""

    def __init__(self) -> None:
        self._sessions: set[Session] = set()

    @abstractmethod
    async def tell(self, session: Session) -> None:
        """Sends what is stored for the socket's player, if anything."""

    async def arrived(self, session: Session, connected: ConnectedPlayer) -> None:
        if not session.gone:
            self._sessions.add(session)
            await self.tell(session)

    def departed(self, session: Session, connected: ConnectedPlayer) -> None:
        self._sessions.discard(session)

    async def resync(self) -> None:
        await for_each(self.tell, self._sessions)
