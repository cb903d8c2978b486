"""The servers that a node is compared with: how each is started, and how players talk to it."""

import json
import re
import secrets
import sys
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from aiohttp import request
from pydantic_core import to_json

from dobleseis.bench.foursome import SEATS, Foursome
from dobleseis.bench.load import until
from dobleseis.bench.processes import Process, listening
from dobleseis.bench.wire import BINARY, HOST

HERE = Path(__file__).parent
PEERS = HERE / "peers"

_MOVE = rb"(\d-\d(?: [LR])?|pass)"


async def _post(port: int, path: str, **body: object) -> Any:
    url = f"http://{HOST}:{port}{path}"
    async with request("POST", url, json=body, raise_for_status=True) as response:
        return await response.json()


class AtTheFloor(Foursome):
    def __init__(self, ports: Sequence[int]) -> None:
        super().__init__(ports)
        self._table = secrets.token_hex(8)
        self._ply = 0

    async def sit(self) -> None:
        for wire, port in zip(self.wires, self.ports, strict=True):
            await wire.open(port, f"/{self._table}")
        self._offer_next()

    def receive(self, seat: int, frame: bytes) -> None:
        self.heard()
        if seat == self._ply % SEATS and b'"ply":%d,' % self._ply in frame:
            self._offer_next()

    def _offer_next(self) -> None:
        move = {"type": "move", "table": self._table, "ply": self._ply, "move": "6-2 L"}
        self._ply += 1
        self.offer((self._ply - 1) % SEATS, to_json(move))


class AtColyseusState(Foursome):
    opcode = BINARY
    room = "state"
    legal = re.compile(_MOVE)
    """The only string in a patch is the list of legal moves, so nothing needs decoding."""
    JOIN, ERROR, DATA, STATE, PATCH = 10, 11, 13, 14, 15

    def __init__(self, ports: Sequence[int]) -> None:
        super().__init__(ports)
        self._joined: set[int] = set()

    async def sit(self) -> None:
        path = f"/matchmake/create/{self.room}"
        for seat, port in enumerate(self.ports):
            place = await _post(port, path)
            path = f"/matchmake/joinById/{place['roomId']}"
            address = f"/{place['processId']}/{place['roomId']}?sessionId={place['sessionId']}"
            await self.wires[seat].open(port, address)
            await until(partial(self._joined.__contains__, seat), "a seat in a Colyseus room")

    def receive(self, seat: int, frame: bytes) -> None:
        if frame[0] == self.JOIN:
            self.wires[seat].send(bytes([self.JOIN]), BINARY)
            return
        if frame[0] == self.ERROR:
            self.fail(f"Colyseus refused a message: {frame!r}")
        elif seat in self._joined:
            self.heard()
        self._joined.add(seat)
        if found := self.legal.search(frame):
            # Two MessagePack strings: the message's type and the move.
            self.offer(seat, b"%c\xa4move%c%s" % (self.DATA, 0xA0 + len(found[1]), found[1]))


class AtColyseusMessages(AtColyseusState):
    room = "messages"
    legal = re.compile(rb"legal(?:\xd9.|[\xa1-\xbf])" + _MOVE, re.DOTALL)


class AtBoardgame(Foursome):
    """Speaks Socket.IO 4 straight over a WebSocket, as a signed-in player of the lobby."""

    LEGAL = re.compile(rb'"legal":\["' + _MOVE + rb'.*?"_stateID":(\d+)')

    def __init__(self, ports: Sequence[int]) -> None:
        super().__init__(ports)
        self._match = ""
        self._credentials: list[str] = []
        self._synced: set[int] = set()

    async def sit(self) -> None:
        created = await _post(self.ports[0], "/games/dominoes/create", numPlayers=SEATS)
        self._match = created["matchID"]
        for seat, port in enumerate(self.ports):
            path = f"/games/dominoes/{self._match}/join"
            joined = await _post(port, path, playerID=str(seat), playerName=f"Player {seat}")
            self._credentials.append(joined["playerCredentials"])
            await self.wires[seat].open(port, "/socket.io/?EIO=4&transport=websocket")
        await until(lambda: len(self._synced) == SEATS, "a boardgame.io match")

    def receive(self, seat: int, frame: bytes) -> None:
        wire = self.wires[seat]
        if frame.startswith(b'42/dominoes,["update"'):
            self.heard()
            self._offer_legal(seat, frame)
        elif frame.startswith(b'42/dominoes,["sync"'):
            self._synced.add(seat)
            self._offer_legal(seat, frame.partition(b'"initialState"')[0])
        elif frame.startswith(b"40"):
            wire.send(self._event("sync", self._match, str(seat), self._credentials[seat], SEATS))
        elif frame.startswith(b"0"):
            wire.send(b"40/dominoes,")
        elif frame == b"2":
            wire.send(b"3")

    def _offer_legal(self, seat: int, frame: bytes) -> None:
        if found := self.LEGAL.search(frame):
            payload = {
                "type": "play",
                "args": [found[1].decode()],
                "playerID": str(seat),
                "credentials": self._credentials[seat],
            }
            action = {"type": "MAKE_MOVE", "payload": payload}
            self.offer(seat, self._event("update", action, int(found[2]), self._match, str(seat)))

    def _event(self, *parts: object) -> bytes:
        return b"42/dominoes," + json.dumps(parts).encode()


class Rival(NamedTuple):
    command: list[str]
    foursome: type[Foursome]

    def started(self) -> AbstractAsyncContextManager[Process]:
        return listening(self.command, {"NODE_ENV": "production"})


RIVALS = {
    "floor": Rival([sys.executable, str(HERE / "floor.py")], AtTheFloor),
    "Colyseus, state": Rival(["node", str(PEERS / "colyseus.js")], AtColyseusState),
    "Colyseus, messages": Rival(["node", str(PEERS / "colyseus.js")], AtColyseusMessages),
    "boardgame.io": Rival(["node", str(PEERS / "boardgame.js")], AtBoardgame),
}
