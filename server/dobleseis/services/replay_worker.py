"""Referees a record file. Run as a module, it answers one from standard input and exits."""

import os
import sys

from dobleseis.protocol.frames import encode
from dobleseis.protocol.replays import refusal_of, replay_of
from dobleseis.rules.errors import BadRecord
from dobleseis.rules.reading import read_record

REFUSED = 3
"""The exit status when the output is an `Error` and not a `Replay`."""


def replay_json(data: bytes) -> bytes:
    return encode(replay_of(read_record(data)))


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    try:
        sys.stdout.buffer.write(replay_json(sys.stdin.buffer.read()))
    except BadRecord as fault:
        sys.stdout.buffer.write(encode(refusal_of(fault).error()))
        sys.exit(REFUSED)


if __name__ == "__main__":
    main()
