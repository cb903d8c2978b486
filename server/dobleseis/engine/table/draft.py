"""A change being decided, as a list of facts. The table that it starts from is not modified."""

from collections.abc import Callable, Set
from dataclasses import replace
from typing import Protocol

from dobleseis.engine.protocol.frames import SeatRefused
from dobleseis.engine.protocol.terms import Parting, SeatRefusal, Status
from dobleseis.engine.rules.value import put
from dobleseis.engine.table import tenures
from dobleseis.engine.table.change import Change, Step
from dobleseis.engine.table.clock import Pace, new_deadline, same_wait
from dobleseis.engine.table.facts import Began, Changed, Fact, LogEntry, apply
from dobleseis.engine.table.state import Seat, Setup, Table
from dobleseis.errors import Refused
from dobleseis.identity import PlayerId


class Randomness(Protocol):
    def seed(self) -> str: ...
    def id(self) -> str: ...
    def code(self) -> str: ...
    def order(self, size: int) -> list[int]: ...


class Draft:
    __slots__ = (
        "_restart",
        "_steps",
        "_turned_down",
        "elsewhere",
        "kept_out",
        "now",
        "pace",
        "play",
        "randomness",
        "table",
    )

    def __init__(
        self,
        table: Table,
        now: int,
        pace: Pace,
        randomness: Randomness,
        elsewhere: Set[PlayerId] = frozenset(),
        kept_out: Set[PlayerId] = frozenset(),
    ) -> None:
        """`elsewhere` are players known to be queued or held by another table, and `kept_out`
        those known to have a block with someone who would share this one.
        """
        self.table = table
        self.play = table.play
        self.now = now
        self.pace = pace
        self.randomness = randomness
        self.elsewhere = elsewhere
        self.kept_out = kept_out
        self._steps: list[Step] = []
        self._restart = False
        self._turned_down: tuple[tuple[PlayerId, SeatRefused], ...] = ()

    @property
    def setup(self) -> Setup:
        return self.play.setup

    def add(self, fact: Fact) -> None:
        before, self.play = self.play, apply(self.play, fact)
        if isinstance(fact, Began):
            self._steps, before = [], self.table.play
        self._steps.append(Step(fact, before, self.play))

    def attempt(self, decision: Callable[["Draft"], None]) -> bool:
        """Adds a further decision, unless it is refused."""
        kept = self.play, self._steps.copy(), self._restart
        try:
            decision(self)
        except Refused:
            self.play, self._steps, self._restart = kept
            return False
        return True

    def revise(self, setup: Setup, departure: Parting = "left") -> None:
        """A waiting table has no match to remember, so its log stays one entry long."""
        if setup.status == "waiting":
            self.add(Began(setup, self.play.ply, departure))
        else:
            self.add(Changed(tenures.noted(self.play, setup, departure), departure))

    def last_departure(self, otherwise: Parting) -> Parting:
        """Why the last person to lose a seat in this draft lost it."""
        reasons = [reason for step in self._steps for reason in step.departures().values()]
        return reasons[-1] if reasons else otherwise

    def turn_down(
        self, player: PlayerId, reason: SeatRefusal, other_seat: int | None = None
    ) -> None:
        """Ends a latecomer's request, and has them told why."""
        refused = SeatRefused(table=self.table.id, reason=reason, other_seat=other_seat)
        self._turned_down += ((player, refused),)
        others = tuple(asker for asker in self.setup.latecomers if asker.player != player)
        self.revise(replace(self.setup, latecomers=others), self.last_departure("left"))

    def with_seat(self, number: int, seat: Seat | None) -> Setup:
        return replace(self.setup, seats=put(self.setup.seats, number, seat))

    def seat(self, number: int) -> Seat | None:
        if number >= len(self.setup.seats):
            raise Refused("bad_message", f"this table has {len(self.setup.seats)} seats")
        return self.setup.seats[number]

    def require(self, status: Status) -> None:
        if self.setup.status != status:
            raise Refused("wrong_state", f"the table is {self.setup.status}, not {status}")

    def restart_clock(self) -> None:
        self._restart = True

    def change(self, head: str) -> Change | None:
        """What was decided, as the entry `head`; None if it was nothing."""
        if not (self._steps or self._restart):
            return None
        table, play = self.table, self.play
        deadline, since = table.deadline, table.since
        if self._restart or deadline is None or not same_wait(table.play, play, self.pace):
            deadline, since = new_deadline(play, self.now, self.pace), self.now
        entry = LogEntry(table.seq + 1, since, deadline, [step.fact for step in self._steps])
        after = Table(table.id, head, entry.seq, play, deadline, since)
        return Change(table, after, entry, self._steps, self._turned_down)
