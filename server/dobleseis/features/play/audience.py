"""The sockets on this node that see one table, and how frames reach them."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Iterator, Mapping, Set
from itertools import islice
from typing import NamedTuple

from dobleseis.encoding import encode
from dobleseis.engine.protocol.frames import Left, Presence, Said
from dobleseis.engine.protocol.terms import Departure, Parting
from dobleseis.engine.table import views
from dobleseis.engine.table.change import Change
from dobleseis.engine.table.open_tables import is_findable
from dobleseis.engine.table.state import Table
from dobleseis.engine.table.updates import plain_updates, updates
from dobleseis.features.presence.storage import Attendees, PresenceStore
from dobleseis.identity import PlayerId, TableId
from dobleseis.infra.session import Session

SPECTATORS_AT_ONCE = 16
"""A crowd is written to a slice at a time, so that other tables get their turn in between."""
REST_S = 0.002
"""Between slices, unless a further frame is waiting. It leaves the cores to Redis and the proxy."""

_ALL_HERE = Attendees({}, 0, ())


class Remark(NamedTuple):
    said: Said
    unheard_by: frozenset[PlayerId]
    """Those with a block to or from the speaker."""


class Viewer:
    """A socket's place in an audience. A new snapshot makes a new one."""

    __slots__ = ("audience", "current", "link", "outside", "presence_id", "seat", "session")

    def __init__(
        self, audience: "Audience", session: Session, seat: int | None, presence_id: str | None
    ) -> None:
        self.audience = audience
        self.session = session
        self.link = session.link
        self.seat = seat
        self.presence_id = presence_id
        self.current = True
        self.outside = False
        """Whether they may have found the table in a list, and have no place at it."""

    def send(self, frame: bytes) -> None:
        if self.outside:
            self.link.send_from_outside(frame, self.session.player)
        else:
            self.link.send(frame)


class Viewers:
    """The tables that each of this node's sockets sees."""

    def __init__(self) -> None:
        self._by_session: dict[Session, dict[TableId, Viewer]] = {}

    def of(self, session: Session) -> dict[TableId, Viewer]:
        """By table, oldest first."""
        return {} if session.gone else self._by_session.setdefault(session, {})

    def forget(self, session: Session) -> None:
        for viewer in self._by_session.pop(session, {}).values():
            viewer.audience.remove(viewer)


class Audience:
    __slots__ = (
        "_attendees",
        "_backlog",
        "_presence",
        "_seated",
        "_spectators",
        "_viewers",
        "last_remark_at",
        "table_id",
    )

    def __init__(self, table_id: TableId, presence: PresenceStore, viewers: Viewers) -> None:
        self.table_id = table_id
        self.last_remark_at = -math.inf
        """By the monotonic clock."""
        self._presence = presence
        self._viewers = viewers
        self._seated: list[Viewer] = []
        self._spectators: dict[Viewer, None] = {}
        self._backlog: deque[tuple[bytes, Iterator[Viewer]]] | None = None
        self._attendees = _ALL_HERE

    def __len__(self) -> int:
        return len(self._seated) + len(self._spectators)

    def admit(
        self, session: Session, table: Table, now: int, presence_id: str | None = None
    ) -> None:
        """Sends a snapshot, and every update from there on. A new spectator has its own id."""
        setup = table.play.setup
        seat = setup.seat_of(session.player)
        if earlier := self._viewers.of(session).get(self.table_id):
            if seat is None and presence_id is None:
                presence_id, earlier.presence_id = earlier.presence_id, None
            self.remove(earlier)
        if seat is None and presence_id is None:
            presence_id = self._presence.now_watching(self.table_id, session.player)
        viewer = self._viewers.of(session)[self.table_id] = Viewer(self, session, seat, presence_id)
        if seat is None:
            found = is_findable(setup) or bool(earlier and earlier.outside)
            viewer.outside = found and not setup.waiter(session.player)
            self._spectators[viewer] = None
        else:
            self._seated.append(viewer)
        viewer.send(encode(views.snapshot(table, seat, now)))
        if self._attendees != _ALL_HERE:
            viewer.send(self.presence_frame(seat is not None and setup.policy.hosted))

    def remove(self, viewer: Viewer, reason: Departure | None = None) -> None:
        """With a reason, the socket is told."""
        viewer.current = False
        self._viewers.of(viewer.session).pop(self.table_id, None)
        if viewer.seat is None:
            del self._spectators[viewer]
        else:
            self._seated.remove(viewer)
        if viewer.presence_id:
            self._presence.remove(viewer.presence_id)
        if reason:
            viewer.session.send(Left(table=self.table_id, reason=reason))

    def dismiss(self) -> None:
        for viewer in self._everyone():
            self.remove(viewer, "closed")

    def tell(self, change: Change, now: int) -> None:
        """Sends each viewer the update for a committed change."""
        redrawn: list[Session] = []
        before, after = change.before.play.setup, change.after.play.setup
        if before is not after:
            departures = {p: why for step in change.steps for p, why in step.departures().items()}
            new_game = before.rules != after.rules or bool(before.match and not after.match)
            redrawn = self._update_viewers(change.after, departures, new_game)
        if self._seated or self._spectators:
            frames = plain_updates(change) or updates(change, self._seats())
            for viewer in self._seated:
                viewer.link.send(frames.get(viewer.seat) or frames[None])
            if self._spectators:
                self._to_spectators(frames[None])
        for session in redrawn:
            self.admit(session, change.after, now)

    def redraw(self, table: Table, now: int) -> None:
        """For when updates cannot lead from what viewers have to what is stored."""
        for session in self._update_viewers(table, {}, redraw_all=True):
            self.admit(session, table, now)

    def receive(self, remark: Remark, table: Table) -> None:
        said, unheard_by = remark
        self.last_remark_at = time.monotonic()
        play, frame = table.play, encode(said)
        heckling = said.seat is None and play.setup.status == "playing"
        if not (heckling or play.is_quiet):
            for viewer in self._seated:
                if viewer.session.player not in unheard_by:
                    viewer.link.send(frame)
        self._to_spectators(frame, unheard_by)

    def note(self, attendees: Attendees, hosted: bool) -> None:
        if attendees != self._attendees:
            self._attendees = attendees
            frame = self.presence_frame(with_names=hosted)
            for viewer in self._seated:
                viewer.link.send(frame)
            self._to_spectators(self.presence_frame(with_names=False))

    def presence_frame(self, with_names: bool) -> bytes:
        offline, spectators, watchers = self._attendees
        named = watchers if with_names else ()
        return encode(
            Presence(
                table=self.table_id, offline=tuple(offline), spectators=spectators, watchers=named
            )
        )

    def _seats(self) -> Iterator[int | None]:
        yield from (viewer.seat for viewer in self._seated)
        if self._spectators:
            yield None

    def _everyone(self) -> list[Viewer]:
        return [*self._seated, *self._spectators]

    def _update_viewers(
        self, table: Table, departures: Mapping[PlayerId, Parting], redraw_all: bool
    ) -> list[Session]:
        """Removes whoever has no place now, and sets aside those who need a new snapshot."""
        setup, redrawn = table.play.setup, []
        seats = setup.people()
        for viewer in self._everyone():
            seat = seats.get(viewer.session.player)
            # Someone who loses their seat to the waitlist stays, and may always watch.
            out = seat is None and not setup.waiter(viewer.session.player)
            if out and viewer.seat is not None:
                why = departures.get(viewer.session.player, "left")
                self.remove(viewer, "left" if why == "absent" or why == "moved_on" else why)
            elif out and viewer.session.player in setup.barred:
                self.remove(viewer, "kicked")
            elif out and (setup.closed or not setup.spectators):
                self.remove(viewer, "closed" if setup.closed else "closed_to_spectators")
            elif seat != viewer.seat or redraw_all:
                if viewer.seat is None:
                    viewer.current = False
                else:
                    self.remove(viewer)
                redrawn.append(viewer.session)
        return redrawn

    def _to_spectators(self, frame: bytes, but: Set[PlayerId] = frozenset()) -> None:
        crowd = list(self._spectators)
        if but:
            crowd = [viewer for viewer in crowd if viewer.session.player not in but]
        idle = self._backlog is None
        if self._backlog is None:
            self._backlog = deque()
        self._backlog.append((frame, iter(crowd)))
        if idle:
            self._write_slice()

    def _write_slice(self) -> None:
        assert self._backlog is not None
        frame, crowd = self._backlog[0]
        viewers = list(islice(crowd, SPECTATORS_AT_ONCE))
        for viewer in viewers:
            if viewer.current:
                viewer.send(frame)
        if len(viewers) < SPECTATORS_AT_ONCE:
            self._backlog.popleft()
        if self._backlog:
            rest_s = REST_S if len(self._backlog) == 1 else 0
            asyncio.get_running_loop().call_later(rest_s, self._write_slice)
        else:
            self._backlog = None
