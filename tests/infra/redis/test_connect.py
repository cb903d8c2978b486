import asyncio
from contextlib import ExitStack, suppress

import pytest
import redis
import trustme

from dobleseis.infra.redis import connections
from dobleseis.infra.redis.connect import POOL_SIZE, connect
from dobleseis.infra.redis.fitness import risks
from dobleseis.infra.redis.opening import opened
from dobleseis.infra.redis.store import Unavailable
from dobleseis.infra.redis.urls import Location, parse
from dobleseis.infra.setup_error import SetupError
from dobleseis.settings import Settings
from tests.harness.redis_server import RedisServer, free_port
from tests.harness.relay import Relay
from tests.harness.sentinels import DURABLE, NAME, SentinelGroup
from tests.harness.waiting import until


@pytest.fixture
def start_redis(tmp_path):
    with ExitStack() as stack:

        def start(*options):
            server = RedisServer(tmp_path, *map(str, options)).start()
            stack.callback(server.kill)
            return server

        yield start


def open_store(url):
    return opened(Settings(redis_url=url), "serve")


async def on_its_own_connection(store, *command):
    return await store.dedicated_connection().call(command)


async def refusal(url):
    with pytest.raises(SetupError) as refused:
        await open_store(url).__aenter__()
    return str(refused.value)


@pytest.mark.parametrize(
    ("url", "location"),
    [
        ("redis://box", Location(hosts=(("box", 6379),))),
        (
            "redis://ana:p%2Fw+@[::1]:7000/3",
            Location(hosts=(("::1", 7000),), db=3, login={"username": "ana", "password": "p/w+"}),
        ),
        ("unix:///a%20b/r.sock?db=2", Location(socket="/a b/r.sock", db=2)),
        (
            "rediss+sentinel://a,b:1/main/4?sentinel_password=x+y&ssl_check_hostname=false",
            Location(
                hosts=(("a", 26379), ("b", 1)),
                primary_name="main",
                replicas=1,
                db=4,
                tls={"ssl_check_hostname": False},
                sentinel_login={"password": "x+y"},
            ),
        ),
    ],
)
def test_urls_are_read_as_documented(url, location):
    assert parse(url) == location


@pytest.mark.parametrize(
    "url",
    [
        "hunter2",
        "http://:hunter2@box",
        "redis://:hunter2/x@box",
        "redis://ana:hunter2?x@box",
        "redis://:hunter2@box/one",
        "redis://:hunter2@a,b",
        "redis://:hunter2@box?retry_on_timeout=true",
        "redis://:hunter2@box?ssl_check_hostname=false",
        "rediss://:hunter2@box?ssl_ca_certs=/no/such/file",
        "redis+sentinel://:hunter2@box",
        "unix://:hunter2@relative/path",
    ],
)
def test_a_bad_url_is_refused_without_its_password(url):
    with pytest.raises(SetupError) as refused:
        parse(url)
    assert "hunter2" not in str(refused.value)


async def test_a_command_whose_reply_is_lost_runs_once(redis_server, redis_url):
    async with Relay(redis_server.port) as relay, open_store(relay.url) as store:
        relay.lose_the_reply_to(b"INCR")
        with pytest.raises(Unavailable):
            await store.call("INCR", "count")
        assert await store.call("GET", "count") == b"1"


async def test_a_cancellation_is_never_swallowed(store):
    async def for_ever():
        while True:
            await store.call("PING")

    await store.call("PING")
    for turns in range(1, 30):
        task = asyncio.create_task(for_ever())
        for _ in range(turns):
            await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task], timeout=30)
        assert task.cancelled()
        await store.call("PING")


async def test_a_reply_that_comes_too_late_is_never_taken_for_the_next(store, monkeypatch):
    await store.call("PING")
    with monkeypatch.context() as patch:
        patch.setattr(connections, "TIMEOUT_S", 0.05)
        with pytest.raises(Unavailable):
            await store.call("BLPOP", "late", 0)
    await store.call("RPUSH", "late", "reply")
    assert await store.call("ECHO", "mine") == b"mine"


async def test_a_full_pool_makes_callers_wait(store):
    callers = 5 * POOL_SIZE
    counts = await asyncio.gather(*(store.call("INCR", "count") for _ in range(callers)))
    assert sorted(counts) == list(range(1, callers + 1))


async def test_passwords_users_and_database_numbers_are_used(start_redis):
    server = start_redis(
        "--requirepass", "p@ss/", "--user", "ana", "on", ">own", "allkeys", "allchannels", "+@all"
    )
    async with open_store(f"redis://:p%40ss%2F@127.0.0.1:{server.port}/2") as store:
        await store.call("SET", "where", "two")
        assert await on_its_own_connection(store, "GET", "where") == b"two"
    async with open_store(f"redis://ana:own@127.0.0.1:{server.port}/2") as store:
        assert await store.call("GET", "where") == b"two"
    async with open_store(f"redis://ana:own@127.0.0.1:{server.port}") as store:
        assert await store.call("GET", "where") is None
        assert await on_its_own_connection(store, "GET", "where") is None
        assert await on_its_own_connection(store, "ACL", "WHOAMI") == b"ana"
    for url in (server.url, f"redis://:hunter2@127.0.0.1:{server.port}"):
        assert (await refusal(url)).endswith("wants another user name or password")


async def test_tls_checks_the_server_and_shows_the_clients_certificate(tmp_path, start_redis):
    authority, port = trustme.CA(), free_port()
    ca, pem = tmp_path / "ca.pem", tmp_path / "both.pem"
    authority.cert_pem.write_to_path(ca)
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    files = ["--tls-cert-file", pem, "--tls-key-file", pem, "--tls-ca-cert-file", ca]
    start_redis("--tls-port", port, *files)
    mine = f"ssl_certfile={pem}&ssl_keyfile={pem}"
    async with open_store(f"rediss://127.0.0.1:{port}?ssl_ca_certs={ca}&{mine}") as store:
        assert await store.call("PING")
        assert await on_its_own_connection(store, "PING") == b"PONG"
    assert "certificate verify failed" in await refusal(f"rediss://127.0.0.1:{port}?{mine}")
    assert "mismatch" in await refusal(f"rediss://localhost:{port}?ssl_ca_certs={ca}&{mine}")
    assert "cannot reach" in await refusal(f"rediss://127.0.0.1:{port}?ssl_ca_certs={ca}")


async def test_sentinel_and_its_primary_are_reached_over_tls(tmp_path, start_redis):
    authority, port, sentinel_port = trustme.CA(), free_port(), free_port()
    ca, pem = tmp_path / "ca.pem", tmp_path / "both.pem"
    authority.cert_pem.write_to_path(ca)
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    files = ["--tls-cert-file", pem, "--tls-key-file", pem, "--tls-auth-clients", "no"]
    start_redis("--tls-port", port, *files).client.set("where", "primary")
    (tmp_path / "sentinel.conf").write_text(f"sentinel monitor {NAME} 127.0.0.1 {port} 1\n")
    sentinel = await asyncio.create_subprocess_exec(
        *[RedisServer(tmp_path).binary, tmp_path / "sentinel.conf", "--sentinel", *files],
        *["--bind", "127.0.0.1", "--port", "0", "--tls-port", str(sentinel_port)],
        *["--tls-replication", "yes", "--tls-ca-cert-file", ca, "--logfile", tmp_path / "log"],
    )
    store = connect(
        f"rediss+sentinel://127.0.0.1:{sentinel_port}/{NAME}?ssl_ca_certs={ca}&wait_for_replicas=0"
    )
    try:
        assert await until(lambda: attempt(store, "GET", "where")) == b"primary"
        assert await on_its_own_connection(store, "GET", "where") == b"primary"
    finally:
        await store.close()
        sentinel.kill()
        await sentinel.wait()


async def attempt(store, *command):
    with suppress(Unavailable):
        return await store.call(*command)


async def test_writes_follow_sentinel_although_the_old_primary_is_still_up(tmp_path):
    async with SentinelGroup(tmp_path, password="hunter2") as group:
        absent = f"127.0.0.1:{free_port()}"
        async with open_store(
            group.url.replace("@", f"@{absent},") + "&wait_for_replicas=0"
        ) as store:
            old, new = group.primary, group.replica
            assert (await store.redis.info())["tcp_port"] == old.port
            dedicated = store.dedicated_connection()
            assert b"tcp_port:%d" % old.port in await dedicated.call(("INFO", "server"))
            # Keeps Sentinel from demoting the old primary or closing its connections.
            old.client.execute_command("ACL", "SETUSER", "default", "-slaveof", "-replicaof")
            group.sentinel.execute_command("SENTINEL", "FAILOVER", NAME)

            async def writes_to_the_new():
                await attempt(store, "SET", "where", "here")
                # Sentinel closes the connections of the replica that it promotes.
                with suppress(redis.ConnectionError):
                    return new.client.role()[0] == b"master" and await writes_only_there()

            async def writes_only_there():
                new.client.delete("where")
                await attempt(store, "SET", "where", "here")
                return new.client.get("where")

            await until(writes_to_the_new)
            assert old.client.role()[0] == b"master"
            assert b"tcp_port:%d" % new.port in await dedicated.call(("INFO", "server"))

            wrong = group.url.replace(f"/{NAME}", "/other")
            assert "No such master" in await refusal(wrong)
            assert "is a sentinel" in await refusal(f"redis://:hunter2@127.0.0.1:{group.ports[0]}")

            group.stop_sentinels()
            new.client.client_kill_filter(_type="normal")
            assert await until(lambda: attempt(store, "GET", "where")) == b"here"


async def test_writes_follow_a_name_that_has_moved_to_a_new_primary(
    start_redis, redis_server, redis_url
):
    old = start_redis()
    async with Relay(old.port) as name, open_store(name.url) as store:
        await asyncio.gather(*(store.call("PING") for _ in range(5)))
        old.client.replicaof("127.0.0.1", free_port())
        name.target = redis_server.port
        with pytest.raises(Unavailable):
            await store.call("INCR", "count")
        await asyncio.gather(*(store.call("INCR", "count") for _ in range(5)))
    assert redis_server.client.get("count") == b"5"


@pytest.mark.parametrize(
    "commands",
    [
        "CONFIG SET maxmemory 1",
        "CONFIG SET min-replicas-to-write 1",
        "REPLICAOF 127.0.0.1 {absent}",
        "CONFIG SET replica-read-only no replica-serve-stale-data no; REPLICAOF 127.0.0.1 {absent}",
    ],
)
async def test_every_way_of_taking_no_writes_is_unavailable(start_redis, commands):
    server = start_redis()
    for command in commands.format(absent=free_port()).split(";"):
        server.client.execute_command(*command.split())
    store = connect(server.url)
    for write in (
        lambda: store.call("INCR", "count"),
        lambda: store.run("infra/journal/append"),
        lambda: store.guarded(store.redis.pipeline().incr("count").execute()),
    ):
        with pytest.raises(Unavailable):
            await write()
    await store.close()


async def test_a_replica_or_an_absent_server_is_named_as_the_cause(start_redis):
    absent = free_port()
    assert f"cannot reach Redis at 127.0.0.1:{absent}" in await refusal(
        f"redis://127.0.0.1:{absent}"
    )
    assert "is a replica" in await refusal(start_redis("--replicaof", "127.0.0.1", absent).url)


async def test_settings_that_lose_data_are_pointed_out(start_redis):
    server = start_redis(*DURABLE)
    async with open_store(server.url) as store:
        assert await risks(store) == []
        server.client.config_set("appendfsync", "everysec")
        assert [risk.split(": ")[1] for risk in await risks(store)] == ["set appendfsync always"]
        server.client.execute_command("ACL", "SETUSER", "default", "-config")
        with pytest.raises(redis.ResponseError):
            server.client.config_get("appendfsync")
        assert await risks(store) == []
        server.client.execute_command("ACL", "SETUSER", "default", "-info")
        assert [risk.split(": ")[1] for risk in await risks(store)] == ["allow this user +info"]
