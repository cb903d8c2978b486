"""Adds the downloads to a node."""

import asyncio
from functools import partial
from typing import Any, get_type_hints

from dobleseis.encoding import adapter
from dobleseis.features.accounts.callers import DeviceEvenIfBanned
from dobleseis.features.export import records
from dobleseis.features.export.bodies import MyData
from dobleseis.infra.limits import DOWNLOADS
from dobleseis.infra.node import Node
from dobleseis.infra.pacing import charged
from dobleseis.infra.routes import Encoded, Routes

routes = Routes()
ITEMS_A_STEP = 200


@routes.get("/api/me/data", scope="owner", cost_ms=50)
async def my_data(device: DeviceEvenIfBanned, node: Node) -> Encoded[MyData]:
    """All that is kept about the caller, as a download."""
    player = device.person.player
    await node.rate_limiter.spend(DOWNLOADS, player)
    fields: dict[str, Any] = {}
    for part in node.on_export:
        fields |= await part(player)
    body = await asyncio.to_thread(charged(partial(_in_steps, MyData(**fields))))
    return Encoded(body, filename="my-data.json")


def _in_steps(data: MyData) -> bytes:
    """Encoding it in one call would hold up the event loop, even from a thread."""
    written = []
    for name, kind in get_type_hints(MyData).items():
        value, to_json = getattr(data, name), adapter(kind).serializer.to_json
        if isinstance(value, tuple):
            starts = range(0, len(value), ITEMS_A_STEP)
            text = b"[%b]" % b",".join(to_json(value[n : n + ITEMS_A_STEP])[1:-1] for n in starts)
        else:
            text = to_json(value)
        written.append(b'"%b":%b' % (name.encode(), text))
    return b"{%b}" % b",".join(written)


def install(node: Node) -> None:
    node.routes += [*routes, *records.routes]
