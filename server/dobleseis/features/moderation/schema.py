"""The SQL tables of reports and of the moderators' log.

Each row is about a `club`, a `tournament` or else a `player`. With either of the first two,
`player` is its owner or organiser.
"""

from sqlalchemy import BigInteger, Column, Index, Integer, Table, Text

from dobleseis.infra.sql.schema import metadata, player_key

reports = Table(
    "reports",
    metadata,
    Column("report", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("player", Text, index=True),
    Column("club", Text),
    Column("tournament", Text),
    Column("name", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("reporter", Text, index=True),
    Column("match", Text),
    Column("table_id", Text),
    Column("closed_at", BigInteger),
    Column("line", Integer),
    Index("ix_reports_closed_at", "closed_at", "at"),
)

reported_lines = Table(
    "reported_lines",
    metadata,
    Column("report", Text, primary_key=True),
    Column("place", Integer, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("player", Text, player_key(), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("seat", Integer),
    Column("text", Text),
    Column("phrase", Text),
)

moderation_log = Table(
    "moderation_log",
    metadata,
    Column("action", Text, primary_key=True),
    Column("place", BigInteger, nullable=False, index=True),
    Column("at", BigInteger, nullable=False),
    Column("kind", Text, nullable=False),
    Column("moderator", Text, index=True),
    Column("player", Text, index=True),
    Column("club", Text),
    Column("tournament", Text),
    Column("name", Text, nullable=False),
    Column("new_name", Text),
    Column("reason", Text),
    Column("note", Text, nullable=False),
    Column("until", BigInteger),
    Column("report", Text),
    Column("undoes", Text),
    Column("undone_at", BigInteger),
)
"""In the order of `place`. `moderator` is null for the operator, and empty once deleted."""
