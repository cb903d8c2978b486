"""The SQL tables of finished tournaments."""

from sqlalchemy import BigInteger, Column, Integer, Table, Text

from dobleseis.infra.sql.schema import metadata, player_key

tournaments = Table(
    "tournaments",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("club", Text, index=True),
    Column("finished_at", BigInteger, nullable=False),
    Column("version", Integer),
    Column("summary", Text),
    Column("state", Text, nullable=False),
)
"""The state is that of model/state.py, with its players' ids and names left blank.

`summary` and each player's `participation` spare a list from reading states. In a row from
before they existed they are null, and are made when it is first listed.
"""

tournament_players = Table(
    "tournament_players",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("place", Integer, primary_key=True),
    Column("player", Text, player_key(), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("participation", Text),
)
"""What fills those blanks. Deleting a player deletes their rows."""
