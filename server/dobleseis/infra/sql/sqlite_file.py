"""An SQLite database's file. SQLite itself goes on writing to one that has been deleted."""

import logging
import os
import sqlite3
import threading
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from dobleseis.infra.setup_error import SetupError
from dobleseis.infra.watched_path import identity_of

log = logging.getLogger(__name__)

LAST_WRITE_WITHIN_MS = 2000


class SqliteFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.RLock()
        self._identity: tuple[int, int] | None = None
        self._keeper: sqlite3.Connection | None = None
        """Open on the file that `_identity` names, even once its path leads to another."""

    def make(self) -> None:
        """If need be, and for its owner alone."""
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
        except OSError as error:
            raise SetupError(f"cannot use the database {self.path}: {error.strerror}") from None
        if not os.access(self.path, os.W_OK):
            raise SetupError(f"cannot use the database {self.path}: it may not be written")

    def connect(self, timeout_s: float) -> sqlite3.Connection:
        """Never makes the file. The driver begins no transaction, since it would skip some."""
        uri = f"{self.path.as_uri()}?mode=rw"
        return sqlite3.connect(
            uri, timeout=timeout_s, isolation_level=None, check_same_thread=False, uri=True
        )

    def is_in_place(self, write: bool) -> bool:
        """False while there is no file, and once after the one in use has been replaced.

        Only a writer waits for `settle`, which takes as long as the disk does.
        """
        if not write and self._keeper and identity_of(self.path) == self._identity:
            return True
        with self._lock:
            found = identity_of(self.path)
            if self._keeper and found != self._identity:
                # This makes `settle` wait for a transaction that is under way.
                self._keeper.execute(f"PRAGMA busy_timeout = {LAST_WRITE_WITHIN_MS}").close()
                self.settle()
                self._rescue(self._keeper)
                self._let_go()
                return False
            if found and not self._keeper:
                with suppress(sqlite3.Error):  # The transaction that follows meets it too.
                    self._keeper, self._identity = self._hold(), found
            return found is not None

    def settle(self) -> None:
        """Empties the write-ahead log into the file, unless somebody is using it.

        A log that is left would be applied to any other file put in this one's place, and so
        hide that and damage it. It also keeps the rows of deleted players.
        """
        with self._lock, suppress(sqlite3.Error):
            if self._keeper:
                self._keeper.execute("PRAGMA wal_checkpoint(TRUNCATE)").close()

    def close(self) -> None:
        with self._lock:
            self._let_go()

    def _hold(self) -> sqlite3.Connection:
        """Only a connection that has read through the log can still read a deleted file."""
        with ExitStack() as on_failure:
            keeper = on_failure.enter_context(closing(self.connect(timeout_s=0)))
            keeper.executescript("PRAGMA journal_mode=WAL; SELECT count(*) FROM sqlite_master")
            on_failure.pop_all()
        return keeper

    def _let_go(self) -> None:
        if self._keeper:
            self._keeper.close()
            self._keeper = None

    def _rescue(self, keeper: sqlite3.Connection) -> None:
        """What this process holds open may be the last of a deleted file."""
        copy = self.path.with_name(f"{self.path.stem}.rescued-{time.time_ns()}{self.path.suffix}")
        try:
            copy.touch(mode=0o600)
            with closing(sqlite3.connect(copy)) as target:
                keeper.backup(target)
        except (OSError, sqlite3.Error):
            copy.unlink(missing_ok=True)
        else:
            log.warning("%s was deleted or replaced; to undo that, move %s there", self.path, copy)
