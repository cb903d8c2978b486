"""What members and admins do about a club's people: list, rename, merge, claim and remove."""

from collections.abc import Callable
from itertools import permutations

from sqlalchemy import ColumnElement, Connection, select

from dobleseis.errors import Refused
from dobleseis.features.accounts.screening.service import NameFilter
from dobleseis.features.clubs import people
from dobleseis.features.clubs.bodies import ClubClaim, ClubPeople, ClubPerson, ClubRefusal
from dobleseis.features.clubs.people import KnownPeople, KnownPerson
from dobleseis.features.clubs.schema import club_claims, club_people, club_sides, club_sources
from dobleseis.features.clubs.seasons import Seasons
from dobleseis.features.clubs.service import Clubs
from dobleseis.features.clubs.standings import Span, by_name
from dobleseis.features.clubs.state import ClubState
from dobleseis.features.tournaments.model.entry import typed_name
from dobleseis.identity import PlayerId
from dobleseis.infra.limits import CLUB_CHANGES
from dobleseis.infra.node import Node
from dobleseis.infra.sql.schema import upsert


class Identities:
    """The routes have checked the caller's role."""

    def __init__(self, node: Node, clubs: Clubs, seasons: Seasons, names: NameFilter) -> None:
        self._journal = node.journal
        self._rate_limiter = node.rate_limiter
        self._clock = node.clock
        self._clubs = clubs
        self._seasons = seasons
        self._names = names

    async def listed(self, club: ClubState, viewer: PlayerId) -> ClubPeople:
        members = await self._clubs.members_as_people(club.id)
        standings = await self._seasons.standings(club, len(club.seasons))
        played = {row.people[0].person: row.played for row in standings.players}
        partners = {
            one.person: other.person
            for row in sorted(standings.pairs, key=lambda row: row.played)
            for one, other in permutations(row.people, 2)
        }
        asking = club.members if club.is_at_least(viewer, "admin") else [viewer]
        member_ids, season_start = set(club.members), club.seasons[-1].at

        def read(connection: Connection) -> ClubPeople:
            known = KnownPeople(connection, club.id)
            known.include(members)
            named = sorted((each for each in known.by_id.values() if each.name), key=by_name)
            listed = (
                ClubPerson(
                    person=each.person,
                    name=each.name,
                    player=each.player,
                    member=each.player in member_ids,
                    since=each.since,
                    played=played.get(each.person, 0),
                    partner=partners.get(each.person),
                    merged_into=each.merged_into and known.counted_as(each.person),
                    separable=(each.merged_at or 0) >= season_start,
                )
                for each in named
            )
            theirs = club_claims.c.club == club.id, club_claims.c.player.in_(asking)
            claims = (
                ClubClaim(
                    player=row.player,
                    claimant=people.derived_id(club.id, row.player),
                    person=row.person,
                    declined=row.declined,
                )
                for row in connection.execute(select(club_claims).where(*theirs))
                if row.player == viewer or not row.declined
            )
            return ClubPeople(people=tuple(listed), claims=tuple(claims))

        return await self._journal.database.read(read)

    async def rename(self, club: ClubState, by: PlayerId, person: str, typed: str) -> None:
        name = typed_name(typed)
        await self._names.check(name, "label", by=by)

        def rename(connection: Connection, known: KnownPeople) -> None:
            if known.named(person).player:
                raise _refusal("person_is_player", "a player's name is their own")
            people.change(connection, club.id, person, name=name)

        await self._change(club, by, rename)

    async def merge(self, club: ClubState, by: PlayerId, person: str, into: str) -> None:
        """From the present season on. It is also how an admin consents to a claim."""
        now = self._clock.now()

        def merge(connection: Connection, known: KnownPeople) -> None:
            source = known.named(person)
            target = known.named(known.counted_as(known.named(into).person))
            if known.counted_as(person) == target.person:
                return
            _check_can_merge(connection, club, known, source, target.person)
            people.add(connection, club.id, [target])
            people.change(connection, club.id, person, merged_into=target.person, merged_at=now)
            connection.execute(club_claims.delete().where(*_claims_on(club, person)))

        await self._change(club, by, merge)

    async def separate(self, club: ClubState, by: PlayerId, person: str) -> None:
        def separate(connection: Connection, known: KnownPeople) -> None:
            merged_at = known.named(person).merged_at
            if merged_at is not None and merged_at < club.seasons[-1].at:
                raise _refusal("season_closed", "that merge counted in a season that has ended")
            people.change(connection, club.id, person, merged_into=None, merged_at=None)

        await self._change(club, by, separate)

    async def remove(self, club: ClubState, by: PlayerId, person: str) -> None:
        def remove(connection: Connection, known: KnownPeople) -> None:
            has_played = select(club_sides.c.source).where(_on_side({person})).limit(1)
            merged = known.named(person).merged_into or len(known.merged_with(person)) > 1
            if known.named(person).player:
                raise _refusal("person_is_player", "only a typed name can be removed")
            if merged or connection.scalar(has_played):
                raise _refusal("person_has_results", "that person has results in the club")
            one = club_people.c.club == club.id, club_people.c.person == person
            connection.execute(club_people.delete().where(*one))
            connection.execute(club_claims.delete().where(*_claims_on(club, person)))

        await self._change(club, by, remove)

    async def claim(self, club: ClubState, me: PlayerId, person: str) -> None:
        """Takes the place of any earlier claim of theirs."""

        def claim(connection: Connection, known: KnownPeople) -> None:
            own = known.counted_as(people.derived_id(club.id, me))
            _check_can_merge(connection, club, known, known.named(person), own)
            row = {"club": club.id, "player": me, "person": person, "declined": False}
            upsert(connection, club_claims, [row])

        await self._change(club, me, claim)

    async def end_claim(self, club: ClubState, by: PlayerId, player: PlayerId) -> None:
        """A member takes back their own, or an admin declines it, which the member then sees."""
        if by != player:
            club.require(by, "admin")
        theirs = club_claims.c.club == club.id, club_claims.c.player == player
        declining = club_claims.update().values(declined=True)
        ending = (club_claims.delete() if by == player else declining).where(*theirs)
        await self._change(club, by, lambda connection, _: connection.execute(ending).close())

    async def _change(
        self, club: ClubState, by: PlayerId, change: Callable[[Connection, KnownPeople], None]
    ) -> None:
        await self._rate_limiter.spend(CLUB_CHANGES, by)
        members = await self._clubs.members_as_people(club.id)

        def with_people(connection: Connection) -> None:
            known = KnownPeople(connection, club.id)
            known.include(members)
            change(connection, known)

        await self._journal.transact(with_people)


def _check_can_merge(
    connection: Connection, club: ClubState, known: KnownPeople, source: KnownPerson, target: str
) -> None:
    if source.merged_into:
        raise _refusal("person_merged", "that person has been merged into another")
    if club.is_at_least(source.player, "member"):
        raise _refusal("person_is_member", "a member cannot be merged into somebody else")
    season = Span(club.id, club.seasons[-1].at, None)
    c, sources = club_sides.c, select(club_sources.c.source).where(season.holds_source())
    ours, theirs = (
        select(c.source, c.number).where(_on_side(known.merged_with(each)), c.source.in_(sources))
        for each in (source.person, target)
    )
    if connection.execute(ours.intersect(theirs)).first():
        raise _refusal("played_together", "those two were at one table, so they are two people")


def _on_side(persons: set[str]) -> ColumnElement[bool]:
    return club_sides.c.first.in_(persons) | club_sides.c.second.in_(persons)


def _claims_on(club: ClubState, person: str) -> tuple[ColumnElement[bool], ...]:
    return club_claims.c.club == club.id, club_claims.c.person == person


def _refusal(reason: ClubRefusal, message: str) -> Refused:
    return Refused("wrong_state", message, reason=reason)
