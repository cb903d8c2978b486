"""A node listening on its port."""

import logging

from aiohttp import web
from aiohttp.http import HttpProcessingError

from dobleseis.app import openapi
from dobleseis.app.keepalive import Keepalive
from dobleseis.app.proxy_mistakes import ProxyMistakes
from dobleseis.app.sockets import Sockets
from dobleseis.app.wiring import application, install_features
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.infra.node import Node
from dobleseis.infra.pacing import Pacing
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.tasks import Tasks
from dobleseis.settings import Settings

BACKLOG = 4096
"""A dead node's players all arrive at once."""
SHUTDOWN_S = 3.0
FORGET_IDLE_EVERY_S = 30
KEEPALIVE_S = 150.0
"""Longer than a proxy's idle time, so that it is never this end that closes under a request."""


class Server:
    def __init__(self, settings: Settings, store: RedisStore) -> None:
        self.node = Node(settings, store)
        install_features(self.node)
        self.node.add(ProxyMistakes())
        self.node.every(FORGET_IDLE_EVERY_S, self.node.add(Pacing()).forget_idle)
        self.node.add(Keepalive(self.node, self.node.get(ConnectedPlayers)))
        self.sockets = self.node.add(Sockets(self.node))
        self.node.routes += openapi.routes
        self.node.add(openapi.Description(self.node.routes))
        self._tasks = Tasks()
        logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
        # No access log: paths hold invitation codes and private tables' ids.
        self._runner = web.AppRunner(
            application(self.node),
            access_log=None,
            shutdown_timeout=SHUTDOWN_S,
            keepalive_timeout=KEEPALIVE_S,
        )

    async def start(self) -> int:
        """Returns the port."""
        settings = self.node.settings
        await self.node.start()
        self._tasks.spawn(self.sockets.keep_alive())
        try:
            await self._runner.setup()
            await web.TCPSite(self._runner, settings.host, settings.port, backlog=BACKLOG).start()
        except BaseException:
            await self.stop()
            raise
        return int(self._runner.addresses[0][1])

    async def stop(self) -> None:
        """Fails the readiness check, sends the players elsewhere, and ends the node's work."""
        await self._tasks.close()
        await self.sockets.drain()
        await self._runner.cleanup()
        await self.node.stop()


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp logs a traceback for each malformed request, so anyone could fill the disk."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
