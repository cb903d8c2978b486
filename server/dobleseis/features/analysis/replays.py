"""Referees uploaded records without holding up the tables on this node."""

import asyncio

from dobleseis.encoding import encode
from dobleseis.engine.rules.errors import BadRecord
from dobleseis.engine.rules.reading import read_record
from dobleseis.errors import Error, Refused
from dobleseis.features.analysis.bodies import refusal_of, replay_of
from dobleseis.infra.routes import Upload
from dobleseis.infra.workers import WorkerLost, WorkerPool

LARGEST_IN_PROCESS = 32 * 2**10
"""Bytes. An ordinary match is a third of this, and costs less than starting a process."""
MOST_WAITING = 4
MOST_AN_ADDRESS = 2
"""So that one slow sender cannot hold every place."""
TIMEOUT_S = 120


class Replays:
    def __init__(self) -> None:
        self._pool = WorkerPool(niceness=10, idle_s=0)
        self._long: list[str | None] = []
        """The sender of each long record that is being received or refereed."""

    async def json_of(self, read: Upload, address: str | None) -> bytes:
        """The `Replay` of a record file, encoded; refuses a broken one as `bad_record`.

        `address` is None where addresses have no limits.
        """
        admitted = False

        def admit(size: int) -> None:
            nonlocal admitted
            if size > LARGEST_IN_PROCESS and not admitted:
                self._check_room(address)
                self._long.append(address)
                admitted = True

        try:
            data = await read(admit)
            admit(len(data))
            replay = await self._in_a_worker(data) if admitted else _replay_or_error(data)
        finally:
            if admitted:
                self._long.remove(address)
        if isinstance(replay, Error):
            raise Refused(replay.code, replay.message, **replay.details)
        return replay

    async def close(self) -> None:
        await self._pool.close()

    def _check_room(self, address: str | None) -> None:
        has_its_share = address is not None and self._long.count(address) >= MOST_AN_ADDRESS
        if has_its_share or len(self._long) >= MOST_WAITING:
            raise Refused("unavailable", "other long records are being read; try again soon")

    async def _in_a_worker(self, data: bytes) -> bytes | Error:
        """A thread would not do: it would hold the interpreter's lock against the event loop."""
        try:
            async with asyncio.timeout(TIMEOUT_S):
                return await self._pool.run(_replay_or_error, data, timeout_s=TIMEOUT_S)
        except TimeoutError:
            raise Refused("unavailable", "the record took too long to referee") from None
        except WorkerLost:
            raise Refused("unavailable", "the record could not be refereed; try again") from None


def _replay_or_error(data: bytes) -> bytes | Error:
    try:
        return encode(replay_of(read_record(data)))
    except BadRecord as fault:
        return refusal_of(fault).error()
