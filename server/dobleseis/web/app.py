"""Every route of a node."""

from aiohttp import web

from dobleseis.services.node import Node
from dobleseis.web import (
    accounts_api,
    health,
    pages,
    profiles_api,
    replay_api,
    review_api,
    tables_api,
)
from dobleseis.web.context import NODE
from dobleseis.web.guards import guard
from dobleseis.web.sockets import Sockets


def application(node: Node, sockets: Sockets) -> web.Application:
    app = web.Application(middlewares=[guard])
    app[NODE] = node
    app[health.SOCKETS] = sockets
    app.router.add_get("/ws", sockets.serve)
    app.add_routes(health.routes)
    app.add_routes(tables_api.routes)
    app.add_routes(accounts_api.routes)
    app.add_routes(profiles_api.routes)
    app.add_routes(replay_api.routes)
    app.add_routes(review_api.routes)
    app.add_routes(pages.routes)
    return app
