"""A Redis user that may not do everything."""

import re
from pathlib import Path

import pytest

from dobleseis.infra.redis.embedded.binary import packaged_server
from dobleseis.infra.redis.opening import opened
from dobleseis.infra.redis.permissions import ACL_RULES
from dobleseis.infra.setup_error import SetupError
from dobleseis.settings import Settings
from tests.harness.redis_server import RedisServer
from tests.harness.serve_process import dobleseis
from tests.harness.tables import ONE_HAND, deal


@pytest.fixture
def url_of_user(redis_server, redis_url):
    def make(rules):
        redis_server.client.execute_command("ACL SETUSER", "node", "on", ">secret", *rules.split())
        return redis_url.replace("//", "//node:secret@")

    yield make
    redis_server.client.acl_deluser("node")


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ("~* +@all resetchannels", "lacks +publish &table:* +subscribe &player:*;"),
        ("~* &* +@all -ltrim -zadd", "lacks +ltrim +zadd;"),
        ("~table:* &* +@all", "lacks ~*;"),
        ("~* &* +@all -@scripting", "'evalsha'"),
        ("~* &* +@all -ping", "'ping'"),
    ],
)
async def test_a_node_does_not_start_without_a_permission_and_names_it(url_of_user, rules, named):
    with pytest.raises(SetupError, match=re.escape(named)):
        await opened(Settings(redis_url=url_of_user(rules)), "serve").__aenter__()


async def test_a_recent_valkey_is_judged_alike(tmp_path):
    valkey = RedisServer(tmp_path, binary=packaged_server()).start()
    try:
        async with opened(Settings(redis_url=valkey.url), "serve"):
            valkey.client.execute_command("ACL SETUSER default -llen resetchannels &player:*")
        with pytest.raises(
            SetupError, match=re.escape("lacks +llen +publish &table:* +subscribe;")
        ):
            await opened(Settings(redis_url=valkey.url), "serve").__aenter__()
    finally:
        valkey.kill()


async def test_a_node_needs_no_dangerous_command(url_of_user, start_node, connect):
    url = url_of_user("~* &* +@all -@dangerous")
    async with opened(Settings(redis_url=url), "serve"):
        ana = await connect(node=await start_node(url))
        await deal([ana], ONE_HAND)
        assert (await ana.play_out()).status == "finished"
    await start_node.nodes[0].stop()


def test_the_documented_rules_do_for_backup_and_restore(url_of_user, redis_server, tmp_path):
    assert ACL_RULES in (Path(__file__).parents[3] / "docs/hosting/redis.md").read_text("utf-8")
    settings = {"redis_url": url_of_user(ACL_RULES), "data_dir": tmp_path / "data"}
    restore = ("restore", "--replace", tmp_path / "file")
    assert dobleseis("backup", tmp_path / "file", **settings).returncode == 0
    assert dobleseis(*restore, **settings).returncode == 0
    url_of_user("-keys")
    refused = dobleseis(*restore, **settings)
    (line,) = refused.stderr.decode().splitlines()
    assert (refused.returncode, ACL_RULES in line) == (1, True)
