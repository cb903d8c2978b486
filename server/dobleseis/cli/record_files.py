"""Runs a report over record files. A broken one costs a line on standard error, not the run."""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TextIO, TypeAlias

from dobleseis.cli.logs import one_line
from dobleseis.engine.rules.decoding import LARGEST_FILE
from dobleseis.engine.rules.errors import BadRecord
from dobleseis.engine.rules.reading import each_record
from dobleseis.engine.rules.record import Record


class Report(NamedTuple):
    lines: Sequence[str] = ()
    failure: str | None = None


Reporter: TypeAlias = Callable[[str, Record], Report]


def report_on(files: Sequence[str], reporter: Reporter, *, spaced: bool) -> int:
    """The command's exit status."""
    status, printed = 0, False
    for file in files:
        name = "standard input" if file == "-" else file
        for lines, failure in _reports(file, partial(reporter, name)):
            if lines:
                _write(sys.stdout, ["", *lines] if spaced and printed else lines)
                printed = True
            if failure:
                _write(sys.stderr, [f"{name}: {failure}"])
                status = 1
    return status


def _reports(file: str, report: Callable[[Record], Report]) -> Iterator[Report]:
    try:
        with open(0 if file == "-" else file, "rb", closefd=file != "-") as stream:
            data = stream.read(LARGEST_FILE + 1)
    except OSError as error:
        yield Report(failure=f"cannot be read: {error.strerror}")
        return
    for outcome in each_record(data, report):
        yield Report(failure=str(outcome)) if isinstance(outcome, BadRecord) else outcome


def _write(stream: TextIO, lines: Sequence[str]) -> None:
    text = "".join(f"{one_line(line)}\n" for line in lines)
    stream.write(text.encode(stream.encoding, "replace").decode(stream.encoding))
    stream.flush()
