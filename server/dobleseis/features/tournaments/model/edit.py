"""A change being made to a tournament: by whom, when, and the steps that all changes share."""

from collections.abc import Set
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any

from msgspec import Raw, json

from dobleseis.features.tournaments.bodies import ActKind, TournamentRole
from dobleseis.features.tournaments.model.refusals import refusal
from dobleseis.features.tournaments.model.state import Act, Member, Round, Sides, State, Table
from dobleseis.identity import Person, PlayerId

MOST_PEOPLE = 4_096
"""Those who have left included, since the log may name them."""


def role_of(state: State, player: PlayerId, admins: Set[PlayerId] | None) -> TournamentRole | None:
    """`admins` are its club's, if it has a club. They run it in the place of whoever made it."""
    if player == state.people[state.organiser].player if admins is None else player in admins:
        return "organiser"
    return "helper" if any(state.people[n].player == player for n in state.helpers) else None


@dataclass(slots=True)
class Edit:
    """`state` is a private copy, changed in place and thrown away if the change is refused."""

    state: State
    now: int
    random: Random
    actor: PlayerId | None = None
    """None for the server, and for a score pad."""
    admins: Set[PlayerId] | None = None

    @property
    def role(self) -> TournamentRole | None:
        return role_of(self.state, self.actor, self.admins) if self.actor else None

    @property
    def by_staff(self) -> bool:
        return self.role is not None

    @property
    def clock(self) -> int:
        """The time on the round's clock, which stands still during a pause."""
        return self.now if self.state.paused_at is None else self.state.paused_at

    def by_server(self) -> "Edit":
        """For what follows from an act, and is not the actor's doing."""
        return Edit(self.state, self.now, self.random)

    def require_staff(self) -> None:
        if not self.by_staff:
            raise refusal("not_organiser")

    def require_organiser(self) -> None:
        if self.role != "organiser":
            raise refusal("not_organiser")

    def require_unfinished(self) -> None:
        if self.state.status == "finished":
            raise refusal("already_finished")

    def log(self, kind: ActKind, **details: Any) -> Act:
        by = self.state.person_of(self.actor) if self.actor else None
        act = Act(self.now, kind, by, **details)
        self.state.acts.append(Raw(json.encode(act)))
        return act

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
        member = self.state.people[place]
        member.name, member.player = person.name, person.player
        return place

    def add_name(self, name: str, roster: str | None = None) -> int:
        if len(self.state.people) >= MOST_PEOPLE:
            raise refusal("full", most=MOST_PEOPLE)
        self.state.people.append(Member(name, roster=roster))
        return len(self.state.people) - 1

    def add_table(self, round_: Round, place: int, sides: Sides) -> Table:
        """It takes the lowest number that is free."""
        number = len(round_.tables) + 1
        if round_.tables and round_.tables[-1].number >= number:
            taken = {table.number for table in round_.tables}
            number = next(n for n in count(1) if n not in taken)
        table = Table(number, place, (sides[0][:], sides[1][:]), self.next_serial())
        table.by_hand = self.state.settings.venue == "in_person"
        round_.tables.insert(number - 1, table)
        return table

    def retire(self, table: Table) -> None:
        """Has its online table closed, if it has one."""
        if table.online:
            self.state.retired.append(self.state.table_id(table))
        table.online = None

    def restart(self, table: Table) -> None:
        """Forgets its match, which is then played from the beginning."""
        self.retire(table)
        table.attempt = self.next_serial()
        table.result = table.report = table.played_by = None
        table.pad, table.reported = (), False
        if self.state.settings.by_date:
            table.ends_at = None
        if table.grace_until is not None:
            table.grace_until = self.clock + self.state.settings.grace_ms
