"""deploy/Caddyfile, as docker-compose.yml uses it, over two real nodes."""

import asyncio
import os
import signal
import ssl
import subprocess
from contextlib import suppress
from pathlib import Path

import aiohttp
import pytest
from websockets.exceptions import InvalidStatus

from tests.faults.line import Line
from tests.faults.rigs import OneRedis
from tests.faults.table import SHORT, ends_as_seen, to_the_turn_of
from tests.harness.redis_server import free_port
from tests.harness.waiting import until

CADDYFILE = Path(__file__).parents[2] / "deploy" / "Caddyfile"
# Only what keeps Caddy on this machine and out of its trust store, and has it log every request.
CONFINED = """{{
    debug
    admin off
    default_bind 127.0.0.1
    http_port {http}
    https_port {https}
    local_certs
    skip_install_trust
"""


@pytest.fixture
async def site(tmp_path):
    async with OneRedis(tmp_path, trusted_proxies="127.0.0.1", rate_limits=True) as rig:
        http, https = free_port(), free_port()
        options = CONFINED.format(http=http, https=https)
        (tmp_path / "Caddyfile").write_text(CADDYFILE.read_text().replace("{\n", options, 1))
        env = {
            **dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(tmp_path)),
            "PATH": os.environ["PATH"],
            "DOBLESEIS_DOMAIN": "127.0.0.1",
            "DOBLESEIS_NODES": " ".join(node.url.removeprefix("http://") for node in rig.nodes),
        }
        with (tmp_path / "caddy.log").open("w") as log:
            caddy = subprocess.Popen(["caddy", "run"], cwd=tmp_path, env=env, stderr=log)
        try:
            rig.url, rig.plain_url = f"https://127.0.0.1:{https}", f"http://127.0.0.1:{http}"

            async def answers():
                assert caddy.poll() is None, (tmp_path / "caddy.log").read_text()
                with suppress(OSError):
                    root = tmp_path / "caddy/pki/authorities/local/root.crt"
                    rig.tls = ssl.create_default_context(cafile=root)
                    return (await get(rig, f"{rig.url}/healthz")).ok

            await until(answers)
            yield rig
        finally:
            caddy.kill()
            caddy.wait()


async def get(site, url, headers=None):
    async with (
        aiohttp.ClientSession() as http,
        http.get(url, ssl=site.tls, allow_redirects=False, headers=headers) as response,
    ):
        response.page = await response.text()
        return response


async def test_the_proxy_serves_https_from_both_nodes_and_outlives_one(site):
    assert "<html" in (await get(site, site.url)).page
    assert (await get(site, site.plain_url)).headers["Location"].startswith("https://")
    for path in ("/metrics", "/%6detrics", "//metrics"):
        assert "dobleseis_sockets" not in (await get(site, site.url + path)).page
    with pytest.raises(InvalidStatus, match="403"):
        await Line.open(site.url, ssl=site.tls, origin="https://elsewhere.example")

    async def greeted(**fields):
        return await (await Line.open(site.url, ssl=site.tls, origin=site.url)).hello(**fields)

    lines = host, guest = [await greeted(), await greeted()]
    for node in site.nodes:
        assert "dobleseis_players 1.0" in (await get(site, f"{node.url}/metrics")).page
    await host.send("table.create", rules=SHORT)
    table = await host.expect("snapshot")
    await guest.send("table.join", invite=table["invite"])
    await guest.expect("snapshot")
    await host.send("table.start", table=table["table"])
    await to_the_turn_of(host, lines)

    doomed, survivor = site.nodes
    await doomed.stop(signal.SIGKILL)
    await until(lambda: any(line.socket.close_code for line in lines))
    back = await asyncio.gather(*(greeted(token=line.welcome["token"]) for line in lines))
    await ends_as_seen(survivor, *back, earlier=lines)

    token, log = host.welcome["token"], site.folder / "caddy.log"
    await get(site, f"{site.url}/j/K7M2XP", {"Dobleseis-Authorization": token})
    assert "upstream roundtrip" in log.read_text()
    assert [secret for secret in (token, "K7M2XP") if secret in log.read_text()] == []
