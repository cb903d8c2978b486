import json
import resource
import signal
import socket
import subprocess
import sys

import aiohttp
import psutil
import pytest
from typer.testing import CliRunner

from dobleseis.cli import announce
from dobleseis.cli.main import app
from dobleseis.cli.storage import read_settings
from tests.faults.table import greeted, is_ready
from tests.harness.processes import redis_servers_in
from tests.harness.redis_server import free_port
from tests.harness.serve_process import DOBLESEIS, ServeProcess, dobleseis


def one_line(ended, status=1):
    (line,) = ended.stderr.decode().splitlines()
    assert (ended.returncode, ended.stdout) == (status, b"")
    return line


async def test_it_serves_on_loopback_names_what_is_taken_and_stops_on_ctrl_c(tmp_path):
    data = tmp_path / "data"
    few_files = ("sh", "-c", 'ulimit -Sn 200; exec "$@"', "sh", *DOBLESEIS)
    async with ServeProcess(tmp_path / "log", "--data-dir", data, program=few_files) as node:
        assert await is_ready(node)
        process = psutil.Process(node.process.pid)
        listening = [each.laddr for each in process.net_connections() if each.status == "LISTEN"]
        ((host, port),) = listening
        assert host == "127.0.0.1"
        assert f"Dobleseis is at http://127.0.0.1:{port}\n" in node.output
        if sys.platform == "linux":
            assert process.rlimit(resource.RLIMIT_NOFILE)[0] > 200

        taken = one_line(dobleseis("serve", "--data-dir", data, port=0))
        assert f"{data} is in use by another `dobleseis serve` (process {process.pid})" in taken
        taken = one_line(dobleseis("serve", "--port", port, data_dir=tmp_path / "other"))
        assert f"port {port} is in use" in taken
        assert redis_servers_in(tmp_path / "other") == []

        line = await greeted(node)
        # A terminal sends it to the whole group.
        subprocess.run(["kill", "-INT", "--", f"-{process.pid}"], check=True)
        await line.socket.wait_closed()
        assert (await node.ended(), line.socket.close_code) == (0, 1012)
    assert redis_servers_in(data) == []
    assert " error " not in node.output
    assert "File " not in node.output


async def test_json_logs_hold_only_json_and_no_secret(tmp_path, redis_server, redis_url):
    redis_server.client.acl_setuser(
        "node", True, passwords=["+hunter2"], commands=["+@all"], keys=["*"], channels=["*"]
    )
    url = redis_url.replace("//", "//node:hunter2@")
    async with ServeProcess(
        tmp_path / "log", redis_url=url, log_format="json", log_level="debug"
    ) as node:
        token = (await greeted(node)).welcome["token"]
        login = {"username": "Ana", "password": "doble seis al ahorcado"}
        headers = {"Authorization": f"Bearer {token}"}
        async with aiohttp.request(
            "POST", f"{node.url}/api/accounts", json=login, headers=headers
        ) as made:
            assert made.ok
        with socket.create_connection(("127.0.0.1", node.settings["port"])) as raw:
            raw.sendall(f"GET / HTTP/1.1\r\nHost: x\r\nX: {token}\x00\r\n\r\n".encode())
            assert b" 400 " in raw.recv(1000)
        assert await node.stop(signal.SIGTERM) == 0
    messages = [json.loads(line)["message"] for line in node.output.splitlines()]
    assert "set appendonly yes" in messages[0]
    assert messages[1:] == ["serving", "stopping"]
    for secret in (token, login["password"], "hunter2"):
        assert secret not in node.output


def test_an_absent_redis_or_a_later_store_is_one_line(redis_server, redis_url):
    port = free_port()
    said = one_line(dobleseis("serve", "--redis-url", f"redis://:hunter2@127.0.0.1:{port}"))
    assert f"cannot reach Redis at 127.0.0.1:{port}" in said
    assert "hunter2" not in said
    redis_server.client.set("format", 999)
    assert "upgrade" in one_line(dobleseis("serve", redis_url=redis_url, port=0))


@pytest.mark.parametrize(
    ("arguments", "variables", "source"),
    [
        (["--port", "70000"], {}, "--port"),
        (["--redis-url", ""], {}, "--redis-url"),
        ([], {"DOBLESEIS_TURN_MS": "soon"}, "DOBLESEIS_TURN_MS"),
        ([], {"DOBLESEIS_TRUSTED_PROXIES": "10.0.0.0/8, mine"}, "DOBLESEIS_TRUSTED_PROXIES"),
    ],
)
def test_a_bad_setting_is_named_as_it_was_given(arguments, variables, source):
    ended = CliRunner().invoke(app, ["serve", *arguments], env=variables)
    (line,) = ended.stderr.splitlines()
    assert ended.exit_code == 2
    assert line.startswith(f"dobleseis: {source}")


def test_flags_win_over_variables(monkeypatch):
    monkeypatch.setenv("DOBLESEIS_PORT", "1111")
    monkeypatch.setenv("DOBLESEIS_HOST", "::1")
    settings = read_settings(port=0, host=None)
    assert (settings.port, settings.host) == (0, "::1")


def test_on_every_interface_the_lan_address_is_shown_with_its_qr_code(monkeypatch):
    def interface(address):
        return [type("Entry", (), {"family": socket.AF_INET, "address": address})]

    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.7", "eth0": "10.0.0.2"}
    states = {name: type("State", (), {"isup": name != "eth0"}) for name in cards}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {n: interface(a) for n, a in cards.items()})
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    shown = announce.announcement("0.0.0.0", 8066)
    assert shown.splitlines()[:3] == [
        "Dobleseis is at http://127.0.0.1:8066",
        "On your network: http://192.168.1.7:8066",
        "On your network: http://172.17.0.1:8066",
    ]
    assert announce._qr_code("http://192.168.1.7:8066") in shown
    assert len(shown.splitlines()) > 15
    assert (
        announce.announcement("::1", 80) == "Dobleseis is at http://[::1]:80\nPress Ctrl-C to stop."
    )


def test_the_command_line_starts_without_the_servers_libraries():
    heavy = "{'aiohttp', 'redis', 'numba', 'numpy', 'websockets'}"
    code = f"import sys, dobleseis.cli.main; print(sorted({heavy} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"[]"


def test_the_port_that_kubernetes_sets_for_a_service_is_ignored_with_a_warning(monkeypatch, caplog):
    started = []
    monkeypatch.setattr("dobleseis.cli.process.run_node", started.append)
    monkeypatch.setattr("dobleseis.cli.logs.configure", lambda *_: None)
    variables = {"DOBLESEIS_PORT": "tcp://10.0.0.7:80", "DOBLESEIS_ALLOWED_ORIGINS": "club.example"}
    assert CliRunner().invoke(app, ["serve"], env=variables).exit_code == 0
    assert started[0].port == 8066
    port, origin = caplog.messages
    assert "Kubernetes" in port
    assert "club.example is not like" in origin
