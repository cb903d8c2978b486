import pytest

from dobleseis.store.connect import connect as connect_to_redis
from tests.harness.redis_server import RedisServer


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
async def database(redis_url):
    database = connect_to_redis(redis_url)
    yield database
    await database.close()
