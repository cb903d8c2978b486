"""HTTP bodies about tables and parties."""

from dataclasses import dataclass, field

from dobleseis.engine.protocol.frames import Member
from dobleseis.engine.protocol.seating import SeatInfo, WaiterInfo
from dobleseis.engine.protocol.terms import Queue, Status
from dobleseis.engine.rules.mode import Traits
from dobleseis.engine.rules.modes import AnyRules
from dobleseis.identity import TableId


@dataclass(slots=True, kw_only=True)
class LiveTable:
    """`GET /api/tables` gives an array of these, newest first."""

    table: TableId
    queue: Queue
    mode: str
    seats: tuple[SeatInfo | None, ...]
    score: tuple[int, ...]
    goal: int | None
    spectators: int


@dataclass(slots=True, kw_only=True)
class Invitation:
    """`GET /api/invites/{invite}`: what a guest sees before sitting."""

    table: TableId
    status: Status
    host: int | None
    rules: AnyRules
    traits: Traits
    turn_ms: int | None
    seats: tuple[SeatInfo | None, ...]
    reserved: int | None
    spectators_allowed: bool
    asking: tuple[str, ...] = ()
    """The players whose request for a seat awaits the host."""
    removed: tuple[str, ...] = ()
    """The players whom the host removed. They may neither watch nor wait in line."""
    dealt_to: dict[str, int] = field(default_factory=dict)
    """For each player who has held a seat in the match in play, the only one they may ask for."""
    club: str | None = None
    """The club for which its matches count."""
    of_group: bool = False
    invite_changes: int = 0
    """As in a snapshot."""
    winner_stays: bool = False
    waitlist: tuple[WaiterInfo, ...] = ()


@dataclass(slots=True, kw_only=True)
class PartyInvitation:
    """`GET /api/parties/{code}`: who is in a party, the creator first. Two fill it."""

    members: tuple[Member, ...]
