"""Four people at a private Dobleseis table, who play one partida after another."""

import asyncio
import secrets
from collections.abc import Sequence
from typing import Any

from pydantic_core import from_json, to_json

from dobleseis.bench.failure import BenchFailure
from dobleseis.bench.foursome import SEATS, Foursome

_CONTRIBUTION = 1
_DEALT_ALREADY = (_CONTRIBUTION, "stale")
"""A deal does not wait long for contributions. Any other refusal fails the run."""


class Players(Foursome):
    """Each lays the first legal tile, adds to every shuffle, and asks for every rematch."""

    def __init__(self, ports: Sequence[int]) -> None:
        super().__init__(ports)
        self.table = ""
        self._replies: dict[tuple[int, str], asyncio.Future[dict[str, Any]]] = {}

    async def sit(self) -> None:
        for seat in range(SEATS):
            await self.greet(seat)
        rules = {"mode": "dominicano"}
        created = await self._request(0, "snapshot", type="table.create", rules=rules)
        self.table = created["table"]
        for seat in range(1, SEATS):
            await self._request(seat, "snapshot", type="table.join", invite=created["invite"])
        self._send(0, type="table.start", table=self.table)

    async def greet(self, seat: int) -> dict[str, Any]:
        await self.wires[seat].open(self.ports[seat], "/ws")
        return await self._request(seat, "welcome", type="hello")

    def receive(self, seat: int, frame: bytes) -> None:
        fields = from_json(frame)
        kind = fields["type"]
        if kind == "update":
            for event in fields["events"]:
                if event["type"] == "moved":
                    self.heard()
                else:
                    self._answer(seat, event)
            if legal := fields["legal"]:
                move = {"type": "move", "table": self.table, "ply": fields["ply"], "move": legal[0]}
                self.offer(seat, to_json(move))
        elif kind == "error" and (fields["id"], fields["code"]) != _DEALT_ALREADY:
            self.fail(f"the node refused a message: {fields['code']}: {fields['message']}")
        elif reply := self._replies.pop((seat, kind), None):
            reply.set_result(fields)

    def fail(self, reason: str) -> None:
        super().fail(reason)
        while self._replies:
            if not (reply := self._replies.popitem()[1]).done():
                reply.set_exception(BenchFailure(reason))

    def expect(self, seat: int, kind: str) -> asyncio.Future[dict[str, Any]]:
        reply = self._replies[seat, kind] = asyncio.get_running_loop().create_future()
        return reply

    def _answer(self, seat: int, event: dict[str, Any]) -> None:
        if event["type"] == "shuffling":
            self._send(
                seat,
                type="table.contribute",
                table=self.table,
                commitment=event["commitment"],
                entropy=secrets.token_hex(16),
                ready=True,
                id=_CONTRIBUTION,
            )
        elif event["type"] == "match_ended":
            self._send(seat, type="table.rematch", table=self.table)

    async def _request(self, seat: int, answer: str, **message: object) -> dict[str, Any]:
        self._send(seat, **message)
        return await self.expect(seat, answer)

    def _send(self, seat: int, **message: object) -> None:
        self.wires[seat].send(to_json(message))
