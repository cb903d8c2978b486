"""The SQL table of daily scores that their players have shared."""

from sqlalchemy import Column, Index, Table, Text

from dobleseis.infra.sql.schema import metadata, player_key

shared_scores = Table(
    "shared_scores",
    metadata,
    Column("share", Text, primary_key=True),
    Column("player", Text, player_key(), nullable=False),
    Column("mode", Text, nullable=False),
    Column("day", Text, nullable=False),
    Index("ix_shared_scores_player", "player", "mode", "day", unique=True),
)
