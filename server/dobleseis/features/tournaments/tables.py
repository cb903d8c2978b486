"""The SQL tables of finished tournaments."""

from sqlalchemy import BigInteger, Column, Integer, Table, Text

from dobleseis.infra.sql.schema import metadata

tournaments = Table(
    "tournaments",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("club", Text, index=True),
    Column("finished_at", BigInteger, nullable=False),
    Column("state", Text, nullable=False),
)
"""The state is that of model/state.py, with its players' ids and names left blank."""

tournament_players = Table(
    "tournament_players",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("place", Integer, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
)
"""What fills those blanks. Deleting a player deletes their rows."""
