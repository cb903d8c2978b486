"""Writes accuracies through the journal, and reads them. The entry's shape is a stored format."""

from collections.abc import Mapping, Sequence

from msgspec import Struct, json
from sqlalchemy import ColumnElement, Connection, exists, select

from dobleseis.engine.protocol.review import GRADER
from dobleseis.features.analysis.skill.bodies import MatchSkill
from dobleseis.features.analysis.skill.schema import accuracies
from dobleseis.features.history.schema import seats
from dobleseis.identity import MatchId, Person, PlayerId
from dobleseis.infra.journal.storage import Entry, new_entry
from dobleseis.infra.sql.schema import upsert

GRADED = "skill_graded"


class Graded(Struct, frozen=True):
    skills: list[tuple[PlayerId, MatchSkill]]
    listed: bool


def graded_entry(skills: Mapping[PlayerId, MatchSkill], listed: bool) -> dict[str, object]:
    return new_entry(GRADED, Graded(list(skills.items()), listed), dict.fromkeys(skills, ""))


def store_graded(connection: Connection, entries: Sequence[Entry]) -> None:
    """An entry may be applied twice."""
    for graded in (json.decode(entry.data, type=Graded) for entry in entries):
        rows = [
            {"player": player, "listed": graded.listed, "skill": json.encode(skill).decode()}
            | {"match": skill.match, "mode": skill.mode, "at": skill.at, "grader": skill.grader}
            for player, skill in graded.skills
            if player
        ]
        upsert(connection, accuracies, rows)


def in_match(connection: Connection, player: PlayerId, match: MatchId) -> MatchSkill | None:
    return next(iter(skills_of(connection, player, accuracies.c.match == match)), None)


def latest(
    connection: Connection, person: Person, mode: str, private: bool, most: int
) -> list[MatchSkill]:
    """Those of today's grader. With `private`, matches at any table.

    What a program played for a person is left out, as it is from their totals.
    """
    theirs = seats.c.match == accuracies.c.match, seats.c.player == person.player
    apart = exists().where(*theirs, seats.c.program != person.program)
    which = [accuracies.c.mode == mode, accuracies.c.grader == GRADER, ~apart]
    return skills_of(
        connection, person.player, *which, *([] if private else [accuracies.c.listed]), most=most
    )


def skills_of(
    connection: Connection, player: PlayerId, *which: ColumnElement[bool], most: int | None = None
) -> list[MatchSkill]:
    """The newest first."""
    query = select(accuracies.c.skill).where(accuracies.c.player == player, *which)
    texts = connection.scalars(query.order_by(accuracies.c.at.desc()).limit(most))
    return [json.decode(text, type=MatchSkill) for text in texts]
