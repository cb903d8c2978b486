"""A club's people in SQL: everyone whom its results belong to, with or without a player.

A result names the person who was entered for it, for good. A merge is followed as results are
read, and only in seasons that had not ended when it was made.
"""

import secrets
from collections.abc import Iterable
from copy import copy
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection, select

from dobleseis.errors import Refused
from dobleseis.features.clubs.schema import club_people, club_stamps
from dobleseis.identity import PlayerId
from dobleseis.infra.sql.schema import insert_new, players, upsert

NOBODY = ""


class KnownPerson(NamedTuple):
    person: str
    name: str
    player: PlayerId | None
    since: int
    merged_into: str | None = None
    merged_at: int | None = None


def derived_id(*parts: object) -> str:
    return sha256(" ".join(map(str, parts)).encode()).hexdigest()[:16]


def person_of(club: str, player: PlayerId, name: str, since: int) -> KnownPerson:
    """A player is always the same person of a club, so entering one needs no SQL."""
    return KnownPerson(derived_id(club, player), name, player, since)


def no_such_person() -> Refused:
    return Refused("not_found", "the club has no such person", reason="no_such_person")


class KnownPeople:
    """One club's, as a transaction found them."""

    def __init__(self, connection: Connection, club: str) -> None:
        c = club_people.c
        columns = c.person, c.name, c.player, c.since, c.merged_into, c.merged_at
        rows = connection.execute(select(*columns).where(c.club == club)).all()
        self.by_id = {each.person: each for each in map(KnownPerson._make, rows)}
        self.stored = set(self.by_id)

    def with_members(self, members: Iterable[KnownPerson]) -> "KnownPeople":
        """A copy that also has the club's members, under their present names."""
        known = copy(self)
        known.by_id = dict(self.by_id)
        for member in members:
            found = known.by_id.setdefault(member.person, member)
            if found.name != member.name:
                known.by_id[member.person] = found._replace(name=member.name)
        return known

    def named(self, person: str) -> KnownPerson:
        """Refuses one who is unknown or deleted."""
        found = self.by_id.get(person)
        if found is None or not found.name:
            raise no_such_person()
        return found

    def listed(self) -> list[KnownPerson]:
        """Without those who were deleted or merged."""
        return [each for each in self.by_id.values() if each.name and not each.merged_into]

    def counted_as(self, person: str, before: int | None = None) -> str:
        """Follows the merges that were made `before` some time, or else all."""
        while (found := self.by_id.get(person)) and found.merged_into:
            if before is not None and (found.merged_at or 0) >= before:
                break
            person = found.merged_into
        return person

    def merged_with(self, person: str) -> set[str]:
        """That person, and everyone who counts as them."""
        merged = (each for each, found in self.by_id.items() if found.merged_into)
        return {person, *(each for each in merged if self.counted_as(each) == person)}


def add(connection: Connection, club: str, new: Iterable[KnownPerson]) -> None:
    """Leaves those who are there already as they are. A player deleted meanwhile gets no name."""
    rows = [each._asdict() | {"club": club} for each in new]
    ids = [row["player"] for row in rows if row["player"]]
    present = set(connection.scalars(select(players.c.player).where(players.c.player.in_(ids))))
    for row in rows:
        if row["player"] and row["player"] not in present:
            row.update(name="", player=None)
    insert_new(connection, club_people, rows)
    restamp(connection, club)


def change(connection: Connection, club: str, person: str, **values: object) -> None:
    one = club_people.c.club == club, club_people.c.person == person
    connection.execute(club_people.update().where(*one).values(values))
    restamp(connection, club)


def restamp(connection: Connection, club: str) -> None:
    upsert(connection, club_stamps, [{"club": club, "stamp": secrets.token_hex(8)}])


def rows_of(connection: Connection, player: PlayerId) -> list[tuple[str, str]]:
    """Each club that knows the player, and their person in it."""
    theirs = select(club_people.c.club, club_people.c.person).where(club_people.c.player == player)
    return [(club, person) for club, person in connection.execute(theirs)]


def erase(connection: Connection, player: PlayerId) -> None:
    """Their results stay without a name, so that nobody's place in a season changes."""
    for club, own in rows_of(connection, player):
        people = KnownPeople(connection, club)
        for person in people.merged_with(own):
            if people.by_id[person].player in (player, None):
                change(connection, club, person, name="", player=None)
