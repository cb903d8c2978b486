"""The tables that the journal needs, and what features need to declare and write their own.

A change to any table needs a migration in migrations/versions/.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Literal

from sqlalchemy import BigInteger, Column, Connection, Executable, ForeignKey, MetaData, Table, Text
from sqlalchemy.dialects import postgresql, sqlite

metadata = MetaData()

site = Table(
    "site",
    metadata,
    Column("site", Text, primary_key=True),
    Column("database", Text, nullable=False),
    Column("place", BigInteger, nullable=False),
    Column("nonce", Text, nullable=False),
)
"""One row: its Redis's id, its own, and in `place` its tick. See agreement/sides.py."""

applied = Table("applied", metadata, Column("nonce", Text, primary_key=True))
"""Every journal entry that has been applied, so that a repeat is harmless."""

players = Table(
    "players",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True, unique=True),
    Column("skeleton", Text),
)
"""Every guest and account. The entry that deletes a player holds only their digest.

No migration may rebuild this table: on SQLite, dropping it would delete all that refers to it.
"""

deleted_players = Table("deleted_players", metadata, Column("digest", Text, primary_key=True))
"""So that an entry which is applied after a player's deletion leaves them out."""


def player_key(on_delete: Literal["CASCADE", "SET NULL"] = "CASCADE") -> ForeignKey:
    """For a column that holds a player's id: its row goes when they are deleted, or is blanked."""
    return ForeignKey(players.c.player, ondelete=on_delete)


def insert_new(connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]]) -> None:
    """Inserts those rows whose key is not there yet."""
    if rows:
        connection.execute(_insert(connection.dialect.name, table).on_conflict_do_nothing(), rows)


def upsert(
    connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]], add: bool = False
) -> None:
    """Inserts rows. Where the key exists, the other columns are replaced, or with `add` summed."""
    if rows:
        connection.execute(_upsert(connection.dialect.name, table, add), rows)


def _insert(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


@cache
def _upsert(dialect: str, table: Table, add: bool) -> Executable:
    statement = _insert(dialect, table)
    new = statement.excluded
    values = {
        column.name: column + new[column.name] if add else new[column.name]
        for column in table.columns
        if not column.primary_key
    }
    key = list(table.primary_key)
    upserting: Executable = statement.on_conflict_do_update(index_elements=key, set_=values)
    return upserting
