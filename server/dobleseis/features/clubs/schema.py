"""The SQL tables of clubs' people and results."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, Table, Text

from dobleseis.infra.sql.schema import metadata, player_key

club_people = Table(
    "club_people",
    metadata,
    Column("club", Text, primary_key=True),
    Column("person", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("player", Text, index=True),
    Column("since", BigInteger, nullable=False),
    Column("merged_into", Text),
    Column("merged_at", BigInteger),
)
"""Whom results belong to. A deleted player's row stays, with no `name` and no `player`."""

club_claims = Table(
    "club_claims",
    metadata,
    Column("club", Text, primary_key=True),
    Column("player", Text, player_key(), primary_key=True, index=True),
    Column("person", Text, nullable=False),
    Column("declined", Boolean, nullable=False),
)
"""A member's latest request to be taken for one of the club's people."""

club_sources = Table(
    "club_sources",
    metadata,
    Column("source", Text, primary_key=True),
    Column("club", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("version", Integer, nullable=False),
    Column("matches", Integer, nullable=False),
    Index("ix_club_sources_club", "club", "at"),
)
"""A tournament, or a match at a club's table. `at` is when it first finished, and never changes."""

club_sides = Table(
    "club_sides",
    metadata,
    Column("source", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("side", Integer, primary_key=True),
    Column("match", Text),
    Column("pair", Boolean, nullable=False),
    Column("first", Text, nullable=False, index=True),
    Column("second", Text, index=True),
    Column("won", Boolean, nullable=False),
    Column("lisa", Boolean, nullable=False),
    Column("points", Integer, nullable=False),
    Column("conceded", Integer, nullable=False),
)
"""A row for each side of a source's matches.

`first` and `second` are people, or empty for someone who was deleted before they were counted.
A `pair` without a `second` goes by a team's name.
"""

club_ties = Table(
    "club_ties",
    metadata,
    Column("source", Text, primary_key=True),
    Column("entered_as", Text, primary_key=True),
    Column("person", Text, nullable=False),
)
"""Who is who in a tournament of format 1, whose people carry no tie: see counting.py."""

club_stamps = Table(
    "club_stamps",
    metadata,
    Column("club", Text, primary_key=True),
    Column("stamp", Text, nullable=False),
)
"""Changes with a club's people, claims and results, so that a copy of them can be kept."""

deleted_clubs = Table("deleted_clubs", metadata, Column("club", Text, primary_key=True))
"""A table or a tournament may outlast its club, and must then leave no result."""
