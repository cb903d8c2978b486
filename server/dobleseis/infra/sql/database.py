"""Transactions, run on threads so that the event loop never waits for SQL."""

import asyncio
import logging
import re
import sqlite3
import threading
import time
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, inspect

from dobleseis.errors import Refused
from dobleseis.infra.pacing import charged
from dobleseis.infra.sql.sqlite_file import SqliteFile
from dobleseis.infra.watched_path import identity_of

log = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE_S = 3.0
"""How long a request waits for the database, and a writer for another writer."""
MOST_READERS = 4
WAITS_A_READ = 5
"""A crowd that opens one page together can keep the readers busy for longer than `PATIENCE_S`."""
STEADY_AFTER_S = 10.0
"""A full disk takes some writes and not others, so one that works is not yet news."""
BUSY_SHARE = 0.6
"""A node that uses this much of a core is slow to hear the database, however quick that is."""
_WRITERS_LOCK = 0x646F626C65
_BAD_STATEMENTS = ("0A", "21", "42", "54")
"""PostgreSQL's classes of error: unsupported, cardinality, syntax or access, and over a limit."""
_NO_PRIVILEGE = "42501"
_SQLITE_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON", "foreign_keys=ON")
_POSTGRESQL = {"connect_timeout": "3", "keepalives_idle": "5", "tcp_user_timeout": "15000"}
_WAIT_FOR_THE_DISK = (
    "SELECT set_config('synchronous_commit', 'on', true)"
    " WHERE current_setting('synchronous_commit') = 'off'"
)
"""Redis drops its copy of whatever is committed."""
_NO_SUCH_DATABASE = re.compile(r'FATAL: +database ".*" does not exist')


class DatabaseUnavailable(Refused):
    def __init__(self, cause: str, locked: bool = False) -> None:
        message = "the server cannot reach its database; try again shortly"
        super().__init__("unavailable", message, reason="database")
        self.cause = cause
        """For the operator. It holds no value from a query."""
        self.locked = locked
        """Whether the database works, and another writer has kept it too long."""


class DatabaseMissing(DatabaseUnavailable):
    """There is no such file, the server has no such database, or its tables are gone."""


class DatabaseWithheld(DatabaseUnavailable):
    def __init__(self) -> None:
        super().__init__("it is not known to agree with Redis")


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
        self.available = True
        self.guard: Callable[[Connection, bool], None] | None = None
        """Is given each transaction, and whether it writes, and may raise `DatabaseWithheld`."""
        self.on_missing: Callable[[], None] = lambda: None
        is_file = url.get_backend_name() == "sqlite"
        self.file = Path(url.database) if is_file and url.database else None
        self.name = str(self.file or url.set(query={}).render_as_string(hide_password=True))
        self._sqlite = SqliteFile(self.file) if self.file else None
        self._engine = _sqlite(url, self._sqlite) if self._sqlite else _postgresql(url)
        self._answered_at = 0.0
        self._failed_at: float | None = None
        """The last failure of a series that has not been said to be over."""
        self._readers = asyncio.Semaphore(MOST_READERS)
        self._writers = asyncio.Semaphore(1)

    def make_file(self) -> None:
        """Nothing else makes an SQLite file, so that a lost one is not taken for a new site."""
        if self._sqlite:
            self._sqlite.make()

    async def settle_file(self) -> None:
        if self._sqlite:
            await asyncio.to_thread(self._sqlite.settle)

    async def inspect(self, query: Callable[[Connection], T]) -> T:
        """A read that passes the guard, and takes as long as it must."""
        return await self._in_thread(query, write=False, guarded=False)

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

    async def write(self, change: Callable[[Connection], T], guarded: bool = True) -> T:
        """Runs `change` in one transaction, however long that takes. Only background work may."""
        result = await self._in_thread(change, write=True, guarded=guarded)
        self.available = True
        if self._failed_at and time.monotonic() - self._failed_at >= STEADY_AFTER_S:
            self._failed_at = None
            log.info("the database is back")
        return result

    def failed(self, cause: str) -> DatabaseUnavailable:
        """Logs the first failure of a series, and returns the error to raise."""
        if self._failed_at is None:
            log.error("the database is unavailable: %s", cause)
        self.available, self._failed_at = False, time.monotonic()
        return DatabaseUnavailable(cause)

    @asynccontextmanager
    async def patience(self, cause: str, times: int = 1) -> AsyncIterator[None]:
        """Limits a request's wait. It blames the database only if an idle node heard nothing, and
        until then waits for `PATIENCE_S` up to that many `times`.
        """
        loop, to_blame = asyncio.get_running_loop(), False
        timer: asyncio.TimerHandle

        def wait(left: int) -> asyncio.TimerHandle:
            return loop.call_later(PATIENCE_S, look, time.monotonic(), time.process_time(), left)

        def look(began: float, cpu_s: float, left: int) -> None:
            nonlocal timer, to_blame
            is_busy = time.process_time() - cpu_s > BUSY_SHARE * PATIENCE_S
            to_blame = not (is_busy or self._answered_at > began)
            if left and not to_blame:
                timer = wait(left - 1)
            else:
                limit.reschedule(loop.time())

        timer = wait(times - 1)
        try:
            async with asyncio.timeout(None) as limit:
                yield
        except TimeoutError:
            raise self.failed(cause) if to_blame else DatabaseUnavailable(cause) from None
        finally:
            timer.cancel()

    @contextmanager
    def transaction(self, write: bool, idle_s: int = 10) -> Iterator[Connection]:
        """Blocks its thread. PostgreSQL ends a writer that idles `idle_s`, as a frozen node's."""
        began_in = self.file and identity_of(self.file)
        self._require_file(write)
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
                            f" {_WAIT_FOR_THE_DISK};"
                            f" SELECT pg_advisory_xact_lock({_WRITERS_LOCK})"
                        )
                    yield connection
        except exc.DBAPIError as error:
            if not is_outage(error):
                raise
            cause = str(error.orig).partition("\n")[0]
            if _NO_SUCH_DATABASE.search(cause):
                raise DatabaseMissing(cause) from None
            raise DatabaseUnavailable(cause, _is_lock_timeout(error.orig)) from None
        # The copy that is rescued may lack this write, so nothing may rely on it.
        if write and self.file and identity_of(self.file) != began_in:
            self._require_file(write)
            raise DatabaseMissing("its file went missing during a write")

    def close(self) -> None:
        self._engine.dispose()
        if self._sqlite:
            self._sqlite.close()

    def _require_file(self, write: bool) -> None:
        """The first to notice that the file has gone rescues it."""
        if self._sqlite and not self._sqlite.is_in_place(write):
            self._engine.dispose()
            raise DatabaseMissing("its file is missing")

    async def _for_request(self, work: Callable[[Connection], T], write: bool) -> T:
        places, times = (self._writers, 1) if write else (self._readers, WAITS_A_READ)

        def done(running: asyncio.Future[T]) -> None:
            places.release()
            running.exception()

        async with self.patience(f"it gave no answer for {PATIENCE_S:g} s", times):
            await places.acquire()
            running = self._in_thread(work, write)
            # Work that is given up on keeps its place until its thread is free.
            running.add_done_callback(done)
            return await asyncio.shield(running)

    def _in_thread(
        self, work: Callable[[Connection], T], write: bool, guarded: bool = True
    ) -> asyncio.Future[T]:
        """On a daemon thread: an executor's would keep the node from exiting while SQL hangs."""
        done: Future[T] = Future()
        done.set_running_or_notify_cancel()

        def run() -> None:
            try:
                result = self._run(work, write, guarded)
                self._answered_at = time.monotonic()
            except DatabaseUnavailable as error:
                if isinstance(error, DatabaseMissing):
                    self.on_missing()
                elif not isinstance(error, DatabaseWithheld):
                    self.failed(error.cause)
                done.set_exception(error)
            except Exception as error:
                done.set_exception(error)
            else:
                done.set_result(result)

        threading.Thread(target=charged(run), name="sql", daemon=True).start()
        return asyncio.wrap_future(done)

    def _run(self, work: Callable[[Connection], T], write: bool, guarded: bool) -> T:
        guard = self.guard if guarded else None
        try:
            with self.transaction(write) as connection:
                if guard:
                    guard(connection, write)
                return work(connection)
        except (exc.ProgrammingError, exc.OperationalError):
            # A read can meet an emptied database before anything has noticed it.
            if guard and not self._has_tables():
                raise DatabaseMissing("its tables are gone") from None
            raise

    def _has_tables(self) -> bool:
        with self.transaction(write=False) as connection:
            return inspect(connection).has_table("site")


def _is_lock_timeout(error: BaseException | None) -> bool:
    if isinstance(error, sqlite3.Error):
        return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return getattr(error, "sqlstate", None) == "55P03"


def _sqlite(url: URL, file: SqliteFile) -> Engine:
    engine = create_engine(url, creator=lambda: file.connect(PATIENCE_S), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in _SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query={**_POSTGRESQL, **url.query})
    # A pooler such as pgbouncer gives each transaction any connection, so nothing is prepared.
    options = {"prepare_threshold": None, "client_encoding": "utf8"}
    return create_engine(url, connect_args=options, pool_pre_ping=True, hide_parameters=True)
