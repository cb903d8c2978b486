"""The network between a browser and a node: a TCP relay on loopback that can fail."""

import asyncio
from contextlib import suppress


class Wire:
    def __init__(self, node):
        self._port = node.port
        self._writers = set()
        self._down = False
        self.deaf = False
        """While set, the node still hears the browser, but its answers are lost."""

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()

    def cut(self):
        self._down = True
        for writer in self._writers:
            writer.transport.abort()

    def mend(self):
        self._down = self.deaf = False

    async def _accept(self, from_browser, to_browser):
        from_node, to_node = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers |= {to_browser, to_node}
        if self._down:
            self.cut()
        await asyncio.gather(
            self._carry(from_browser, to_node, lambda: False),
            self._carry(from_node, to_browser, lambda: self.deaf),
        )
        self._writers -= {to_browser, to_node}

    async def _carry(self, reader, writer, lost):
        with suppress(OSError):
            while data := await reader.read(1 << 16):
                if not lost():
                    writer.write(data)
        writer.close()
