"""Adds the download to a node."""

from typing import Any

from aiohttp import web

from dobleseis.features.accounts.routes import caller
from dobleseis.features.export.bodies import MyData
from dobleseis.infra.http import node_of, reply
from dobleseis.infra.limits import DOWNLOADS
from dobleseis.infra.node import Node

routes = web.RouteTableDef()


@routes.get("/api/me/data")
async def my_data(request: web.Request) -> web.Response:
    node, player = node_of(request), (await caller(request, even_if_banned=True)).person.player
    await node.rate_limiter.spend(DOWNLOADS, player)
    fields: dict[str, Any] = {}
    for part in node.on_export:
        fields |= await part(player)
    response = reply(MyData(**fields))
    response.headers["Content-Disposition"] = 'attachment; filename="dobleseis-my-data.json"'
    return response


def install(node: Node) -> None:
    node.routes += routes
