"""`GET /api/lobby`: who is here, and the tables open to anyone."""

from dataclasses import dataclass, field

from dobleseis.engine.protocol.frames import Member
from dobleseis.engine.rules.modes import AnyRules
from dobleseis.identity import TableId


@dataclass(slots=True, kw_only=True)
class ModeActivity:
    """The people in one mode."""

    playing: int
    searching: int = 0
    queues: dict[str, int] = field(default_factory=dict)
    """`searching` by queue. An empty queue is left out."""


@dataclass(slots=True, kw_only=True)
class OpenTable:
    """A waiting table that its host lists. `table.join_open` sits at it."""

    table: TableId
    host: Member
    rules: AnyRules
    turn_ms: int | None
    seats: int
    people: int
    free: int
    """Seats that anyone may take."""


@dataclass(slots=True, kw_only=True)
class Lobby:
    """Every count is of people who are connected, however many sockets each has."""

    online: int
    playing: int
    searching: int
    modes: dict[str, ModeActivity]
    tables: tuple[OpenTable, ...]
    """Newest first."""
