"""A backup file: gzipped JSON lines. A header, a line a key, lines of SQL rows, and a count.

Each byte of a key or an item is the character of that number (Latin-1), so anything can be held.
A later line for a key replaces an earlier one, and type `none` removes it.
"""

import gzip
import math
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import IO, Literal, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError, model_validator

from dobleseis.infra.redis.format import STORE_FORMAT
from dobleseis.infra.sql.dump import Rows
from dobleseis.infra.sql.migrate import REVISIONS

FORMAT = 2
BYTES = "latin-1"

Kind: TypeAlias = Literal["none", "string", "list", "set", "hash", "zset", "stream"]


class BackupError(Exception):
    """One line for the operator. The store is as it was."""


class _Line(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


class Header(_Line):
    file: Literal["dobleseis backup"]
    format: int
    store_format: int = STORE_FORMAT
    made: str = ""
    database_revision: str | None = None
    """None if Redis holds everything, as it does until a database has taken any of its journal."""


class SavedKey(_Line):
    key: str
    type: Kind
    ttl_ms: int | None = None
    """What it had left, so that a match in play is still there when restored a week later."""
    items: list[str] = []
    """A string's value; a hash's fields and values; a zset's members and scores; and so on."""
    entries: list[list[str]] = []
    """A stream's: each an id, then fields and values."""

    @model_validator(mode="after")
    def _fits_its_type(self) -> Self:
        for text in (self.key, *self.items, *(part for entry in self.entries for part in entry)):
            text.encode(BYTES)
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
        return self


class End(_Line):
    lines: int


_BODY: TypeAdapter[SavedKey | Rows | End] = TypeAdapter(SavedKey | Rows | End)


class Writer:
    def __init__(self, packed: gzip.GzipFile) -> None:
        self._packed = packed
        self.lines = 0

    def write(self, line: _Line | Rows) -> None:
        text = line.model_dump_json(exclude_defaults=isinstance(line, SavedKey))
        self._packed.write(text.encode() + b"\n")
        self.lines += 1


@contextmanager
def writing(file: IO[bytes], store_format: int, revision: str | None) -> Iterator[Writer]:
    """A file that an error cuts short has no last line, so it is never taken for a whole one."""
    with gzip.GzipFile(filename="", mode="wb", fileobj=file, compresslevel=4) as packed:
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
    file.seek(0)
    with gzip.GzipFile(mode="rb", fileobj=file) as packed:
        return _check_header(packed)


def read(file: IO[bytes]) -> Iterator[SavedKey | Rows]:
    """From the file's start. Only an iteration that ends without an error proves it whole."""
    file.seek(0)
    with gzip.GzipFile(mode="rb", fileobj=file) as packed:
        _check_header(packed)
        number = 1
        try:
            for number, text in enumerate(packed, start=2):
                line = _BODY.validate_json(text)
                if not isinstance(line, End):
                    yield line
                elif line.lines == number - 1 and not packed.read(1):
                    return
                else:
                    raise BackupError("the backup is damaged: lines are missing or were added")
        except (ValidationError, gzip.BadGzipFile, zlib.error):
            raise BackupError(f"the backup is damaged near line {number}") from None
        except EOFError:
            pass
    raise BackupError("the backup is cut short")


def _check_header(packed: gzip.GzipFile) -> Header:
    try:
        header = Header.model_validate_json(packed.readline(4096))
    except (ValidationError, gzip.BadGzipFile, zlib.error, EOFError):
        raise BackupError("this is not a file that `dobleseis backup` wrote") from None
    unknown_tables = header.database_revision not in (None, *REVISIONS)
    if header.format > FORMAT or header.store_format > STORE_FORMAT or unknown_tables:
        raise BackupError("the backup is from a later release; upgrade to restore it")
    return header
