"""The connection to Redis, its Lua scripts, and what its failures mean."""

import re
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Sequence
from functools import cache
from hashlib import sha1
from importlib.resources import files
from typing import Any, TypeAlias, TypeVar, cast

from redis import exceptions
from redis.asyncio import Redis

from dobleseis.errors import Refused
from dobleseis.infra.redis.connections import Pool
from dobleseis.infra.redis.dedicated import DedicatedConnection, OnPush

Argument: TypeAlias = str | bytes | int | float
T = TypeVar("T")

_INCLUDE = re.compile(r"^--#include ([\w/]+)$", re.MULTILINE)
_PASSING_FAULTS = ("OOM", "MISCONF", "READONLY", "NOREPLICAS", "MASTERDOWN", "BUSY", "LOADING")


class Unavailable(Refused):
    """Redis is away or takes no writes. A write that raises this may still have happened."""

    def __init__(self) -> None:
        super().__init__("unavailable", "the server cannot reach its store; try again shortly")

    @property
    def is_full(self) -> bool:
        """Whether Redis is there, and refused only because it is above its `maxmemory`."""
        cause = self.__cause__
        return isinstance(cause, exceptions.ResponseError) and cause.status_code == "OOM"


@cache
def script(name: str) -> tuple[str, str]:
    """The source and hash of a Lua script: `play/table_read` is features/play/lua/table_read.lua.

    A line `--#include play/lib/commit` stands for play/lua/lib/commit.lua, once in a script.
    """
    included: set[str] = set()

    def expanded(name: str) -> str:
        if name in included:
            return ""
        included.add(name)
        package, _, file = name.replace("/lib/", "/lib:").rpartition("/")
        root = "dobleseis" if package.startswith("infra") else "dobleseis.features"
        path = files(root).joinpath(f"{package}/lua/{file.replace(':', '/')}.lua")
        return _INCLUDE.sub(lambda line: expanded(line[1]), path.read_text("utf-8"))

    source = expanded(name)
    return source, sha1(source.encode(), usedforsecurity=False).hexdigest()


def is_outage(error: BaseException) -> bool:
    """Whether `error` says that Redis cannot serve now, rather than that we asked wrongly."""
    if isinstance(error, exceptions.ResponseError):
        # Not its text: redis-py strips some codes from that, and a pipeline adds a prefix.
        return error.status_code in _PASSING_FAULTS
    return isinstance(error, exceptions.ConnectionError | exceptions.TimeoutError | OSError)


class RedisStore:
    """Replies are bytes, in RESP2 shapes. Nothing is retried: a lost reply is `Unavailable`."""

    def __init__(self, redis: Redis) -> None:
        self.redis = redis
        self.outages = 0
        """How many calls have raised `Unavailable`."""
        self.halted = False
        """While set, every call raises `Unavailable`, but for those made `despite_halt`."""
        self._scripts = self.dedicated_connection()

    async def call(self, *command: Argument) -> Any:
        """One command; redis-py shapes the reply as it does for its method of that name."""
        return await self.guarded(self.redis.execute_command(*command))  # type: ignore[no-untyped-call]

    async def ask(self, *command: Argument) -> Any:
        """`call` at a third of the cost, for a read that most requests make. Its reply is raw."""
        return await self.guarded(self._scripts.call(command))

    async def call_all(self, commands: Iterable[Sequence[Argument]]) -> list[Any]:
        """Several commands in one round trip. Others' may come between them."""
        pipeline = self.redis.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        return await self.guarded(pipeline.execute())

    async def run(self, name: str, *arguments: Argument, despite_halt: bool = False) -> Any:
        """Runs a Lua script. Scripts name their own keys, so everything goes in ARGV.

        Every script starts with `#!lua`, which makes a full Redis refuse it whole. All callers
        share one connection, and none waits for another's round trip.
        """
        return await self.run_on(self._scripts, name, *arguments, despite_halt=despite_halt)

    def dedicated_connection(self, on_push: OnPush | None = None) -> DedicatedConnection:
        return DedicatedConnection(cast(Pool, self.redis.connection_pool), on_push)

    async def run_on(
        self, line: DedicatedConnection, name: str, *arguments: Argument, despite_halt: bool = False
    ) -> Any:
        """`run`, for a caller whose scripts must not queue behind those of a crowd."""
        source, digest = script(name)
        try:
            return await self.guarded(line.call(("EVALSHA", digest, 0, *arguments)), despite_halt)
        except exceptions.NoScriptError:
            return await self.guarded(line.call(("EVAL", source, 0, *arguments)), despite_halt)

    async def guarded(self, work: Awaitable[T], despite_halt: bool = False) -> T:
        """For pipelines and other direct uses of `redis`. `work` must not have begun."""
        try:
            if self.halted and not despite_halt:
                cast(Coroutine[Any, Any, T], work).close()
                raise exceptions.ConnectionError("this node has stopped using it")
            return await self._once_safe(work)
        except (exceptions.RedisError, OSError) as error:
            if is_outage(error):
                self.outages += 1
                raise Unavailable from error
            raise

    def _once_safe(self, work: Awaitable[T]) -> Awaitable[T]:
        """A store that waits for replicas holds the reply back."""
        return work

    def when_safe(self, act: Callable[[bytes], None], message: bytes) -> None:
        """For a published message: a store that waits for replicas holds it back."""
        act(message)

    async def close(self) -> None:
        await self.redis.aclose(close_connection_pool=True)
