"""Transactions, run on threads so that the event loop never waits for SQL."""

import asyncio
import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc

from dobleseis.errors import Refused
from dobleseis.infra.pacing import current_lane

log = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE_S = 3.0
"""How long a request waits for the database, and a writer for another writer."""
MOST_READERS = 4
_WRITERS_LOCK = 0x646F626C65
_BAD_STATEMENTS = ("0A", "21", "42", "54")
"""PostgreSQL's classes of error: unsupported, cardinality, syntax or access, and over a limit."""
_NO_PRIVILEGE = "42501"
_SQLITE_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON", "foreign_keys=ON")
_POSTGRESQL = {"connect_timeout": "3", "keepalives_idle": "5", "tcp_user_timeout": "15000"}


class DatabaseUnavailable(Refused):
    def __init__(self, cause: str, locked: bool = False) -> None:
        message = "the server cannot reach its database; try again shortly"
        super().__init__("unavailable", message, reason="database")
        self.cause = cause
        """For the operator. It holds no value from a query."""
        self.locked = locked
        """Whether the database works, and another writer has kept it too long."""


def is_outage(error: Exception) -> bool:
    """Whether the database cannot serve now, as opposed to refusing a statement or its values."""
    if not isinstance(error, exc.DBAPIError) or isinstance(
        error, exc.IntegrityError | exc.DataError
    ):
        return False
    if state := getattr(error.orig, "sqlstate", None):
        return state == _NO_PRIVILEGE or not state.startswith(_BAD_STATEMENTS)
    # SQLite calls a missing column an operational error, as it does a full disk.
    if getattr(error.orig, "sqlite_errorname", None) == "SQLITE_ERROR":
        return False
    return not isinstance(error, exc.ProgrammingError)


class Database:
    """Opens no connection until it is used. There is one writer at a time, across all nodes."""

    def __init__(self, url: URL) -> None:
        self.name = url.set(query={}).render_as_string(hide_password=True)
        self.available = True
        self._sqlite = url.get_backend_name() == "sqlite"
        self.file = Path(url.database) if self._sqlite and url.database else None
        self._engine = _sqlite(url) if self._sqlite else _postgresql(url)
        self._readers = asyncio.Semaphore(MOST_READERS)
        self._writers = asyncio.Semaphore(1)

    async def read(self, query: Callable[[Connection], T]) -> T:
        """Runs `query` on one snapshot. Raises `DatabaseUnavailable`."""
        return await self._for_request(query, write=False)

    async def transact(self, change: Callable[[Connection], T]) -> T:
        """`write` for a request. A change that ends after its request gave up is rolled back."""
        given_up = threading.Event()

        def change_in_time(connection: Connection) -> T:
            result = change(connection)
            if given_up.is_set():
                raise TimeoutError
            return result

        try:
            return await self._for_request(change_in_time, write=True)
        finally:
            given_up.set()

    async def write(self, change: Callable[[Connection], T]) -> T:
        """Runs `change` in one transaction, however long that takes. Only background work may."""
        result = await self._in_thread(change, write=True)
        if not self.available:
            self.available = True
            log.info("the database is back")
        return result

    def failed(self, cause: str) -> DatabaseUnavailable:
        """Logs the first failure of a series, and returns the error to raise."""
        if self.available:
            self.available = False
            log.error("the database is unavailable: %s", cause)
        return DatabaseUnavailable(cause)

    @contextmanager
    def transaction(self, write: bool, idle_s: int = 10) -> Iterator[Connection]:
        """Blocks its thread. PostgreSQL ends a writer that idles `idle_s`, as a frozen node's."""
        try:
            with self._engine.connect() as connection:
                if not (write or self._sqlite):
                    connection.execution_options(isolation_level="REPEATABLE READ")
                with connection.begin():
                    if self._sqlite:
                        connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
                    elif write:
                        connection.exec_driver_sql(
                            f"SET LOCAL idle_in_transaction_session_timeout = '{idle_s}s';"
                            f" SET LOCAL lock_timeout = '{PATIENCE_S}s';"
                            f" SELECT pg_advisory_xact_lock({_WRITERS_LOCK})"
                        )
                    yield connection
        except exc.DBAPIError as error:
            if not is_outage(error):
                raise
            cause = str(error.orig).partition("\n")[0]
            raise DatabaseUnavailable(cause, _is_lock_timeout(error.orig)) from None

    def close(self) -> None:
        self._engine.dispose()

    async def _for_request(self, work: Callable[[Connection], T], write: bool) -> T:
        places = self._writers if write else self._readers

        def done(running: asyncio.Future[T]) -> None:
            places.release()
            running.exception()

        try:
            async with asyncio.timeout(PATIENCE_S):
                await places.acquire()
                running = self._in_thread(work, write)
                # Work that is given up on keeps its place until its thread is free.
                running.add_done_callback(done)
                return await asyncio.shield(running)
        except TimeoutError:
            raise self.failed(f"it gave no answer for {PATIENCE_S:g} s") from None

    def _in_thread(self, work: Callable[[Connection], T], write: bool) -> asyncio.Future[T]:
        """On a daemon thread: an executor's would keep the node from exiting while SQL hangs."""
        done: Future[T] = Future()
        done.set_running_or_notify_cancel()
        lane = current_lane.get()

        def run() -> None:
            try:
                with self.transaction(write) as connection:
                    result = work(connection)
            except DatabaseUnavailable as error:
                self.failed(error.cause)
                done.set_exception(error)
            except Exception as error:
                done.set_exception(error)
            else:
                done.set_result(result)
            if lane:
                lane.charge(time.thread_time() * 1000)

        threading.Thread(target=run, name="sql", daemon=True).start()
        return asyncio.wrap_future(done)


def _is_lock_timeout(error: BaseException | None) -> bool:
    if isinstance(error, sqlite3.Error):
        return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return getattr(error, "sqlstate", None) == "55P03"


def _sqlite(url: URL) -> Engine:
    # Left to itself, the driver would begin no transaction for a query or a change of schema.
    options = {"timeout": PATIENCE_S, "isolation_level": None}
    engine = create_engine(url, connect_args=options, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in _SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query={**_POSTGRESQL, **url.query})
    return create_engine(url, pool_pre_ping=True, hide_parameters=True)
