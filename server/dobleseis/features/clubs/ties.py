"""Ties the people who enter a tournament to the people of its club."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass

from sqlalchemy import Connection

from dobleseis.errors import Refused
from dobleseis.features.accounts.names import skeleton
from dobleseis.features.clubs import people
from dobleseis.features.clubs.people import KnownPeople, KnownPerson, derived_id
from dobleseis.features.clubs.results import is_deleted
from dobleseis.features.clubs.state import over_limit
from dobleseis.features.tournaments.model.played import Participant
from dobleseis.infra.limits import PEOPLE_A_CLUB

NEW = "new"
"""In place of a person's id, asks for somebody whom the club does not know yet."""


@dataclass(frozen=True, slots=True)
class Entering:
    """Some people entering one of a club's tournaments."""

    club: str
    tournament: str
    now: int
    newcomers: Sequence[Participant]
    taken: Set[str]
    """The people who are in the tournament already."""

    def chosen(self, newcomer: Participant) -> str | None:
        """Their person, unless that must be looked for by name."""
        if newcomer.player:
            return derived_id(self.club, newcomer.player)
        return self.new_id(newcomer) if newcomer.roster == NEW else newcomer.roster

    def new_id(self, newcomer: Participant) -> str:
        """The same each time, so that a change that is tried again adds nobody twice."""
        return derived_id(self.club, self.tournament, newcomer.place)


def tie(entering: Entering, members: Iterable[KnownPerson], connection: Connection) -> list[str]:
    """A person for each newcomer, and a row for each of those."""
    known = KnownPeople(connection, entering.club).with_members(members)
    chosen = [entering.chosen(newcomer) for newcomer in entering.newcomers]
    taken = {known.counted_as(person) for person in entering.taken}
    for newcomer, person in zip(entering.newcomers, chosen, strict=True):
        if person and not newcomer.player:
            _check_choice(known, person, newcomer, person == entering.new_id(newcomer), taken)
        taken.add(known.counted_as(person or ""))
    namesakes = _by_skeleton(known) if None in chosen else {}
    tied, new = [], []
    for newcomer, person in zip(entering.newcomers, chosen, strict=True):
        person = person or _namesake(namesakes, newcomer.name, taken) or entering.new_id(newcomer)
        taken.add(person)
        tied.append(person)
        as_typed = KnownPerson(person, newcomer.name, newcomer.player, entering.now)
        if person not in known.stored:
            new.append(known.by_id.get(person, as_typed)._replace(since=entering.now))
        elif person == entering.new_id(newcomer) and known.by_id[person].name:
            # They came to the club with this entry, so correcting its name corrects theirs.
            people.change(connection, entering.club, person, name=newcomer.name)
    if new and len(known.listed()) + len(new) > PEOPLE_A_CLUB:
        raise over_limit("too_many_people", "people in a club's results", PEOPLE_A_CLUB)
    if not is_deleted(connection, entering.club):
        people.add(connection, entering.club, new)
    return tied


def _check_choice(
    known: KnownPeople, person: str, newcomer: Participant, is_new: bool, taken: Set[str]
) -> None:
    if not is_new and person not in known.by_id:
        raise people.no_such_person()
    if known.counted_as(person) in taken:
        message = f"{newcomer.name} is tied to somebody who is in the tournament already"
        raise Refused("wrong_state", message, reason="person_entered", name=newcomer.name)


def _by_skeleton(known: KnownPeople) -> dict[str, set[KnownPerson]]:
    """A name that was merged away leads to whom it was merged into."""
    namesakes = defaultdict(set)
    for person in known.by_id.values():
        counted = known.by_id[known.counted_as(person.person)]
        if person.name and counted.name:
            namesakes[skeleton(person.name) or person.name].add(counted)
    return namesakes


def _namesake(namesakes: Mapping[str, Set[KnownPerson]], name: str, taken: Set[str]) -> str | None:
    """The only one who is called so, or else the only such player."""
    free = [each for each in namesakes.get(skeleton(name) or name, ()) if each.person not in taken]
    if len(free) > 1:
        free = [each for each in free if each.player]
    return free[0].person if len(free) == 1 else None
