"""The tables that the journal needs, and what features need to declare and write their own.

A change to any table needs a migration in migrations/versions/.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import BigInteger, Column, Connection, Executable, MetaData, Table, Text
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
"""One row: the ids of its Redis and of itself."""

applied = Table("applied", metadata, Column("nonce", Text, primary_key=True))
"""Every journal entry that has been applied, so that a repeat is harmless."""

players = Table(
    "players",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("player", Text, nullable=False),
)
"""Everyone whom an entry has named. The entry that deletes a player holds only their digest."""


def upsert(
    connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]], add: bool = False
) -> None:
    """Inserts rows. Where the key exists, the other columns are replaced, or with `add` summed."""
    if rows:
        connection.execute(_upsert(connection.dialect.name, table, add), rows)


@cache
def _upsert(dialect: str, table: Table, add: bool) -> Executable:
    statement = (sqlite if dialect == "sqlite" else postgresql).insert(table)
    new = statement.excluded
    values = {
        column.name: column + new[column.name] if add else new[column.name]
        for column in table.columns
        if not column.primary_key
    }
    key = list(table.primary_key)
    upserting: Executable = statement.on_conflict_do_update(index_elements=key, set_=values)
    return upserting
