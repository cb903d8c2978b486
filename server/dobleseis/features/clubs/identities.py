"""What members and admins do about a club's people: list, rename, merge, claim and remove."""

from collections.abc import Callable, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from sqlalchemy import ColumnElement, Connection, select

from dobleseis.features.accounts.screening.service import NameFilter
from dobleseis.features.clubs import people
from dobleseis.features.clubs.bodies import ClubClaim, ClubPeople, ClubPerson
from dobleseis.features.clubs.merging import PeopleEdit
from dobleseis.features.clubs.people import KnownPeople, KnownPerson
from dobleseis.features.clubs.schema import club_claims
from dobleseis.features.clubs.seasons import Seasons
from dobleseis.features.clubs.service import Clubs
from dobleseis.features.clubs.standings import Standings, by_name
from dobleseis.features.clubs.state import ClubState
from dobleseis.features.tournaments.model.entry import typed_name
from dobleseis.identity import PlayerId
from dobleseis.infra.limits import CLUB_CHANGES
from dobleseis.infra.node import Node


class _Listed(NamedTuple):
    members: Sequence[KnownPerson]
    people: tuple[ClubPerson, ...]


class Identities:
    """The routes have checked the caller's role."""

    def __init__(self, node: Node, clubs: Clubs, seasons: Seasons, names: NameFilter) -> None:
        self._journal = node.journal
        self._rate_limiter = node.rate_limiter
        self._clock = node.clock
        self._clubs = clubs
        self._seasons = seasons
        self._names = names
        self._listed: WeakKeyDictionary[Standings, _Listed] = WeakKeyDictionary()

    async def listed(self, club: ClubState, viewer: PlayerId) -> ClubPeople:
        members = await self._clubs.members_as_people(club.id)
        asking = set(club.members if club.is_at_least(viewer, "admin") else ())

        def read(connection: Connection, standings: Standings) -> ClubPeople:
            listed = self._listed.get(standings)
            if listed is None or listed.members is not members:
                listed = self._listed[standings] = _Listed(members, _people(standings, members))
            claims = (
                each
                for each in _claims(connection, club_claims.c.club == club.id)
                if each.player == viewer or (each.player in asking and not each.declined)
            )
            return ClubPeople(people=listed.people, claims=tuple(claims))

        return await self._seasons.read(club, len(club.seasons), read)

    async def claims_of(self, player: PlayerId) -> tuple[ClubClaim, ...]:
        theirs = club_claims.c.player == player
        return await self._journal.database.read(lambda sql: _claims(sql, theirs))

    async def rename(self, club: ClubState, by: PlayerId, person: str, typed: str) -> None:
        name = typed_name(typed)
        await self._names.check(name, "label", by=by)
        await self._change(club, by, lambda edit: edit.rename(person, name))

    async def merge(self, club: ClubState, by: PlayerId, person: str, into: str) -> None:
        await self._change(club, by, lambda edit: edit.merge(person, into, self._clock.now()))

    async def separate(self, club: ClubState, by: PlayerId, person: str) -> None:
        await self._change(club, by, lambda edit: edit.separate(person))

    async def remove(self, club: ClubState, by: PlayerId, person: str) -> None:
        await self._change(club, by, lambda edit: edit.remove(person))

    async def claim(self, club: ClubState, me: PlayerId, person: str) -> None:
        await self._change(club, me, lambda edit: edit.claim(person, me))

    async def end_claim(self, club: ClubState, by: PlayerId, player: PlayerId) -> None:
        if by != player:
            club.require(by, "admin")
        await self._change(club, by, lambda edit: edit.end_claim(player, declining=by != player))

    async def _change(
        self, club: ClubState, by: PlayerId, change: Callable[[PeopleEdit], None]
    ) -> None:
        await self._rate_limiter.spend(CLUB_CHANGES, by)
        members = await self._clubs.members_as_people(club.id)

        def with_people(connection: Connection) -> None:
            change(
                PeopleEdit(connection, club, KnownPeople(connection, club.id).with_members(members))
            )

        await self._journal.transact(with_people)


def _people(standings: Standings, members: Sequence[KnownPerson]) -> tuple[ClubPerson, ...]:
    known, member_ids = standings.known.with_members(members), {each.player for each in members}
    played, partners = standings.played(), standings.partners()
    return tuple(
        ClubPerson(
            person=each.person,
            name=each.name,
            player=each.player,
            member=each.player in member_ids,
            since=each.since,
            played=played.get(each.person, 0),
            partner=partners.get(each.person),
            merged_into=each.merged_into and known.counted_as(each.person),
            separable=(each.merged_at or 0) >= standings.season.start,
        )
        for each in sorted((each for each in known.by_id.values() if each.name), key=by_name)
    )


def _claims(connection: Connection, *wanted: ColumnElement[bool]) -> tuple[ClubClaim, ...]:
    return tuple(
        ClubClaim(
            player=row.player,
            claimant=people.derived_id(row.club, row.player),
            person=row.person,
            declined=row.declined,
        )
        for row in connection.execute(select(club_claims).where(*wanted))
    )
