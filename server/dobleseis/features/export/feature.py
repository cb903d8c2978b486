"""Adds the download to a node."""

from typing import Any

from dobleseis.encoding import encode
from dobleseis.features.accounts.callers import DeviceEvenIfBanned
from dobleseis.features.export.bodies import MyData
from dobleseis.infra.limits import DOWNLOADS
from dobleseis.infra.node import Node
from dobleseis.infra.routes import Encoded, Routes

routes = Routes()


@routes.get("/api/me/data", scope="owner", cost_ms=50)
async def my_data(device: DeviceEvenIfBanned, node: Node) -> Encoded[MyData]:
    """All that is kept about the caller, as a download."""
    player = device.person.player
    await node.rate_limiter.spend(DOWNLOADS, player)
    fields: dict[str, Any] = {}
    for part in node.on_export:
        fields |= await part(player)
    return Encoded(encode(MyData(**fields)), filename="my-data.json")


def install(node: Node) -> None:
    node.routes += routes
