"""Sockets whose page is out of sight, and the tables that are found for them meanwhile."""

from dobleseis.engine.protocol.requests import PageVisibility
from dobleseis.features.presence.locations import Location
from dobleseis.features.presence.service import ConnectedPlayer, PlayerListener
from dobleseis.features.presence.storage import PresenceStore
from dobleseis.features.push.notices import Notice
from dobleseis.features.push.service import Pushes
from dobleseis.infra.node import Node
from dobleseis.infra.session import Session

SEATED_LASTS_MS = 120_000


class HiddenPages(PlayerListener):
    def __init__(self, node: Node, presence: PresenceStore, pushes: Pushes) -> None:
        self._node = node
        self._presence = presence
        self._pushes = pushes
        self._hidden: dict[Session, str] = {}
        """Each with its presence id."""

    async def note(self, session: Session, request: PageVisibility) -> None:
        if request.hidden:
            self._hide(session)
        else:
            self._forget(session)

    def departed(self, session: Session, connected: ConnectedPlayer) -> None:
        self._forget(session)

    def moved(self, connected: ConnectedPlayer, old: Location) -> None:
        page = next((each for each in connected.sessions if each in self._hidden), None)
        if page is None:
            return
        searchers = old.ticket.people if old.ticket else ()
        by_program = any(each.program and each.player == page.player for each in searchers)
        if not by_program and (notice := self._table_found(old, connected.location)):
            self._node.tasks.spawn(self._pushes.send([(notice, [page.player])]))

    def _table_found(self, old: Location, new: Location) -> Notice | None:
        if (offer := new.offer) and not offer.answered and offer != old.offer:
            return Notice(
                subject="offer", key=f"offer:{offer.id}", path="/queue", until=offer.until
            )
        if new.table and new.table != old.table and (old.ticket or old.waiting_at == new.table):
            until = self._node.clock.now() + SEATED_LASTS_MS
            key = f"seat:{new.table}:{new.version}"
            return Notice(subject="seated", key=key, path=f"/t/{new.table}", until=until)
        return None

    def _hide(self, session: Session) -> None:
        if not (session in self._hidden or session.gone or session.says_program):
            self._hidden[session] = self._presence.now_hidden(session.player)

    def _forget(self, session: Session) -> None:
        if presence_id := self._hidden.pop(session, None):
            self._presence.remove(presence_id)
