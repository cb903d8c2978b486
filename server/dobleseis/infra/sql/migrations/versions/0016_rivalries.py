"""Rivalries, private totals, groups and shared scores. Earlier matches are counted on demand."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, Text

revision = "0016"
down_revision = "0015"


def _player() -> ForeignKey:
    return ForeignKey("players.player", ondelete="CASCADE")


def _group() -> ForeignKey:
    return ForeignKey("player_groups.id", ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "rivalries",
        Column("player", Text, _player(), primary_key=True),
        Column("other", Text, _player(), primary_key=True, index=True),
        Column("against", Text, nullable=False),
        Column("together", Text, nullable=False),
        Column("played", Integer, nullable=False),
        Column("at", BigInteger, nullable=False),
        Index("ix_rivalries_most_played", "player", "played", "at"),
    )
    op.create_table(
        "private_totals",
        Column("player", Text, _player(), primary_key=True),
        Column("scorecard", Text, nullable=False),
    )
    op.create_table("recounts", Column("player", Text, _player(), primary_key=True))
    op.execute(
        "INSERT INTO recounts SELECT player FROM players WHERE player IN (SELECT player FROM seats)"
    )
    op.create_table(
        "inherited_seats",
        Column("match", Text, primary_key=True),
        Column("place", Integer, primary_key=True),
        Column("player", Text, _player(), nullable=False, index=True),
    )
    op.create_table(
        "player_groups",
        Column("id", Text, primary_key=True),
        Column("link", Text, nullable=False, index=True, unique=True),
        Column("name", Text, nullable=False),
        Column("named_by", Text, ForeignKey("players.player", ondelete="SET NULL"), index=True),
        Column("rules", Text, nullable=False),
        Column("turn_ms", Integer),
        Column("clock", Boolean, nullable=False),
    )
    op.create_table(
        "group_members",
        Column("id", Text, _group(), primary_key=True),
        Column("player", Text, _player(), primary_key=True, index=True),
        Column("arrival", Integer, nullable=False),
        Column("removed", Boolean, nullable=False),
        Column("tally", Text, nullable=False),
    )
    op.create_table(
        "group_results",
        Column("id", Text, _group(), primary_key=True),
        Column("match", Text, primary_key=True),
        Column("player", Text, _player(), primary_key=True, index=True),
        Column("at", BigInteger, nullable=False),
        Column("verdict", Text, nullable=False),
        Column("lisa", Boolean, nullable=False),
        Column("score", Text, nullable=False),
        Index("ix_group_results_latest", "id", "at"),
    )
    op.create_table(
        "shared_scores",
        Column("share", Text, primary_key=True),
        Column("player", Text, _player(), nullable=False),
        Column("mode", Text, nullable=False),
        Column("day", Text, nullable=False),
        Index("ix_shared_scores_player", "player", "mode", "day", unique=True),
    )
