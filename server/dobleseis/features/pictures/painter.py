"""Draws each card once for all nodes.

picture:{slot}   a card's digest and then its PNG. Cards share the slots, which bounds the memory
"""

import asyncio
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec

from msgspec import json

from dobleseis.errors import Refused
from dobleseis.features.pictures.cards import Card
from dobleseis.features.pictures.drawing import draw
from dobleseis.infra.limits import NEW_PICTURES, PICTURE_KEPT_MS, PICTURES_KEPT
from dobleseis.infra.node import Node
from dobleseis.infra.redis.store import Unavailable
from dobleseis.infra.workers import WorkerLost, WorkerPool

CAN_DRAW = find_spec("typst") is not None
"""It has no wheel for some platforms."""
NICENESS = 5
LONGEST_WAIT_S = 10
LONGEST_DRAWING_S = 20


class Painter:
    def __init__(self, node: Node) -> None:
        self._node = node
        # Somebody is waiting, so it must not queue behind the lowest-priority worker's reviews.
        self._worker = WorkerPool(niceness=NICENESS)
        self._coming: dict[bytes, asyncio.Task[bytes]] = {}
        self.drawn = 0

    async def picture(self, card: Card, address: str) -> bytes:
        """`address` is charged if it has to be drawn."""
        text = json.encode(card)
        digest = sha256(text).digest()
        if digest not in self._coming:
            self._coming[digest] = asyncio.create_task(self._kept_or_drawn(digest, text, address))
            self._coming[digest].add_done_callback(lambda _: self._coming.pop(digest))
        # Shielded, since others may be waiting for it when this request is given up.
        return await asyncio.shield(self._coming[digest])

    async def close(self) -> None:
        await self._worker.close()
        await asyncio.gather(*self._coming.values(), return_exceptions=True)

    async def _kept_or_drawn(self, digest: bytes, text: bytes, address: str) -> bytes:
        store, key = self._node.store, f"picture:{int.from_bytes(digest) % PICTURES_KEPT}"
        kept: bytes | None = await store.call("GET", key)
        if kept and kept.startswith(digest):
            return kept.removeprefix(digest)
        if not CAN_DRAW:
            raise Refused("unavailable", "this server lacks typst, which draws the pictures")
        await self._node.rate_limiter.spend(NEW_PICTURES, address)
        try:
            picture = await self._worker.run(
                draw, text.decode(), timeout_s=LONGEST_DRAWING_S, wait_s=LONGEST_WAIT_S
            )
        except (WorkerLost, TimeoutError):
            raise Refused("unavailable", "the picture could not be drawn") from None
        self.drawn += 1
        with suppress(Unavailable):
            await store.call("SET", key, digest + picture, "PX", PICTURE_KEPT_MS)
        return picture
