"""Referees uploaded records without holding up the tables on this node."""

import asyncio
import sys
from asyncio.subprocess import PIPE

from pydantic import TypeAdapter

from dobleseis.protocol.errors import Error, Refused
from dobleseis.protocol.replays import refusal_of
from dobleseis.rules.errors import BadRecord
from dobleseis.services import replay_worker

LARGEST_IN_PROCESS = 32 * 2**10
"""Bytes. An ordinary match is a third of this, and costs less than starting a process."""
MOST_WAITING = 4
TIMEOUT_S = 120


class Replays:
    def __init__(self) -> None:
        self._one_at_a_time = asyncio.Lock()
        self._waiting = 0

    async def json_of(self, data: bytes) -> bytes:
        """The `Replay` of a record file, encoded; refuses a broken one as `bad_record`."""
        if len(data) <= LARGEST_IN_PROCESS:
            try:
                return replay_worker.replay_json(data)
            except BadRecord as fault:
                raise refusal_of(fault) from None
        if self._waiting >= MOST_WAITING:
            raise Refused("unavailable", "other long records are being read; try again soon")
        self._waiting += 1
        try:
            async with asyncio.timeout(TIMEOUT_S), self._one_at_a_time:
                return await _in_another_process(data)
        except TimeoutError:
            raise Refused("unavailable", "the record took too long to referee") from None
        finally:
            self._waiting -= 1


async def _in_another_process(data: bytes) -> bytes:
    """A thread would not do: it would hold the interpreter's lock against the event loop."""
    # -P keeps the working directory out of the module path.
    command = (sys.executable, "-P", "-m", replay_worker.__name__)
    worker = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
    try:
        output, _ = await worker.communicate(data)
    finally:
        if worker.returncode is None:
            worker.kill()
            await worker.wait()
    if worker.returncode == replay_worker.REFUSED:
        error = TypeAdapter(Error).validate_json(output)
        raise Refused(error.code, error.message, **error.details)
    if worker.returncode:
        raise Refused("unavailable", "the record could not be refereed; try again")
    return output
