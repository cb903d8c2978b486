"""Four people at a private Dobleseis table, who play one partida after another."""

import asyncio
import secrets
from collections.abc import Sequence
from typing import Any

from pydantic_core import from_json, to_json

from dobleseis.bench.failure import BenchFailure
from dobleseis.bench.foursome import SEATS, Foursome
from dobleseis.bench.wire import Wire
from dobleseis.client.handover import BETWEEN_MARKS_S

_CONTRIBUTION = 1
_HARMLESS = (_CONTRIBUTION, "stale")
"""A deal does not wait long for contributions. Any other refusal fails the run."""


class Players(Foursome):
    """Each lays the first legal tile, adds to every shuffle, and asks for every rematch."""

    def __init__(self, ports: Sequence[int], hinted: bool = False) -> None:
        """If `hinted`, each moves to a socket that names the table, for a proxy to balance by."""
        super().__init__(ports)
        self._hinted = hinted
        self.table = ""
        self._replies: dict[tuple[int, str], asyncio.Future[dict[str, Any]]] = {}

    async def sit(self) -> None:
        tokens = [(await self.greet(seat))["token"] for seat in range(SEATS)]
        rules = {"mode": "dominicano"}
        created = await self._request(0, "snapshot", type="table.create", rules=rules)
        self.table = created["table"]
        for seat in range(1, SEATS):
            await self._request(seat, "snapshot", type="table.join", invite=created["invite"])
        for seat in range(SEATS):
            if self._hinted:
                await self.change_socket(seat, tokens[seat])
            self._send(seat, type="keepalive")
        self._send(0, type="table.start", table=self.table)

    async def change_socket(self, seat: int, token: str) -> None:
        """As the clients do, but only while the table is at rest."""
        early: asyncio.Queue[bytes] = asyncio.Queue()

        def receive(frame: bytes) -> None:
            if self.wires[seat] is new:
                self.receive(seat, frame)
            else:
                early.put_nowait(frame)

        async def next_of(kind: str) -> dict[str, Any]:
            while (fields := from_json(await early.get()))["type"] != kind:
                if fields["type"] == "error":
                    raise BenchFailure(f"the node refused a second socket: {fields['message']}")
            return dict(fields)

        new = Wire(receive, self.fail)
        await new.open(self.ports[seat], f"/ws?table={self.table}")
        new.send(to_json({"type": "hello", "token": token}))
        new.send(to_json({"type": "ping"}))
        await next_of("pong")
        while True:
            state = (await self._request(seat, "marked", type="socket.mark", label=""))["state"]
            if (await next_of("marked"))["state"] == state is not None:
                break
            await asyncio.sleep(BETWEEN_MARKS_S)
        self.wires[seat].close()
        self.wires[seat] = new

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
        elif kind == "error" and (fields["id"], fields["code"]) != _HARMLESS:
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
