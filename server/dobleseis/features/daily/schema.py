"""The SQL tables of shared deals. A set's name is `MODE:DAY`, or `MATCH:SEAT`."""

from sqlalchemy import Boolean, Column, Index, Integer, Table, Text, false

from dobleseis.infra.sql.schema import metadata, player_key

sets = Table(
    "deal_sets",
    metadata,
    Column("name", Text, primary_key=True),
    Column("deals", Text, nullable=False),
    Column("field", Text, nullable=False),
)
"""`deals` is a `DealSet`, which is secret. `field` is a `Field`, which names nobody."""

attempts = Table(
    "deal_attempts",
    metadata,
    Column("player", Text, player_key(), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("practice", Boolean, primary_key=True),
    Column("day", Text),
    Column("moves", Text, nullable=False),
    Column("points", Text, nullable=False),
    Column("arrival", Integer),
    Column("score", Integer),
    Column("program", Boolean, nullable=False, server_default=false()),
    Index("ix_deal_attempts_places", "name", "score", "arrival"),
)
"""A player's first try at a set, and their latest practice. `arrival` numbers the first tries that
were finished, from 1. `score` is the percentage in tenths, and null for those who have no place.
A try in which a `program` took part never arrives.
"""

bands = Table(
    "deal_bands",
    metadata,
    Column("name", Text, primary_key=True),
    Column("score", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
)
"""How many have each score, so that no place is found by counting them all."""
