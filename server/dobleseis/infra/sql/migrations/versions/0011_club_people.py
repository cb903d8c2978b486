"""Clubs' results belong to their people, and no longer to a player's id or a name."""

from hashlib import sha256
from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text, text

revision = "0011"
down_revision = "0010"

_FIGURES = ("source", "number", "side", "match", "pair", "won", "lisa", "points", "conceded")


def upgrade() -> None:
    tables = _create_tables()
    sql = op.get_bind()
    for club in sql.scalars(text("SELECT DISTINCT club FROM club_results")).all():
        for name, rows in _converted(club).items():
            if rows:
                sql.execute(tables[name].insert(), rows)
    op.drop_table("club_results")


def _create_tables() -> dict[str, Table]:
    def key(name: str, kind: Any = Text) -> Column[Any]:
        return Column(name, kind, primary_key=True)

    def needed(name: str, kind: Any = Text) -> Column[Any]:
        return Column(name, kind, nullable=False)

    player = ForeignKey("players.player", ondelete="CASCADE")
    columns: dict[str, list[Any]] = {
        "club_people": [
            *(key("club"), key("person"), needed("name"), Column("player", Text, index=True)),
            *(needed("since", BigInteger), Column("merged_into", Text)),
            Column("merged_at", BigInteger),
        ],
        "club_claims": [
            *(key("club"), Column("player", Text, player, primary_key=True, index=True)),
            *(needed("person"), needed("declined", Boolean)),
        ],
        "club_sources": [
            *(key("source"), needed("club"), needed("at", BigInteger)),
            *(needed("version", Integer), needed("matches", Integer)),
            Index("ix_club_sources_club", "club", "at"),
        ],
        "club_sides": [
            *(key("source"), key("number", Integer), key("side", Integer), Column("match", Text)),
            *(needed("pair", Boolean), Column("first", Text, nullable=False, index=True)),
            *(Column("second", Text, index=True), needed("won", Boolean), needed("lisa", Boolean)),
            *(needed("points", Integer), needed("conceded", Integer)),
        ],
        "club_ties": [key("source"), key("entered_as"), needed("person")],
        "club_stamps": [key("club"), needed("stamp")],
    }
    return {name: op.create_table(name, *parts) for name, parts in columns.items()}


def _converted(club: str) -> dict[str, list[dict[str, Any]]]:
    """An old key is a player's id, `~` and the skeleton of a typed name, or empty if deleted."""
    sql = op.get_bind()
    people: dict[str, dict[str, Any]] = {}
    sources: dict[str, dict[str, Any]] = {}
    ties: dict[tuple[str, str], str] = {}
    sides = []
    old = text("SELECT * FROM club_results WHERE club = :club ORDER BY at")
    for row in sql.execute(old, {"club": club}).mappings():
        source = {name: row[name] for name in ("source", "club", "at", "version")}
        sources.setdefault(row["source"], source | {"matches": 0})["matches"] += row["side"] == 0
        side = {name: row[name] for name in _FIGURES}
        for column in ("first", "second"):
            key, name = row[column], row[f"{column}_name"]
            side[column] = person = key and _derived_id(club, key)
            if key:
                player = None if key.startswith("~") else key
                known = {"club": club, "person": person, "player": player, "since": row["at"]}
                people.setdefault(person, known | {"name": name})
            if key is not None and row["source"] != row["match"]:
                ties[row["source"], _derived_id(name) if key else "*"] = person
        sides.append(side)
    entered = text(
        "SELECT tournament, place, player FROM tournament_players"
        " WHERE tournament IN (SELECT source FROM club_results WHERE club = :club)"
    )
    for tournament, place, player in sql.execute(entered, {"club": club}):
        ties[tournament, str(place)] = _derived_id(club, player)
    return {
        "club_people": list(people.values()),
        "club_sources": list(sources.values()),
        "club_sides": sides,
        "club_ties": [
            {"source": source, "entered_as": entered_as, "person": person}
            for (source, entered_as), person in ties.items()
        ],
    }


def _derived_id(*parts: str) -> str:
    return sha256(" ".join(parts).encode()).hexdigest()[:16]
