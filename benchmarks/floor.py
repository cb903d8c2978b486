"""The least that a Python server could do for a move: parse it, and send one frame to four sockets.

No rules, no store, no clock. It is aiohttp on uvloop, with compression off as on a node.
"""

import asyncio
import socket
from collections import defaultdict

import uvloop
from aiohttp import WSMsgType, web
from pydantic_core import to_json

from dobleseis.engine.protocol.requests import MakeMove

SEATS = 4

tables: defaultdict[str, list[web.WebSocketResponse]] = defaultdict(list)


async def play(request: web.Request) -> web.WebSocketResponse:
    player = web.WebSocketResponse(compress=False)
    await player.prepare(request)
    table = tables[request.match_info["table"]]
    table.append(player)
    async for message in player:
        if message.type is WSMsgType.TEXT:
            move = MakeMove.model_validate_json(message.data)
            frame = to_json(
                {
                    "type": "update",
                    "table": move.table,
                    "seq": move.ply + 1,
                    "ply": move.ply + 1,
                    "events": [{"type": "moved", "seat": move.ply % SEATS, "move": move.move}],
                    "turn": (move.ply + 1) % SEATS,
                    "legal": [],
                    "deadline": 1_800_000_000_000,
                }
            )
            for seat in table:
                await seat.send_frame(frame, WSMsgType.TEXT)
    return player


async def main() -> None:
    app = web.Application()
    app.router.add_get("/{table}", play)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    listener = socket.create_server(("127.0.0.1", 0))
    await web.SockSite(runner, listener, backlog=4096).start()
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    uvloop.run(main())
