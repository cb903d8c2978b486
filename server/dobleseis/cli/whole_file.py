"""Writes a file that appears whole or not at all, and that only its owner can read."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

ABANDONED_AFTER_S = 3600


@contextmanager
def written_whole(file: Path) -> Iterator[IO[bytes]]:
    """On Linux the draft has no name until it is complete, so a killed command leaves nothing."""
    _remove_abandoned_drafts(file.parent)
    draft = file.with_name(f".dobleseis-{secrets.token_hex(8)}.part")
    nameless = _nameless_file(file.parent)
    try:
        with nameless or open(draft, "xb", opener=_for_owner) as output:
            yield output
            output.flush()
            os.fsync(output.fileno())
            if nameless:
                _give_name(output.fileno(), draft)
        os.replace(draft, file)
    finally:
        draft.unlink(missing_ok=True)


def _for_owner(path: str | Path, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _nameless_file(folder: Path) -> IO[bytes] | None:
    if hasattr(os, "O_TMPFILE") and os.path.isdir("/proc/self/fd"):
        with suppress(OSError):  # Not every file system has them.
            return open(_for_owner(folder, os.O_TMPFILE | os.O_WRONLY), "wb")
    return None


def _give_name(descriptor: int, name: Path) -> None:
    # Only when it is given a folder's descriptor does `link` follow the one in /proc.
    descriptors = os.open("/proc/self/fd", os.O_RDONLY)
    try:
        os.link(str(descriptor), name, src_dir_fd=descriptors)
    finally:
        os.close(descriptors)


def _remove_abandoned_drafts(folder: Path) -> None:
    for draft in folder.glob(".dobleseis-*.part"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > ABANDONED_AFTER_S:
                draft.unlink()
