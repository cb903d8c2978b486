"""Every row of a database, and back, on either kind of database.

A large site has millions of rows, so they bypass SQLAlchemy's handling of each value.
"""

from base64 import b64decode
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection, MetaData, bindparam, exc, select, text

from dobleseis.infra.sql.migrate import VERSION_TABLE, stored_tables

ROWS_A_LINE = 1000
SQLITE_CACHE_KB = 64_000

_DEFERRABLE = {
    "sqlite": """
        SELECT 'DROP INDEX "' || name || '"', sql FROM sqlite_master
        WHERE sql LIKE 'CREATE INDEX%' AND tbl_name IN :tables
    """,
    "postgresql": """
        SELECT 'DROP INDEX ' || indexrelid::regclass, pg_get_indexdef(indexrelid) FROM pg_index
        WHERE NOT indisunique AND indrelid::regclass::text IN :tables
        UNION ALL
        SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
            format('ALTER TABLE %s ADD CONSTRAINT %I %s',
                conrelid::regclass, conname, pg_get_constraintdef(oid))
        FROM pg_constraint WHERE contype = 'f' AND conrelid::regclass::text IN :tables
    """,
}
"""For each thing that is quicker to make after the rows: how to drop it, and how to make it."""


class Rows(Struct, frozen=True):
    """Some rows of one table. In JSON bytes are in Base64, and a truth value may be 0 or 1."""

    table: str
    columns: list[str]
    rows: Sequence[Sequence[Any]]


def dump(connection: Connection) -> Iterator[Rows]:
    is_sqlite = connection.dialect.name == "sqlite"
    for table in stored_tables(connection).sorted_tables:
        if table.name != VERSION_TABLE:
            columns = [str(column.name) for column in table.columns]
            # A named cursor is PostgreSQL's way of not sending all the rows at once.
            cursor: Any = connection.connection.cursor(*([] if is_sqlite else ["dump"]))
            with _drivers_errors(connection), closing(cursor):
                cursor.execute(str(select(table).compile(connection)))
                while rows := cursor.fetchmany(ROWS_A_LINE):
                    yield Rows(str(table.name), columns, rows)


@contextmanager
def loading(connection: Connection, tables: MetaData) -> Iterator[None]:
    """Makes the `load`s inside it quicker. After an error the transaction must be rolled back."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql(f"PRAGMA cache_size = -{SQLITE_CACHE_KB}")
    ours: Any = bindparam("tables", list(tables.tables), expanding=True)
    deferred = connection.execute(text(_DEFERRABLE[connection.dialect.name]).bindparams(ours)).all()
    for drop, _ in deferred:
        connection.execute(text(drop))
    yield
    for _, make in deferred:
        connection.execute(text(make))


def load(connection: Connection, tables: MetaData, some: Rows) -> None:
    """Raises `LookupError`, `ValueError` or `DBAPIError` for rows that do not fit `tables`."""
    table, dialect = tables.tables[some.table], connection.dialect
    columns, rows = [table.c[name] for name in some.columns], some.rows
    if binary := {n for n, column in enumerate(columns) if column.type.python_type is bytes}:
        rows = [
            [b64decode(v) if n in binary and isinstance(v, str) else v for n, v in enumerate(row)]
            for row in rows
        ]
    quote = dialect.identifier_preparer.quote
    target = f"{quote(table.name)} ({', '.join(map(quote, some.columns))})"
    cursor: Any = connection.connection.cursor()
    with _drivers_errors(connection), closing(cursor):
        if dialect.name == "sqlite":
            marks = ", ".join("?" * len(columns))
            cursor.executemany(f"INSERT INTO {target} VALUES ({marks})", rows)
        else:
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)


@contextmanager
def _drivers_errors(connection: Connection) -> Iterator[None]:
    """Raises them as SQLAlchemy would."""
    base = connection.dialect.loaded_dbapi.Error
    try:
        yield
    except base as error:
        raise exc.DBAPIError.instance(None, None, error, base, dialect=connection.dialect) from None
