"""Answers to puzzles, and the ratings of solvers and puzzles."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "puzzle_answers",
        _player(),
        Column("mode", Text, primary_key=True),
        Column("puzzle", Text, primary_key=True),
        Column("move", Text, nullable=False),
        Column("correct", Boolean, nullable=False),
        Column("points", Integer, nullable=False),
        Column("at", BigInteger, nullable=False),
    )
    op.create_table(
        "puzzle_solvers",
        _player(),
        Column("mode", Text, primary_key=True),
        *_rating(),
        Column("solved", Integer, nullable=False),
    )
    op.create_table(
        "puzzle_ratings",
        Column("mode", Text, primary_key=True),
        Column("puzzle", Text, primary_key=True),
        *_rating(),
    )


def _player() -> Column[str]:
    return Column(
        "player", Text, ForeignKey("players.player", ondelete="CASCADE"), primary_key=True
    )


def _rating() -> list[Column[Any]]:
    return [
        Column("mu", Double, nullable=False),
        Column("sigma", Double, nullable=False),
        Column("games", Integer, nullable=False),
    ]
