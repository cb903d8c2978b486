"""The features of a node, and the web application that serves them."""

from importlib import import_module

from aiohttp import web

from dobleseis.app import any_origin, embeds, health, pages
from dobleseis.app.api import served
from dobleseis.app.guards import guard
from dobleseis.app.sockets import Sockets
from dobleseis.infra.http import NODE
from dobleseis.infra.node import Node

FEATURES = [
    "accounts",
    "history",
    "presence",
    "programs",
    "play",
    "faces",
    "matchmaking",
    "push",
    "friends",
    "tournaments",
    "clubs",
    "site",
    "analysis",
    "puzzles",
    "daily",
    "rivals",
    "groups",
    "pictures",
    "moderation",
    "export",
]
"""Packages with a `feature.install`. Each may ask for the services of those before it."""


def install_features(node: Node) -> None:
    for package in FEATURES:
        node.install(import_module(f"dobleseis.features.{package}.feature").install)


def application(node: Node) -> web.Application:
    app = web.Application(middlewares=[guard])
    app[NODE] = node
    public_reads = (route for route in node.routes if route.public and route.method == "GET")
    app[any_origin.OPEN_PATHS] = frozenset(route.path for route in public_reads)
    app.router.add_get("/ws", node.get(Sockets).serve)
    app.add_routes([*health.routes, *map(served, node.routes), *embeds.routes, *pages.routes])
    return app
