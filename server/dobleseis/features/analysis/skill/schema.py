"""The SQL table of accuracies."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, Table, Text

from dobleseis.infra.sql.schema import metadata, player_key

accuracies = Table(
    "accuracies",
    metadata,
    Column("player", Text, player_key(), primary_key=True),
    Column("match", Text, primary_key=True),
    Column("mode", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("grader", Integer, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("skill", Text, nullable=False),
    Index("ix_accuracies_latest", "player", "mode", "at"),
)
"""`skill` is a `MatchSkill` in JSON. `listed` marks the matches that anyone may see."""
