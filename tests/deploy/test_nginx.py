"""deploy/nginx.conf before a real node, as shipped and with the usual mistakes."""

import os
import re
import shutil
import ssl
import subprocess
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import pytest
import trustme
from websockets.exceptions import InvalidStatus

from dobleseis.cli.process import allow_many_sockets
from tests.faults.line import Line
from tests.faults.table import SHORT, ends_as_seen
from tests.harness.redis_server import free_port
from tests.harness.waiting import until

DEPLOY = Path(__file__).parents[2] / "deploy"
SITE = (DEPLOY / "nginx.conf").read_text()
NGINX = shutil.which("nginx", path=os.environ["PATH"] + ":/usr/sbin")
# Only what keeps nginx in the test's folder.
CONFINED = """daemon off; error_log log; master_process off; pid nginx.pid; include main.conf;
http {
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    include site.conf;
}
"""


@pytest.fixture
async def behind_nginx(tmp_path, start_node):
    processes = []

    async def start(edit=lambda text: text, trusted_proxies="127.0.0.1", count=1):
        nodes = [await start_node(trusted_proxies=trusted_proxies) for _ in range(count)]
        port = free_port()
        authority, tls = trustme.CA(), ssl.create_default_context()
        authority.configure_trust(tls)
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(
            tmp_path / "site.pem"
        )
        (upstream,) = re.findall("server 127.*", SITE)
        each_node = "".join(upstream.replace(":8066", f":{node.port}") for node in nodes)
        text = SITE.replace(upstream, each_node).replace(" 443 ", f" 127.0.0.1:{port} ")
        shutil.copy(DEPLOY / "nginx-main.conf", tmp_path / "main.conf")
        (tmp_path / "site.conf").write_text(edit(re.sub(r"/etc/ssl/\S+pem", "site.pem", text)))
        (tmp_path / "nginx.conf").write_text(CONFINED)
        processes.append(subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "log"]))
        url = f"https://127.0.0.1:{port}"

        async def request(path, method="GET", **options):
            async with (
                aiohttp.ClientSession() as http,
                http.request(method, url + path, ssl=tls, **options) as response,
            ):
                response.page = await response.text()
                return response

        async def answers():
            assert processes[-1].poll() is None, (tmp_path / "log").read_text()
            with suppress(OSError):
                return await request("/livez")

        await until(answers)
        return SimpleNamespace(
            node=nodes[0],
            nodes=nodes,
            url=url,
            request=request,
            socket=lambda **options: Line.open(url, ssl=tls, origin=url, **options),
        )

    yield start
    for process in processes:
        process.kill()
        process.wait()


def warnings(caplog):
    return [record for record in caplog.records if record.name.endswith("proxy_mistakes")]


async def test_a_match_is_played_through_the_shipped_configuration(behind_nginx, caplog):
    site = await behind_nginx()
    assert f'content="{site.url}/static/icons/preview.jpg"' in (await site.request("/")).page
    for path in ("/metrics", "/%6detrics", "//metrics"):
        assert "dobleseis_sockets" not in (await site.request(path)).page
    assert (
        '"bad_record"' in (await site.request("/api/replay", "POST", data=b"x" * 2**20 + b"x")).page
    )
    host = await (await site.socket()).hello()
    await host.send("table.create", rules=SHORT)
    await host.send("table.start", table=(await host.expect("snapshot"))["table"])
    await ends_as_seen(site.node, host)
    assert warnings(caplog) == []


async def test_the_site_answers_all_through_a_rolling_restart(behind_nginx, start_node, tmp_path):
    site = await behind_nginx(count=2)
    for node in site.nodes:
        await node.stop()
        assert [(await site.request("/readyz")).status for _ in range(4)] == [200] * 4
        await start_node(port=node.port, trusted_proxies="127.0.0.1")
    assert "/readyz" not in (tmp_path / "log").read_text()


async def test_more_sockets_pass_than_nginx_allows_by_default(behind_nginx):
    allow_many_sockets()
    port = free_port()
    plain = f"listen 127.0.0.1:{port}; server_name"
    site = await behind_nginx(lambda text: text.replace("server_name", plain))
    lines = [await Line.open(f"http://127.0.0.1:{port}") for _ in range(400)]
    assert site.node.server.sockets.count() == 400
    for line in lines:
        line.drop()


@pytest.mark.parametrize(
    ("mistake", "named"),
    [
        (lambda text: text.replace("$http_host", "$host"), "Host header with its port"),
        (lambda text: text.replace("Upgrade $http_upgrade", 'Upgrade ""'), "Upgrade and Conn"),
    ],
)
async def test_a_mistake_that_stops_sockets_is_logged_once(behind_nginx, caplog, mistake, named):
    site = await behind_nginx(mistake)
    assert (await site.request("/static/main.js", headers={"Origin": site.url})).ok
    for _ in range(2):
        with pytest.raises(InvalidStatus):
            await site.socket()
    (line,) = warnings(caplog)
    assert named in line.message


async def test_a_proxy_that_is_not_trusted_is_named(behind_nginx, caplog):
    await behind_nginx(trusted_proxies="")
    (line,) = warnings(caplog)
    assert ("TRUSTED_PROXIES" in line.message, line.proxy) == (True, "127.0.0.1")


async def test_a_site_under_a_path_says_that_it_cannot_work(behind_nginx):
    site = await behind_nginx(lambda text: text.replace("location / ", "location /domino/ "))
    assert "not under a path" in (await site.request("/domino/")).page


async def test_a_player_can_sign_requests_behind_basic_authentication(behind_nginx, tmp_path):
    (tmp_path / "users").write_text("club:{PLAIN}secret\n")
    guarded = "auth_basic club; auth_basic_user_file users; access_log"
    site = await behind_nginx(lambda text: text.replace("access_log", guarded))
    basic = {"Authorization": "Basic Y2x1YjpzZWNyZXQ="}
    line = await (await site.socket(additional_headers=basic)).hello()
    signed = {"Dobleseis-Authorization": f"Bearer {line.welcome['token']}"}
    assert (await site.request("/api/me", headers=signed)).status == 401
    assert line.welcome["player"] in (await site.request("/api/me", headers=basic | signed)).page
    await line.socket.close()
