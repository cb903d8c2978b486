"""The SQL tables of clubs' results."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, Table, Text

from dobleseis.infra.sql.schema import metadata

club_results = Table(
    "club_results",
    metadata,
    Column("source", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("side", Integer, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("club", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("match", Text),
    Column("pair", Boolean, nullable=False),
    Column("first", Text, nullable=False, index=True),
    Column("first_name", Text, nullable=False),
    Column("second", Text, index=True),
    Column("second_name", Text),
    Column("won", Boolean, nullable=False),
    Column("lisa", Boolean, nullable=False),
    Column("points", Integer, nullable=False),
    Column("conceded", Integer, nullable=False),
    Index("ix_club_results_club", "club", "at"),
)
"""A row for each side of a match. `source` is the match's own id, or that of its tournament.

`first` and `second` are in order, so that a pair is the same pair however it sat. Each is a
player's id, `~` and the skeleton of a typed name, or empty for a deleted player. A `pair` without
a `second` goes by a team's name.
"""

deleted_clubs = Table("deleted_clubs", metadata, Column("club", Text, primary_key=True))
"""A table or a tournament may outlast its club, and must then leave no result."""
