"""Bots' seats that someone searching may take while the match is in play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dobleseis.engine.rules.value import put
from dobleseis.engine.table import seating
from dobleseis.engine.table.commands import MOST_TENURES
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.facts import DroppedIn
from dobleseis.engine.table.state import Play, Seat
from dobleseis.identity import Person, PlayerId, TableId


@dataclass(frozen=True, slots=True)
class Vacancy:
    """A table of two pairs that has a bot's seat to give. Its shape is a stored format."""

    table: TableId
    mode: str
    seats: tuple[PlayerId | None, ...]
    """None for a bot."""
    present: int
    """How many of its people are not marked away."""
    leading_score: int
    dealt_to: tuple[PlayerId, ...]
    """Everyone who has held tiles in this match."""

    @property
    def players(self) -> list[PlayerId]:
        return [player for player in self.seats if player]

    def seats_for(self, players: Sequence[PlayerId]) -> tuple[int, ...]:
        """The seat of one person, or the two facing seats of a party; none if they cannot sit."""
        if any(player in self.dealt_to for player in players):
            return ()
        bots = [seat for seat, player in enumerate(self.seats) if player is None]
        # Whoever faces a bot is everyone's rival, and nobody's partner.
        facing_bots = [seat for seat in bots if (seat + 2) % 4 in bots]
        return tuple((facing_bots or bots)[:1] if len(players) == 1 else facing_bots)


def vacancy_at(table: TableId, play: Play) -> Vacancy | None:
    setup = play.setup
    in_play = setup.status == "playing" and not play.stalled
    if not in_play or not setup.takes_drop_ins or len(setup.tenures) >= MOST_TENURES:
        return None
    seats = tuple(seat.person.player if seat and seat.person else None for seat in setup.seats)
    present, leading_score, goal = len(play.present()), max(play.match.score), setup.rules.goal
    if all(seats) or not present or goal is None or 4 * (goal - leading_score) <= goal:
        return None
    dealt_to = tuple(e.person.player for e in (*setup.entrants, *setup.former) if e.person)
    return Vacancy(table, setup.rules.mode, seats, present, leading_score, dealt_to)


def drop_in(draft: Draft, people: Sequence[Person]) -> None:
    """Seats one person or a party. Drafts nothing if the table no longer has room for them."""
    vacancy = vacancy_at(draft.table.id, draft.play)
    numbers = vacancy.seats_for([person.player for person in people]) if vacancy else ()
    for number, person in zip(numbers, people, strict=False):
        seating.take_over(draft, number, person)
        draft.add(DroppedIn(number))
        entrant = replace(draft.setup.entrants[number], partied=len(people) > 1, dropped_in=True)
        seated = draft.with_seat(number, Seat(person, held=True, drop_in=True))
        draft.revise(replace(seated, entrants=put(seated.entrants, number, entrant)))
