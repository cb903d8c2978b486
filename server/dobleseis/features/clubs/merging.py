"""What may be done to one of a club's people, each in a transaction that it can refuse."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, select

from dobleseis.errors import Refused
from dobleseis.features.clubs import people
from dobleseis.features.clubs.bodies import ClubRefusal
from dobleseis.features.clubs.people import KnownPeople, KnownPerson
from dobleseis.features.clubs.schema import club_claims, club_people, club_sides, club_sources
from dobleseis.features.clubs.standings import Span
from dobleseis.features.clubs.state import ClubState
from dobleseis.identity import PlayerId
from dobleseis.infra.sql.schema import upsert


@dataclass(frozen=True, slots=True)
class PeopleEdit:
    connection: Connection
    club: ClubState
    known: KnownPeople
    """With the club's members."""

    def rename(self, person: str, name: str) -> None:
        self._typed(person)
        people.change(self.connection, self.club.id, person, name=name)

    def merge(self, person: str, into: str, now: int) -> None:
        source = self.known.named(person)
        target = self.known.named(self.known.counted_as(self.known.named(into).person))
        if self.known.counted_as(person) == target.person:
            return
        self._check_can_merge(source, target.person)
        people.add(self.connection, self.club.id, [target])
        merged = {"merged_into": target.person, "merged_at": now}
        people.change(self.connection, self.club.id, person, **merged)
        self._end_claims_on(person)

    def separate(self, person: str) -> None:
        merged_at = self.known.named(person).merged_at
        if merged_at is not None and merged_at < self.club.seasons[-1].at:
            raise _refusal("season_closed", "that merge counted in a season that has ended")
        people.change(self.connection, self.club.id, person, merged_into=None, merged_at=None)

    def remove(self, person: str) -> None:
        merged = self._typed(person).merged_into or len(self.known.merged_with(person)) > 1
        has_played = select(club_sides.c.source).where(_on_side({person})).limit(1)
        if merged or self.connection.scalar(has_played):
            raise _refusal("person_has_results", "that person has results in the club")
        one = club_people.c.club == self.club.id, club_people.c.person == person
        self.connection.execute(club_people.delete().where(*one))
        people.restamp(self.connection, self.club.id)
        self._end_claims_on(person)

    def claim(self, person: str, player: PlayerId) -> None:
        """Takes the place of any earlier claim of theirs."""
        own = self.known.counted_as(people.derived_id(self.club.id, player))
        self._check_can_merge(self.known.named(person), own)
        row = {"club": self.club.id, "player": player, "person": person, "declined": False}
        upsert(self.connection, club_claims, [row])
        people.restamp(self.connection, self.club.id)

    def end_claim(self, player: PlayerId, declining: bool) -> None:
        """A declined one is kept for its member to see."""
        theirs = club_claims.c.club == self.club.id, club_claims.c.player == player
        ending = club_claims.update().values(declined=True) if declining else club_claims.delete()
        self.connection.execute(ending.where(*theirs))
        people.restamp(self.connection, self.club.id)

    def _typed(self, person: str) -> KnownPerson:
        found = self.known.named(person)
        if found.player:
            raise _refusal("person_is_player", "that is a player, and not a typed name")
        return found

    def _check_can_merge(self, source: KnownPerson, target: str) -> None:
        if source.merged_into:
            raise _refusal("person_merged", "that person has been merged into another")
        if self.club.is_at_least(source.player, "member"):
            raise _refusal("person_is_member", "a member cannot be merged into somebody else")
        season = Span(self.club.id, self.club.seasons[-1].at, None)
        sources = select(club_sources.c.source).where(season.holds_source())
        matches = select(club_sides.c.source, club_sides.c.number)
        ours, theirs = (
            matches.where(_on_side(self.known.merged_with(each)), club_sides.c.source.in_(sources))
            for each in (source.person, target)
        )
        if self.connection.execute(ours.intersect(theirs)).first():
            raise _refusal("played_together", "those two were at one table, so they are two people")

    def _end_claims_on(self, person: str) -> None:
        claims = club_claims.c.club == self.club.id, club_claims.c.person == person
        self.connection.execute(club_claims.delete().where(*claims))


def _on_side(persons: set[str]) -> ColumnElement[bool]:
    return club_sides.c.first.in_(persons) | club_sides.c.second.in_(persons)


def _refusal(reason: ClubRefusal, message: str) -> Refused:
    return Refused("wrong_state", message, reason=reason)
