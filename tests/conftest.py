import gc
import logging
import shutil
from unittest.mock import patch
from uuid import uuid4

import pytest

from dobleseis.app.wiring import install_features
from dobleseis.features.history.records import Records
from dobleseis.features.history.service import Profiles
from dobleseis.features.play.kernel_cache import choose_kernel_cache
from dobleseis.infra import workers
from dobleseis.infra.node import Node
from dobleseis.infra.redis.connect import connect as connect_to_redis
from dobleseis.infra.sql.migrate import migrate
from dobleseis.infra.sql.urls import database_for
from dobleseis.settings import Settings
from tests.bots.workers import BACKGROUND_NICENESS
from tests.harness.nodes import NEVER, Player, RunningNode
from tests.harness.postgres import PostgresServer
from tests.harness.redis_server import RedisServer

# Before any test imports numba, so that the tests and their workers compile the kernel once.
choose_kernel_cache()


def pytest_collection():
    """A worker's heap grows large, and Python's defaults would walk all of it again and again."""
    gc.set_threshold(20_000, 10, 50)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def lowest_priority():
    """Replaces the niceness of the lowest-priority worker, and gives the real one."""
    real = workers.LOWEST_PRIORITY
    with patch.object(workers, "LOWEST_PRIORITY", BACKGROUND_NICENESS):
        yield real


@pytest.fixture(autouse=True)
def own_data_directory(monkeypatch, tmp_path_factory):
    """The default data directory is the test's own, in the commands that it runs too."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.getbasetemp() / uuid4().hex))


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    server = RedisServer(tmp_path_factory.mktemp("redis")).start()
    yield server
    server.kill()


@pytest.fixture
def redis_url(redis_server):
    """An empty Redis."""
    redis_server.client.flushall()
    return redis_server.url


@pytest.fixture
async def store(redis_url):
    store = connect_to_redis(redis_url)
    yield store
    await store.close()


@pytest.fixture(scope="session")
def postgres():
    server = PostgresServer("-c", "fsync=off").start()
    yield server
    server.remove()


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    path = tmp_path_factory.mktemp("sqlite") / "migrated.sqlite"
    database = database_for(Settings(database_url=f"sqlite:///{path}"))
    database.make_file()
    with database.transaction(write=True) as connection:
        migrate(connection)
    database.close()
    return path


@pytest.fixture
def database_url(request, migrated_sqlite, tmp_path_factory):
    """An empty database: SQLite, or whichever `on_both_databases` asks for."""
    if getattr(request, "param", None) == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{shutil.copy(migrated_sqlite, tmp_path_factory.mktemp('sqlite'))}"


@pytest.fixture
async def idle_node(store, database_url):
    """A node's services, with nothing running in the background and no port."""
    node = Node(Settings(database_url=database_url, rate_limits=False), store)
    install_features(node)
    await node.journal.open()
    yield node
    await node.stop()


@pytest.fixture
def profiles(idle_node):
    return idle_node.get(Profiles)


@pytest.fixture
def records(idle_node):
    return idle_node.get(Records)


@pytest.fixture
async def start_node(redis_url, database_url, caplog):
    """Starts a node with the given settings. Any exception that a node logs fails the test."""
    nodes = []

    async def start(redis_url=redis_url, **settings):
        nodes.append(RunningNode(redis_url, **{"database_url": database_url} | settings))
        return await nodes[-1].start()

    start.nodes = nodes
    yield start
    for node in nodes:
        await node.stop()
    records = caplog.get_records("call")
    failures = [record for record in records if record.exc_info and record.levelno >= logging.ERROR]
    assert not failures


@pytest.fixture
async def node(start_node):
    return await start_node()


@pytest.fixture
async def connect(start_node):
    """Connects a player to `node`, or else to the first node, which is started if need be."""
    players = []

    async def connect(name=None, *, node=None, token=None, **options):
        node = node or (start_node.nodes[0] if start_node.nodes else await start_node())
        player = await Player(node.url, name, token, **options).__aenter__()
        players.append(player)
        return player

    yield connect
    for player in players:
        await player.close()


@pytest.fixture
async def people(start_node, connect):
    """No bots come, so any table is of people."""
    nodes = [await start_node(fill_after_ms=NEVER) for _ in range(2)]

    async def people(count):
        return [await connect(node=nodes[number % 2]) for number in range(count)]

    people.nodes = nodes
    return people
