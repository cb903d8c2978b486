"""Counts a finished tournament for its club's season."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from msgspec import Struct, json
from sqlalchemy import Connection, select

from dobleseis.features.clubs import people, results, ties
from dobleseis.features.clubs.people import NOBODY, KnownPerson, derived_id
from dobleseis.features.clubs.schema import club_sources, club_ties
from dobleseis.features.tournaments.model.played import Participant, Played
from dobleseis.infra.journal.storage import Entry
from dobleseis.infra.sql.schema import insert_new

OLD_ENTRY = "club_played"
"""The kind of journal entry that counted a tournament in a store of format 2."""
UNCOUNTED = -1
"""The version of a source whose only trace is such an entry."""
ANYONE_ELSE = "*"
"""In `club_ties`, for a tournament that had counted someone who was deleted before the upgrade."""


def playing_in(played: Played) -> set[Participant]:
    return {each for match in played.matches for side in match.sides for each in side}


def count(played: Played, members: Iterable[KnownPerson], connection: Connection) -> None:
    """Puts its matches in the place of any that were counted for it before."""
    club, at = played.club, played.finished_at
    if club is None or at is None or results.is_deleted(connection, club):
        return
    playing = playing_in(played)
    persons = {each.place: each.roster for each in playing if each.roster}
    if untied := sorted((each for each in playing if not each.roster), key=lambda p: p.place):
        entering = ties.Entering(club, played.tournament, at, (), set(persons.values()))
        persons |= _tie_once(entering, untied, members, connection)
    counted = (KnownPerson(persons[each.place], each.name, each.player, at) for each in playing)
    people.add(connection, club, (each for each in counted if each.person != NOBODY))
    matches = [
        results.Match(
            match=match.match,
            sides=[[persons[each.place] for each in side] for side in match.sides],
            pairs=True,
            score=match.score,
            winner=match.winner,
            lisa=match.lisa,
        )
        for match in played.matches
    ]
    results.store(connection, results.Source(club, played.tournament, played.version, at, matches))


def _tie_once(
    entering: ties.Entering,
    untied: Sequence[Participant],
    members: Iterable[KnownPerson],
    connection: Connection,
) -> dict[int, str]:
    """For people who were entered in a tournament of format 1, which holds no ties.

    If it had been counted, the migration has noted who they were: a player by their place, and a
    typed name by its digest. If not, they are tied now, as if they were entering.
    """
    own = club_ties.c.source == entering.tournament
    rows = connection.execute(select(club_ties.c.entered_as, club_ties.c.person).where(own))
    noted: dict[str, str] = dict(rows.all())
    persons, newcomers = {}, []
    for each in untied:
        keys = str(each.place), derived_id(each.name), ANYONE_ELSE
        found = next((noted[key] for key in keys if key in noted), None if each.name else NOBODY)
        if found is None or (found == NOBODY and each.player):
            newcomers.append(each)
        else:
            persons[each.place] = found
    if newcomers:
        taken = {*entering.taken, *persons.values()}
        tied = ties.tie(replace(entering, newcomers=newcomers, taken=taken), members, connection)
        new = {each.place: person for each, person in zip(newcomers, tied, strict=True)}
        source = {"source": entering.tournament}
        notes = [source | {"entered_as": str(n), "person": person} for n, person in new.items()]
        insert_new(connection, club_ties, notes)
        persons |= new
    return persons


class _OldEntry(Struct):
    club: str
    id: str
    at: int


def note_old_entries(connection: Connection, entries: Sequence[Entry]) -> None:
    """The upgrade counts these from the tournaments themselves."""
    for old in (json.decode(entry.data, type=_OldEntry) for entry in entries):
        source = {"source": old.id, "club": old.club, "at": old.at, "version": 0, "matches": 0}
        if not results.is_deleted(connection, old.club):
            insert_new(connection, club_sources, [source])
            own = club_sources.c.source == old.id
            connection.execute(club_sources.update().where(own).values(version=UNCOUNTED))


def uncounted(connection: Connection) -> Sequence[str]:
    wanted = select(club_sources.c.source).where(club_sources.c.version == UNCOUNTED)
    return connection.scalars(wanted).all()
