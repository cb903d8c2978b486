"""A place in a queue."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from dobleseis.engine.protocol.terms import RANKED, Queue
from dobleseis.engine.table.results.entrants import Rating
from dobleseis.identity import Person, PlayerId

Pool: TypeAlias = Queue | Literal["programs"]
PROGRAMS: Final = "programs"
"""Where programs wait for Clasificatoria, apart from people."""


@dataclass(frozen=True, slots=True)
class Ticket:
    """One person, or a party of two. Its shape is a stored format."""

    id: str
    queue: Queue
    mode: str
    since: int
    people: tuple[Person, ...]
    ratings: tuple[Rating, ...] = ()
    """One a person, in the ranked queue."""
    drop_in: bool = False
    with_bots: bool = False
    """Waits for nobody."""
    confirming: tuple[PlayerId, ...] = ()
    """Those of its people who must accept a table before it opens."""
    met_enough: tuple[tuple[PlayerId, ...], ...] = ()
    """For each person in the ranked queue, those with whom they have had today's rated matches."""

    @property
    def pool(self) -> Pool:
        return PROGRAMS if self.queue == RANKED and self.people[0].program else self.queue

    @property
    def players(self) -> list[PlayerId]:
        return [person.player for person in self.people]
