"""The SQL tables of puzzles. The puzzles themselves are in collection.py."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, Table, Text

from dobleseis.infra.sql.schema import metadata, player_key

answers = Table(
    "puzzle_answers",
    metadata,
    Column("player", Text, player_key(), primary_key=True),
    Column("mode", Text, primary_key=True),
    Column("puzzle", Text, primary_key=True),
    Column("move", Text, nullable=False),
    Column("correct", Boolean, nullable=False),
    Column("points", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
)
"""A player's first answer to a puzzle, and the `points` that it moved their rating by."""

solvers = Table(
    "puzzle_solvers",
    metadata,
    Column("player", Text, player_key(), primary_key=True),
    Column("mode", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Column("solved", Integer, nullable=False),
)

ratings = Table(
    "puzzle_ratings",
    metadata,
    Column("mode", Text, primary_key=True),
    Column("puzzle", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("games", Integer, nullable=False),
)
"""Only the puzzles whose shipped rating an answer has moved."""
