"""The SQL tables of the check for shared tiles."""

from sqlalchemy import BigInteger, Boolean, Column, Integer, Table, Text

from dobleseis.infra.sql.schema import metadata, player_key

pairs = Table(
    "fair_play_pairs",
    metadata,
    Column("first", Text, player_key(), primary_key=True),
    Column("second", Text, player_key(), primary_key=True, index=True),
    Column("mode", Text, primary_key=True),
    Column("matches", Integer, nullable=False),
    Column("last_at", BigInteger, nullable=False, index=True),
    Column("evidence", Text, nullable=False),
)
"""`evidence` is an `Evidence` in JSON, since the pair's last flag was closed. `matches` is all."""

flags = Table(
    "fair_play_flags",
    metadata,
    Column("flag", Text, primary_key=True),
    Column("first", Text, player_key(), nullable=False, index=True),
    Column("second", Text, player_key(), nullable=False, index=True),
    Column("mode", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("last_at", BigInteger, nullable=False),
    Column("closed_at", BigInteger),
    Column("partner", Boolean, nullable=False),
    Column("rivals", Boolean, nullable=False),
    Column("evidence", Text, nullable=False),
)
"""A pair has one open flag at most in a mode. `partner` and `rivals` say which scores raised it."""
