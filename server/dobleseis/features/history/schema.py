"""The SQL tables of finished matches."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    false,
)

from dobleseis.infra.sql.schema import metadata, player_key

COUNTS = ("played", "wins", "losses", "lisas", "lisas_taken", "with_bots", "streak", "best_streak")

histories = Table(
    "histories",
    metadata,
    Column("player", Text, player_key(), primary_key=True),
    Column("matches", Integer, nullable=False),
    Column("listed", Integer, nullable=False),
    Column("banned", Boolean, nullable=False),
)
"""For each player, the last `place` and `listed` in `results`."""

records = Table(
    "records",
    metadata,
    Column("match", Text, primary_key=True),
    Column("blob", LargeBinary),
)
"""See record_blob.py. The blob names nobody, and is null for a match that was abandoned."""

seats = Table(
    "seats",
    metadata,
    Column("match", Text, primary_key=True),
    Column("place", Integer, primary_key=True),
    Column("former", Boolean, nullable=False),
    Column("player", Text, index=True),
    Column("name", Text, nullable=False),
    Column("bot", Text),
    Column("side", Integer, nullable=False),
    Column("program", Boolean, nullable=False, server_default=false()),
)
"""A record's seats in order, and then the people whose seat went to another person."""

results = Table(
    "results",
    metadata,
    Column("player", Text, player_key(), primary_key=True),
    Column("place", Integer, primary_key=True),
    Column("listed", Integer),
    Column("match", Text, nullable=False),
    Column("mode", Text, nullable=False),
    Column("queue", Text),
    Column("at", BigInteger, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("lisa", Boolean, nullable=False),
    Column("left", Boolean, nullable=False),
    Column("removed", Boolean, nullable=False),
    Column("abandoned", Boolean, nullable=False),
    Column("score", Text, nullable=False),
    Column("rating_change", Integer),
    Column("with_bots", Boolean, nullable=False),
    Column("partner", Text, player_key("SET NULL"), index=True),
    Column("program", Boolean, nullable=False, server_default=false()),
    Index("ix_results_listed", "player", "listed"),
)
"""Each player's matches, numbered from 1. `listed` numbers those that count and anyone may see."""

totals = Table(
    "totals",
    metadata,
    Column("player", Text, player_key(), primary_key=True),
    Column("mode", Text, primary_key=True),
    *(Column(count, Integer, nullable=False) for count in COUNTS),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Column("score", Integer),
    Index("ix_totals_leaderboard", "mode", "score", "player"),
)
"""`score` orders the leaderboard, and is null for a player who is not on it."""

bands = Table(
    "bands",
    metadata,
    Column("mode", Text, primary_key=True),
    Column("band", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
)
"""How many leaderboard scores fall in each band, so that no rank is found by counting them all."""

partners = Table(
    "partners",
    metadata,
    Column("player", Text, player_key(), primary_key=True),
    Column("mode", Text, primary_key=True),
    Column("partner", Text, player_key(), primary_key=True, index=True),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("lisas", Integer, nullable=False),
)

ratings = Table(
    "ratings",
    metadata,
    Column("player", Text, player_key(), primary_key=True),
    Column("mode", Text, primary_key=True),
    Column("game", Integer, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("match", Text, index=True),
    Column("points", Integer, nullable=False),
    Index("ix_ratings_recent", "player", "at"),
)
"""A player's rating after each rated match, and the `points` that the match moved it by."""

refunds = Table(
    "refunds",
    metadata,
    Column("player", Text, player_key(), primary_key=True),
    Column("match", Text, primary_key=True),
    Column("mode", Text, nullable=False),
    Column("points", Integer, nullable=False),
    Column("at", BigInteger, nullable=False, index=True),
)
"""The points that a player lost to a cheat in a match, and when they were given back."""
