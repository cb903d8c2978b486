"""A backup file: gzipped JSON lines. A header, a line a key, lines of SQL rows, and a count.

Each byte of a key or an item is the character of that number (Latin-1), so anything can be held.
A later line for a key replaces an earlier one, and type `none` removes it.
"""

import gzip
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import chain, takewhile
from typing import IO, Any, Literal, TypeAlias, TypeVar

from isal import igzip, isal_zlib
from msgspec import MsgspecError, Struct, json

from dobleseis.infra.redis.format import STORE_FORMAT
from dobleseis.infra.sql.dump import Rows
from dobleseis.infra.sql.migrate import REVISIONS

FORMAT = 2
BYTES = "latin-1"

Kind: TypeAlias = Literal["none", "string", "list", "set", "hash", "zset", "stream"]
L = TypeVar("L", "SavedKey", Rows)

_Gzip: type[gzip.GzipFile] = igzip.IGzipFile
_ZLIB_ERROR: Any = isal_zlib.error
_UNREADABLE = (MsgspecError, UnicodeError, gzip.BadGzipFile, _ZLIB_ERROR)


class BackupError(Exception):
    """One line for the operator. The store is as it was."""


class Header(Struct, frozen=True):
    file: Literal["dobleseis backup"]
    format: int
    store_format: int = STORE_FORMAT
    made: str = ""
    database_revision: str | None = None
    """None if Redis holds everything, as it does until a database has taken any of its journal."""


class SavedKey(Struct, frozen=True, omit_defaults=True):
    key: str
    type: Kind
    ttl_ms: int | None = None
    """What it had left, so that a match in play is still there when restored a week later."""
    items: list[str] = []
    """A string's value; a hash's fields and values; a zset's members and scores; and so on."""
    entries: list[list[str]] = []
    """A stream's: each an id, then fields and values."""

    def check(self) -> None:
        """Raises `ValueError` if it could not have come from Redis."""
        "".join(chain([self.key], self.items, *self.entries)).encode(BYTES)
        count = len(self.items)
        match self.type:
            case "none":
                fits = count == 0
            case "string":
                fits = count == 1
            case "list" | "set":
                fits = count > 0
            case "hash":
                fits = count > 0 and count % 2 == 0
            case "zset":
                scores = map(float, self.items[1::2])
                fits = count > 0 and count % 2 == 0 and not any(map(math.isnan, scores))
            case "stream":
                fits = all(
                    len(entry) > 1 and len(entry) % 2 and re.fullmatch(r"\d+-\d+", entry[0])
                    for entry in self.entries
                )
        if not fits or (self.ttl_ms is not None and not 0 < self.ttl_ms < 2**53):
            raise ValueError("its items or its time do not fit its type")


class End(Struct, frozen=True):
    lines: int


class Writer:
    def __init__(self, packed: gzip.GzipFile) -> None:
        self._packed = packed
        self.lines = 0

    def write(self, *lines: Header | SavedKey | Rows | End) -> None:
        self._packed.write(json.Encoder().encode_lines(lines))
        self.lines += len(lines)


@contextmanager
def writing(file: IO[bytes], store_format: int, revision: str | None) -> Iterator[Writer]:
    """A file that an error cuts short has no last line, so it is never taken for a whole one."""
    with _Gzip(filename="", mode="wb", fileobj=file, compresslevel=1) as packed:
        writer = Writer(packed)
        made = datetime.now(UTC).isoformat(timespec="seconds")
        writer.write(
            Header(
                file="dobleseis backup",
                format=FORMAT,
                store_format=store_format,
                made=made,
                database_revision=revision,
            )
        )
        yield writer
        writer.write(End(lines=writer.lines))


def header_of(file: IO[bytes]) -> Header:
    with _opened(file) as packed:
        return _check_header(packed)


def read(file: IO[bytes]) -> Iterator[SavedKey]:
    """From the file's start. Only an iteration that ends without an error proves it whole."""
    return (_parsed(SavedKey, *line) for line in _lines(file) if not _has_rows(line))


def read_known_keys(file: IO[bytes]) -> Iterator[SavedKey]:
    """`read` for a file that has proved whole. It stops where the rows begin."""
    lines = takewhile(lambda line: not _has_rows(line), _lines(file))
    return (_parsed(SavedKey, *line) for line in lines)


def read_rows(file: IO[bytes]) -> Iterator[Rows]:
    return (_parsed(Rows, *line) for line in _lines(file) if _has_rows(line))


def _has_rows(line: tuple[int, bytes]) -> bool:
    """Each kind of line begins with its own field, so one that is not wanted is never parsed."""
    return line[1].startswith(b'{"table"')


def _parsed(kind: type[L], number: int, text: bytes) -> L:
    try:
        line = json.decode(text, type=kind)
        if isinstance(line, SavedKey):
            line.check()
    except (ValueError, MsgspecError):
        raise _damaged(number) from None
    return line


def _lines(file: IO[bytes]) -> Iterator[tuple[int, bytes]]:
    """Those between the header and the count, each with its number."""
    with _opened(file) as packed:
        _check_header(packed)
        number = 1
        try:
            for number, text in enumerate(packed, start=2):
                if not text.startswith(b'{"lines"'):
                    yield number, text
                elif json.decode(text, type=End).lines == number - 1 and not packed.read(1):
                    return
                else:
                    raise BackupError("the backup is damaged: lines are missing or were added")
        except _UNREADABLE:
            raise _damaged(number) from None
        except EOFError:
            pass
    raise BackupError("the backup is cut short")


def _damaged(number: int) -> BackupError:
    return BackupError(f"the backup is damaged near line {number}")


def _opened(file: IO[bytes]) -> gzip.GzipFile:
    file.seek(0)
    return _Gzip(mode="rb", fileobj=file)


def _check_header(packed: gzip.GzipFile) -> Header:
    try:
        header = json.decode(packed.readline(4096), type=Header)
    except (*_UNREADABLE, EOFError):
        raise BackupError("this is not a file that `dobleseis backup` wrote") from None
    unknown_tables = header.database_revision not in (None, *REVISIONS)
    if header.format > FORMAT or header.store_format > STORE_FORMAT or unknown_tables:
        raise BackupError("the backup is from a later release; upgrade to restore it")
    return header
