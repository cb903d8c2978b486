"""A change being made to a tournament: by whom, when, and the steps that all changes share."""

from dataclasses import dataclass, field
from random import Random
from typing import Any

from dobleseis.features.tournaments.bodies import ActKind
from dobleseis.features.tournaments.model.refusals import refusal
from dobleseis.features.tournaments.model.state import Act, Member, Sides, State, Table
from dobleseis.identity import Person, PlayerId

MOST_ACTS = 10_000
MOST_PEOPLE = 4_096
"""Those who have left included, since the log may name them."""


@dataclass(slots=True)
class Edit:
    """`state` is a private copy, changed in place and thrown away if the change is refused."""

    state: State
    now: int
    random: Random
    actor: PlayerId | None = None
    """None for the server, and for a score pad."""
    _by: int | None = field(init=False)

    def __post_init__(self) -> None:
        self._by = self.state.person_of(self.actor) if self.actor else None

    @property
    def by_staff(self) -> bool:
        return self._by == self.state.organiser or self._by in self.state.helpers

    def require_staff(self) -> None:
        if not self.by_staff:
            raise refusal("not_organiser")

    def require_organiser(self) -> None:
        if self._by != self.state.organiser:
            raise refusal("not_organiser")

    def require_unfinished(self) -> None:
        if self.state.status == "finished":
            raise refusal("already_finished")

    def log(self, kind: ActKind, **details: Any) -> None:
        state = self.state
        state.acts.append(Act(self.now, kind, self._by, **details))
        if len(state.acts) > MOST_ACTS:
            del state.acts[0]
            state.acts_dropped += 1

    def token(self) -> str:
        return self.random.randbytes(5).hex()

    def next_serial(self) -> int:
        self.state.serial += 1
        return self.state.serial

    def add_player(self, person: Person) -> int:
        """Their place in `people`, where they get their present name."""
        place = self.state.person_of(person.player)
        if place is None:
            place = self.add_name(person.name)
        self.state.people[place] = Member(person.name, person.player)
        return place

    def add_name(self, name: str) -> int:
        if len(self.state.people) >= MOST_PEOPLE:
            raise refusal("full", most=MOST_PEOPLE)
        self.state.people.append(Member(name))
        return len(self.state.people) - 1

    def new_table(self, sides: Sides) -> Table:
        return Table(sides, self.next_serial(), by_hand=self.state.settings.venue == "in_person")

    def retire(self, table: Table) -> None:
        """Has its online table closed, if it may have one."""
        if not table.by_hand and table.grace_until is not None:
            self.state.retired.append(self.state.table_id(table))
        table.online = None

    def restart(self, table: Table) -> None:
        """Forgets its match, which is then played from the beginning."""
        self.retire(table)
        table.attempt = self.next_serial()
        table.result, table.entries, table.reported = None, [], False
        if table.grace_until is not None:
            table.grace_until = self.clock + self.state.settings.grace_ms

    @property
    def clock(self) -> int:
        """The time on the round's clock, which stands still during a pause."""
        return self.now if self.state.paused_at is None else self.state.paused_at

    def drop_provisional_round(self) -> None:
        rounds = self.state.rounds
        if rounds and rounds[-1].provisional:
            rounds.pop()
