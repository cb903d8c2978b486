"""The SQL tables of groups."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text

from dobleseis.infra.sql.schema import metadata, player_key

groups = Table(
    "player_groups",
    metadata,
    Column("id", Text, primary_key=True),
    Column("link", Text, nullable=False, index=True, unique=True),
    Column("name", Text, nullable=False),
    Column("named_by", Text, player_key("SET NULL"), index=True),
    Column("rules", Text, nullable=False),
    Column("turn_ms", Integer),
    Column("clock", Boolean, nullable=False),
)
"""`link` is what the API calls `group`. It can be replaced, so tables and rows hold `id`."""

members = Table(
    "group_members",
    metadata,
    Column("id", Text, ForeignKey(groups.c.id, ondelete="CASCADE"), primary_key=True),
    Column("player", Text, player_key(), primary_key=True, index=True),
    Column("arrival", Integer, nullable=False),
    Column("removed", Boolean, nullable=False),
    Column("tally", Text, nullable=False),
)
"""`tally` is the stored `Scorecard` of the member's results. Whoever is `removed` stays out,
but may come back by the link once it has been replaced. Their `arrival` is then `FORGIVEN`.
"""
FORGIVEN = 0

results = Table(
    "group_results",
    metadata,
    Column("id", Text, ForeignKey(groups.c.id, ondelete="CASCADE"), primary_key=True),
    Column("match", Text, primary_key=True),
    Column("player", Text, player_key(), primary_key=True, index=True),
    Column("at", BigInteger, nullable=False),
    Column("verdict", Text, nullable=False),
    Column("lisa", Boolean, nullable=False),
    Column("score", Text, nullable=False),
    Index("ix_group_results_latest", "id", "at"),
)
