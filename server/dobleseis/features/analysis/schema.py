"""The SQL tables of matches that wait to be graded, and of the reviews that grading leaves."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, LargeBinary, Table, Text, true

from dobleseis.infra.sql.schema import metadata

backlog = Table(
    "fair_play_backlog",
    metadata,
    Column("match", Text, primary_key=True),
    Column("place", BigInteger, nullable=False, index=True),
    Column("waiting", Boolean, nullable=False),
    Column("auto_moves", Text, nullable=False),
    Column("checked", Boolean, nullable=False, server_default=true()),
    Index("ix_fair_play_backlog_waiting", "waiting", "checked", "place"),
)
"""The latest matches to grade, in order. One that is done stays, so that it cannot count twice.

`checked` marks those that are also checked for shared tiles.
"""

reviews = Table(
    "reviews",
    metadata,
    Column("match", Text, primary_key=True),
    Column("grader", Integer, nullable=False),
    Column("at", BigInteger, nullable=False, index=True),
    Column("blob", LargeBinary, nullable=False),
)
"""A `ReviewProgress` in JSON, compressed with zlib. It names nobody, and can be made again."""
