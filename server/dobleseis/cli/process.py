"""A node as a process: its event loop, its limits, its signals, and its order of stopping."""

import asyncio
import errno
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from dobleseis.app.server import Server
from dobleseis.cli.announce import announcement, url_of
from dobleseis.cli.collector import collect_garbage
from dobleseis.cli.storage import trouble_explained
from dobleseis.infra.redis.fitness import risks
from dobleseis.infra.redis.opening import opened
from dobleseis.infra.setup_error import SetupError
from dobleseis.settings import Settings

# The second is for macOS, which calls its hard limit infinite and then refuses large values.
OPEN_FILES = (1_048_576, 10_240)
THREADS_TURN_S = 0.0005
"""How long a thread keeps the event loop waiting after each system call. Python's own is 5 ms."""

T = TypeVar("T")

log = logging.getLogger(__name__)


def run_node(settings: Settings) -> None:
    with trouble_explained(), suppress(KeyboardInterrupt, asyncio.CancelledError):
        run_until_signalled(_serve(settings), signal.SIGINT, signal.SIGTERM)


def run_until_signalled(work: Coroutine[Any, Any, T], *signals: int) -> T:
    """The first signal cancels the work, which then stops in order; later ones change nothing."""

    async def run() -> T:
        task, loop = asyncio.create_task(work), asyncio.get_running_loop()
        for number in signals:
            # Windows has no such handlers; there the runner turns Ctrl-C into a cancellation.
            with suppress(NotImplementedError):
                loop.add_signal_handler(number, lambda: task.cancelling() or task.cancel())
        return await task

    allow_many_sockets()
    sys.setswitchinterval(THREADS_TURN_S)
    with asyncio.Runner(loop_factory=fastest_loop()) as runner:
        return runner.run(run())


def fastest_loop() -> Callable[[], asyncio.AbstractEventLoop]:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop
    return uvloop.new_event_loop


def allow_many_sockets() -> None:
    """Raises the limit on open files, usually 1,024, since each socket takes one."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in OPEN_FILES:
        limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            if soft != resource.RLIM_INFINITY and soft < limit:
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
            return


async def _serve(settings: Settings) -> None:
    async with opened(settings, "serve") as store:
        server = Server(settings, store)
        try:
            port = await server.start()
        except OSError as error:
            raise SetupError(_cannot_listen(settings, error)) from None
        try:
            for risk in await risks(store) if settings.redis_url else ():
                log.warning("%s", risk)
            log.info("serving", extra={"url": url_of(settings.host, port), "pid": os.getpid()})
            if settings.log_format == "text":
                print(announcement(settings.host, port), flush=True)
            _tell_systemd()
            await collect_garbage(server.sockets.count)
        finally:
            log.info("stopping")
            await server.stop()


def _tell_systemd() -> None:
    """A unit of `Type=notify` has started only once it says so: see sd_notify(3)."""
    if path := os.environ.get("NOTIFY_SOCKET"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
            manager.sendto(b"READY=1", "\0" + path[1:] if path.startswith("@") else path)


def _cannot_listen(settings: Settings, error: OSError) -> str:
    if error.errno == errno.EADDRINUSE:
        return f"port {settings.port} is in use on {settings.host}; choose another with --port"
    return f"cannot listen on {settings.host} port {settings.port}: {error.strerror or error}"
