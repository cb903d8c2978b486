"""A data directory.

format        the version of this layout
owner         locked by the one process that may launch a server here, and naming it
redis/        the server's working directory: appendonlydir/, its log, its socket and its lock
"""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Literal, TypeAlias
from urllib.parse import quote

from dobleseis.infra.setup_error import SetupError

FORMAT = 1
SOCKET = "redis.sock"
LONGEST_SOCKET_PATH = 100

Role: TypeAlias = Literal["serve", "command"]


class Taken(SetupError):
    def __init__(self, path: Path, owner: str) -> None:
        role, _, pid = owner.strip().partition(" ")
        self.by_serve = role == "serve"
        who = "another `dobleseis serve`" if self.by_serve else "another dobleseis command"
        process = f" (process {pid})" if pid.isdecimal() else ""
        super().__init__(f"the data directory {path} is in use by {who}{process}")


def try_lock(file: IO[str]) -> bool:
    """The lock lasts until every process that has `file` open has closed it or died."""
    if sys.platform == "win32":
        raise SetupError("on Windows, use WSL or Docker, or give --redis-url")
    import fcntl

    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


class DataDirectory:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().absolute()
        self.redis = self.path / "redis"
        self.redis_files = self.redis / "appendonlydir"

    def exists(self) -> bool:
        return os.path.exists(self.path / "format")

    @contextmanager
    def owned(self, role: Role) -> Iterator[None]:
        """Makes the directory if need be and holds it, or raises `Taken`."""
        with self._explained():
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._check_format()
            owner = (self.path / "owner").open("a+", encoding="ascii", errors="replace")
        with owner:
            with self._explained():
                if not try_lock(owner):
                    owner.seek(0)
                    raise Taken(self.path, owner.read())
                owner.truncate(0)
                print(role, os.getpid(), file=owner, flush=True)
                self.redis.mkdir(mode=0o700, exist_ok=True)
                if not self.exists():
                    self._write_format()
            yield

    @contextmanager
    def socket_url(self) -> Iterator[str]:
        """The server's socket, by a shorter way if its path is too long to connect to."""
        if (
            len(os.fsencode(self.redis / SOCKET)) <= LONGEST_SOCKET_PATH
            and str(self.redis).isascii()
        ):
            yield _url(self.redis)
        elif os.path.isdir("/proc/self/fd"):
            with self._explained():
                descriptor = os.open(self.redis, os.O_RDONLY)
            try:
                yield _url(Path(f"/proc/self/fd/{descriptor}"))
            finally:
                os.close(descriptor)
        else:
            with tempfile.TemporaryDirectory(prefix="dobleseis-", dir="/tmp") as folder:
                link = Path(folder, "redis")
                link.symlink_to(self.redis)
                yield _url(link)

    def _check_format(self) -> None:
        if not self.exists():
            return
        found = (self.path / "format").read_bytes().strip()
        if not found.isdigit():
            raise SetupError(f"{self.path} is not a data directory: its `format` is no number")
        if int(found) > FORMAT:
            raise SetupError(
                f"the data directory {self.path} has format {int(found)}, from a later release;"
                f" this one reads up to {FORMAT}"
            )

    def _write_format(self) -> None:
        draft = self.path / "format.new"
        with draft.open("w") as file:
            print(FORMAT, file=file, flush=True)
            os.fsync(file.fileno())
        draft.replace(self.path / "format")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            why = "it is not a directory" if isinstance(error, FileExistsError) else error.strerror
            raise SetupError(f"cannot use the data directory {self.path}: {why}") from None


def _url(folder: Path) -> str:
    return f"unix://{quote(str(folder / SOCKET))}"
