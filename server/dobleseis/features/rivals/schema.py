"""The SQL tables of rivalries. All but `inherited_seats` can be counted again from the records."""

from sqlalchemy import BigInteger, Column, Index, Integer, Table, Text

from dobleseis.infra.sql.schema import metadata, player_key

rivalries = Table(
    "rivalries",
    metadata,
    Column("player", Text, player_key(), primary_key=True),
    Column("other", Text, player_key(), primary_key=True, index=True),
    Column("against", Text, nullable=False),
    Column("together", Text, nullable=False),
    Column("played", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
    Index("ix_rivalries_most_played", "player", "played", "at"),
)
"""From `player`'s side. `against` and `together` are stored `Scorecard`s; see scorecards.py."""

private_totals = Table(
    "private_totals",
    metadata,
    Column("player", Text, player_key(), primary_key=True),
    Column("scorecard", Text, nullable=False),
)

recounts = Table(
    "recounts",
    metadata,
    Column("player", Text, player_key(), primary_key=True),
    Column("stamp", Text, nullable=False, server_default=""),
)
"""Players whose rows above must be counted again from the records before they are read. `stamp`
changes with their matches.
"""

inherited_seats = Table(
    "inherited_seats",
    metadata,
    Column("match", Text, primary_key=True),
    Column("place", Integer, primary_key=True),
    Column("player", Text, player_key(), nullable=False, index=True),
)
"""Rows of `seats` whose guest has since signed in to the account `player`."""
