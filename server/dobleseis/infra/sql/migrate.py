"""Brings a database's tables up to date. Its revision is the version of all that it holds."""

from functools import cache
from pathlib import Path

from sqlalchemy import Connection, MetaData, create_engine, exc, inspect, text

from dobleseis.infra.setup_error import SetupError
from dobleseis.infra.sql.database import is_outage

FOLDER = Path(__file__).with_name("migrations")
REVISIONS = sorted(path.name[:4] for path in FOLDER.glob("versions/[0-9]*.py"))
VERSION_TABLE = "alembic_version"
_HAS_DEPENDENTS = "2BP01"


def revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    found: str | None = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    if found and not (found in REVISIONS and inspect(connection).has_table("site")):
        raise SetupError(
            f"the database has revision {found}, of a later release or another program;"
            f" this one knows up to {REVISIONS[-1]}"
        )
    return found


def check_encoding(connection: Connection) -> None:
    """SQL_ASCII will do, since it keeps the UTF-8 that it is sent."""
    if connection.dialect.name == "postgresql":
        encoding = connection.scalar(text("SHOW server_encoding"))
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise SetupError(
                f"the database's encoding, {encoding}, cannot hold every name; make one with"
                " `createdb -E UTF8 -T template0 --locale C`. `dobleseis backup` and"
                " `dobleseis restore` move a site to it"
            )


def migrate(connection: Connection, revision: str = REVISIONS[-1]) -> None:
    """Within the caller's transaction, so it happens whole or not at all."""
    if revision_of(connection) != revision:
        # Most starts have nothing to migrate, and need not pay for importing Alembic.
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
        check_encoding(connection)
        try:
            command.upgrade(config, revision)
        except exc.DBAPIError as error:
            if is_outage(error):
                raise
            cause = str(error.orig).partition("\n")[0]
            raise SetupError(f"cannot make Dobleseis's tables in the database: {cause}") from None


def stored_tables(connection: Connection) -> MetaData:
    """Our tables as they are, whatever the revision. Another program's are left out."""
    found = MetaData()
    if revision := revision_of(connection):
        found.reflect(connection, only=lambda name, _: name in _names_at(revision))
    return found


def start_afresh(connection: Connection, revision: str = REVISIONS[-1]) -> None:
    """Drops our tables, and makes them again empty."""
    if connection.dialect.name == "postgresql" and revision_of(connection):
        # A halted node keeps reading the revision and then other tables. Locking in the same
        # order makes one of us wait, where any other order can deadlock.
        connection.exec_driver_sql(f"LOCK TABLE {VERSION_TABLE}")
    try:
        stored_tables(connection).drop_all(connection)
    except exc.DBAPIError as error:
        if getattr(error.orig, "sqlstate", None) != _HAS_DEPENDENTS:
            raise
        raise SetupError("another program's view or table depends on ours; drop it first") from None
    migrate(connection, revision)


@cache
def _names_at(revision: str) -> frozenset[str]:
    """The tables that the migrations make, found by running them."""
    engine = create_engine("sqlite://")
    with engine.begin() as connection:
        migrate(connection, revision)
        names = frozenset(inspect(connection).get_table_names())
    engine.dispose()
    return names
