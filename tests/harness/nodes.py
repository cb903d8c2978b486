"""Nodes in the test's own event loop, and players who keep every frame that they are sent."""

from tempfile import TemporaryDirectory

from dobleseis.app.server import Server
from dobleseis.bench.people import PersonClient
from dobleseis.infra.redis.connect import connect
from dobleseis.settings import Settings

AT_FULL_SPEED = {
    "port": 0,
    "turn_ms": 600_000,
    "bot_delay_ms": 0,
    "hand_pause_ms": 0,
    "fill_after_ms": 0,
    "rate_limits": False,
    "push_origins": ["http://127.0.0.1:9"],
}
NEVER = 3_600_000


class RunningNode:
    def __init__(self, redis_url, **settings):
        self.store = connect(redis_url)
        self._folder = TemporaryDirectory(prefix="dobleseis-node-")
        places = {"redis_url": redis_url, "data_dir": self._folder.name}
        self.server = Server(Settings(**AT_FULL_SPEED | places | settings), self.store)
        self.stopped = False

    async def start(self):
        self.port = await self.server.start()
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    async def stop(self):
        if not self.stopped:
            self.stopped = True
            await self.server.stop()
            await self.store.close()
            self._folder.cleanup()


class Player(PersonClient):
    def __init__(self, url, name=None, token=None, **options):
        self.frames = []
        self._read = 0
        super().__init__(url, name, token, on_frame=self.frames.append, **options)

    async def expect(self, kind, **fields):
        """The first such frame after the one that `expect` last returned."""

        def found():
            for place in range(self._read, len(self.frames)):
                frame = self.frames[place]
                if frame["type"] == kind and fields.items() <= frame.items():
                    self._read = place + 1
                    return True
            return False

        await self.until(found)
        return self.frames[self._read - 1]

    def sent(self, kind):
        return [frame for frame in self.frames if frame["type"] == kind]

    def events(self, kind):
        updates = self.sent("update")
        return [event for update in updates for event in update["events"] if event["type"] == kind]

    async def my_turn(self):
        await self.until(lambda: self.table and self.table.legal)
        return self.table

    async def seated(self):
        await self.until(lambda: self.table and self.table.status == "playing")
        return self.table

    async def play_out(self):
        return await self.play(lambda table: table.legal[0])
