"""A primary, a replica and sentinels, all real processes on loopback."""

import subprocess
from contextlib import suppress

import redis

from tests.harness.redis_server import RedisServer, free_port, redis_binary
from tests.harness.waiting import until

NAME = "dominoes"
DURABLE = ("--appendonly", "yes", "--appendfsync", "always")

# A sentinel can take a second to reach a new primary. With no more patience than that, it deposes
# the one that it has just promoted.
ELECTION_AFTER_MS = 4000
NEVER_MS = 600_000


class SentinelGroup:
    """Several sentinels elect a new primary by themselves. A lone one waits to be told to."""

    def __init__(self, folder, count=1, password=None):
        self.folder = folder
        self.password = password
        self.patience_ms = ELECTION_AFTER_MS if count > 1 else NEVER_MS
        self.servers = [self._server(folder / name) for name in ("first", "second")]
        self.ports = [free_port() for _ in range(count)]
        self.processes = []
        self.sentinel = redis.Redis.from_url(
            f"redis://127.0.0.1:{self.ports[0]}", password=password, protocol=2
        )
        hosts = ",".join(f"127.0.0.1:{port}" for port in self.ports)
        self.url = f"redis+sentinel://{hosts}/{NAME}"
        if password:
            self.url = f"redis+sentinel://:{password}@{hosts}/{NAME}?sentinel_password={password}"

    @property
    def primary(self):
        _, port = self.sentinel.execute_command("SENTINEL", "GET-MASTER-ADDR-BY-NAME", NAME)
        return next(server for server in self.servers if server.port == int(port))

    @property
    def replica(self):
        primary = self.primary
        return next(server for server in self.servers if server is not primary)

    async def __aenter__(self):
        try:
            first, second = (server.start() for server in self.servers)
            second.client.replicaof("127.0.0.1", first.port)
            await until(lambda: _is_linked(second))
            self.processes = [self._start_sentinel(port) for port in self.ports]
            await self.ready()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_):
        self.stop_sentinels()
        for server in self.servers:
            if server.process:
                server.kill()

    def stop_sentinels(self):
        for process in self.processes:
            process.kill()
            process.wait()
        self.sentinel.close()

    async def ready(self):
        """Until a failover could succeed."""

        def has_a_replica():
            with suppress(redis.ConnectionError):
                flags = [each["flags"] for each in self.sentinel.sentinel_slaves(NAME)]
                state = self.sentinel.sentinel_master(NAME)
                return (
                    flags == ["slave"]
                    and self.sentinel.sentinel_slaves(NAME)[0]["master-link-status"] == "ok"
                    and state["flags"] == "master"
                    and state["num-other-sentinels"] == len(self.ports) - 1
                    and _is_linked(self.replica)
                )

        await until(has_a_replica)

    async def fail_over(self):
        """Kills the primary, waits for its successor, and brings it back as the replica."""
        old, new = self.primary, self.replica
        old.kill()
        if len(self.ports) == 1:
            self.sentinel.execute_command("SENTINEL", "FAILOVER", NAME)
        await until(lambda: self.primary is new)
        options = old.options
        old.options = (*options, "--replicaof", "127.0.0.1", str(new.port))
        old.start()
        old.options = options

    def _server(self, folder):
        folder.mkdir()
        login = ("--requirepass", self.password, "--masterauth", self.password)
        server = RedisServer(
            folder, *DURABLE, "--repl-diskless-sync-delay", "0", *(login if self.password else ())
        )
        server.client = redis.Redis.from_url(server.url, password=self.password, protocol=2)
        return server

    def _start_sentinel(self, port):
        lines = [
            "bind 127.0.0.1",
            f"port {port}",
            f"sentinel monitor {NAME} 127.0.0.1 {self.servers[0].port} {len(self.ports) // 2 + 1}",
            f"sentinel down-after-milliseconds {NAME} {self.patience_ms}",
            f"sentinel failover-timeout {NAME} {self.patience_ms}",
        ]
        if self.password:
            lines += [f"requirepass {self.password}", f"sentinel auth-pass {NAME} {self.password}"]
        file = self.folder / f"sentinel-{port}.conf"
        file.write_text("\n".join(lines) + "\n")
        with file.with_suffix(".log").open("w") as log:
            return subprocess.Popen(
                [redis_binary(), file, "--sentinel"], cwd=self.folder, stdout=log
            )


def _is_linked(replica):
    return replica.client.info("replication").get("master_link_status") == "up"
