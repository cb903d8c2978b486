"""Tells when a file or folder that is in use has been deleted, or another put in its place."""

import os
from contextlib import suppress
from pathlib import Path


def identity_of(path: Path) -> tuple[int, int] | None:
    """Another file can have the same only once nothing holds this one open."""
    with suppress(FileNotFoundError, NotADirectoryError):
        found = path.stat()
        return found.st_dev, found.st_ino
    return None


class WatchedPath:
    """Not for SQLite's files: closing any descriptor of one drops the whole process's locks."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._identity = identity_of(path)
        self._held = os.open(path, os.O_RDONLY) if self._identity else None

    def was_replaced(self) -> bool:
        return self._held is not None and identity_of(self._path) != self._identity

    def close(self) -> None:
        if self._held is not None:
            os.close(self._held)
            self._held = None
