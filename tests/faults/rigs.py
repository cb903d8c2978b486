"""Three ways to run Dobleseis, as real processes, each with the faults that can befall it."""

import asyncio
import os
import signal
from contextlib import AsyncExitStack, ExitStack, suppress

import redis

from dobleseis.infra.redis.store import script
from dobleseis.infra.sql.database import DatabaseUnavailable
from dobleseis.infra.sql.urls import database_for
from dobleseis.settings import Settings
from tests.harness.postgres import PostgresServer
from tests.harness.redis_server import RedisServer
from tests.harness.relay import Relay
from tests.harness.sentinels import DURABLE, SentinelGroup
from tests.harness.serve_process import ServeProcess
from tests.harness.waiting import until

COMMIT = script("play/table_commit")[1].encode()


def _entered(stack, transaction):
    with suppress(DatabaseUnavailable):
        return stack.enter_context(transaction)


class Rig:
    """A fault returns once it has been undone. `hold_s` is how long it lasts."""

    FAULTS = ("kill_node", "freeze_node", "stop_node")

    def __init__(self, folder, nodes=2, **settings):
        self.folder = folder
        self.count = nodes
        self.settings = settings
        self.nodes = []
        self.crowd = None
        self._stack = AsyncExitStack()

    async def __aenter__(self):
        async with self._stack:
            settings = await self._start_store() | self._start_database() | self.settings
            self.database_url = settings["database_url"]
            for number in range(self.count):
                self.nodes.append(ServeProcess(self.folder / f"node{number}.log", **settings))
                self._stack.callback(self.nodes[-1].kill)
            await asyncio.gather(*(node.start() for node in self.nodes))
            self._stack = self._stack.pop_all()
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    async def kill_node(self, node, hold_s):
        await self._warn(node, "kill_node")
        await node.stop(signal.SIGKILL)
        await asyncio.sleep(hold_s)
        await node.start()

    async def stop_node(self, node, hold_s):
        await self._warn(node, "stop_node")
        assert await node.stop(signal.SIGTERM) == 0, node.output[-2000:]
        await node.start()

    async def freeze_node(self, node, hold_s):
        node.send(signal.SIGSTOP)
        await asyncio.sleep(hold_s)
        node.send(signal.SIGCONT)

    async def lock_database(self, node, hold_s):
        database = database_for(Settings(database_url=self.database_url))
        with ExitStack() as stack:
            stack.callback(database.close)
            await until(lambda: _entered(stack, database.transaction(write=True, idle_s=0)))
            await asyncio.sleep(hold_s)

    def _start_database(self):
        return {"database_url": f"sqlite:///{self.folder}/history.sqlite"}

    async def _warn(self, node, fault):
        if self.crowd and len(self.nodes) > 1:
            await self.crowd.about_to_lose(node, fault)


class OneRedis(Rig):
    FAULTS = (
        *Rig.FAULTS,
        "kill_redis",
        "freeze_redis",
        "lose_commit_reply",
        "lose_any_reply",
        "cut_pubsub",
        "silence_pubsub",
        "flush_scripts",
        "fill_memory",
        "turn_on_eviction",
    )

    async def _start_store(self):
        self.redis = RedisServer(self.folder, *DURABLE).start()
        self._stack.callback(self.redis.kill)
        self.client = self.redis.client
        self.relay = await self._stack.enter_async_context(Relay(self.redis.port))
        return {"redis_url": self.relay.url}

    async def kill_redis(self, node, hold_s):
        self.redis.kill()
        await asyncio.sleep(hold_s)
        await asyncio.to_thread(self.redis.start)

    async def freeze_redis(self, node, hold_s):
        self.redis.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(hold_s)
        self.redis.process.send_signal(signal.SIGCONT)

    async def lose_commit_reply(self, node, hold_s):
        await self._lose(COMMIT)

    async def lose_any_reply(self, node, hold_s):
        for _ in range(20):
            await self._lose(b"EVALSHA")

    async def cut_pubsub(self, node, hold_s):
        await until(lambda: self.client.client_kill_filter(_type="pubsub"))

    async def silence_pubsub(self, node, hold_s):
        self.relay.deaf = True
        await asyncio.sleep(hold_s)
        self.relay.deaf = False

    async def flush_scripts(self, node, hold_s):
        self.client.script_flush()

    async def fill_memory(self, node, hold_s):
        self.fill()
        await asyncio.sleep(hold_s)
        self.make_room()

    async def turn_on_eviction(self, node, hold_s):
        self.client.config_set("maxmemory-policy", "allkeys-lru")
        await asyncio.sleep(hold_s)
        self.client.config_set("maxmemory-policy", "noeviction")

    def fill(self):
        self.client.config_set("maxmemory", self.client.info()["used_memory"] + 8_000_000)
        self.client.setrange("ballast", 16_000_000, "x")

    def make_room(self):
        self.client.delete("ballast")
        self.client.config_set("maxmemory", 0)

    async def _lose(self, marker):
        before = self.relay.lost_replies
        self.relay.lose_the_reply_to(marker)
        await until(lambda: self.relay.lost_replies > before)


class WithPostgres(OneRedis):
    FAULTS = (
        *OneRedis.FAULTS,
        "kill_database",
        "freeze_database",
        "lock_database",
        "mislay_database",
    )

    def _start_database(self):
        self.postgres = PostgresServer().start()
        self._stack.callback(self.postgres.remove)
        return {"database_url": self.postgres.new_database()}

    async def kill_database(self, node, hold_s):
        self.postgres.kill()
        await asyncio.sleep(hold_s)
        await asyncio.to_thread(self.postgres.start)

    async def freeze_database(self, node, hold_s):
        self.postgres.send(signal.SIGSTOP)
        await asyncio.sleep(hold_s)
        self.postgres.send(signal.SIGCONT)

    async def mislay_database(self, node, hold_s):
        name = self.database_url.rpartition("/")[2]
        await asyncio.to_thread(self.postgres.rename, name, "mislaid")
        await asyncio.sleep(hold_s)
        await asyncio.to_thread(self.postgres.rename, "mislaid", name)


class WithSentinel(Rig):
    FAULTS = ("fail_over", "kill_node")

    def __init__(self, folder, nodes=2, sentinels=1, options="", **settings):
        super().__init__(folder, nodes, **settings)
        self.group = SentinelGroup(folder, sentinels, password="hunter2")
        self.options = options

    @property
    def client(self):
        return self.group.primary.client

    async def _start_store(self):
        await self._stack.enter_async_context(self.group)
        return {"redis_url": self.group.url + self.options}

    async def fail_over(self, node, hold_s):
        await self.group.ready()
        await self.group.fail_over()

    def cut_off_the_replica(self):
        self.group.replica.client.config_set("masterauth", "wrong")
        self.group.primary.client.client_kill_filter(_type="replica")


class OwnRedis(Rig):
    """One `serve` with the Redis that it launches."""

    FAULTS = ("kill_launched_redis", "kill_node", "stop_node", "lock_database", "delete_database")

    def __init__(self, folder, **settings):
        super().__init__(folder, nodes=1, **settings)

    async def _start_store(self):
        self.data_dir = self.folder / "mis partidas de dominó"
        (self.data_dir / "redis").mkdir(parents=True)
        # By descriptor, since the path may be too long for a socket.
        descriptor = os.open(self.data_dir / "redis", os.O_RDONLY)
        self._stack.callback(os.close, descriptor)
        folder = (
            f"/proc/self/fd/{descriptor}" if os.path.isdir("/proc") else self.data_dir / "redis"
        )
        self.client = redis.Redis.from_url(f"unix://{folder}/redis.sock", protocol=2)
        self._stack.callback(self.client.close)
        return {"data_dir": self.data_dir}

    def _start_database(self):
        return {"database_url": f"sqlite:///{self.data_dir}/history.sqlite"}

    def redis_pid(self):
        with suppress(redis.ConnectionError):
            return self.client.ping() and self.client.info()["process_id"]

    async def kill_launched_redis(self, node, hold_s):
        pid = await until(self.redis_pid)
        os.kill(pid, signal.SIGKILL)
        await until(lambda: self.redis_pid() not in (None, pid))

    async def delete_database(self, node, hold_s):
        """Undone as the node's log advises."""
        file, told = self.data_dir / "history.sqlite", node.output.count("to undo that")
        file.unlink()
        await until(lambda: node.output.count("to undo that") > told)
        await asyncio.sleep(hold_s)
        (rescued,) = self.data_dir.glob("history.rescued-*.sqlite")
        rescued.replace(file)
