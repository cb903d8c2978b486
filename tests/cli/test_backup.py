import os
import signal
import subprocess
import sys

import aiohttp
from typer.testing import CliRunner

from dobleseis.cli.main import app
from dobleseis.infra.redis.embedded.directory import DataDirectory
from tests.faults.table import ends_as_seen, greeted, recorded_moves, table_of
from tests.harness.serve_process import ServeProcess, dobleseis

LOGIN = {"username": "Yolanda", "password": "doble seis al ahorcado"}


def refused(*arguments, **options):
    ended = CliRunner().invoke(app, list(map(str, arguments)), **options)
    assert ended.exit_code != 0
    (line,) = ended.stderr.splitlines()
    return line


async def test_accounts_records_and_a_live_match_move_from_redis_to_valkey(tmp_path):
    old, new, file = tmp_path / "old", tmp_path / "new", tmp_path / "my backup.gz"
    async with ServeProcess(tmp_path / "log", data_dir=old, turn_ms=600_000) as node:
        (veteran,) = await table_of(node)
        await veteran.play_out()
        bearer = {"Authorization": f"Bearer {veteran.welcome['token']}"}
        url = f"{node.url}/api/accounts"
        async with aiohttp.request("POST", url, json=LOGIN, headers=bearer, raise_for_status=True):
            pass
        (playing,) = await table_of(node)
        assert dobleseis("backup", file, "--data-dir", old).returncode == 0
        assert file.stat().st_mode & 0o077 == 0
        running = dobleseis("restore", file, "--replace", data_dir=old)
        assert b"stop every node first" in running.stderr

    assert dobleseis("restore", "-", input=file.read_bytes(), data_dir=new).returncode == 0
    async with ServeProcess(tmp_path / "log", data_dir=new, env={"PATH": ""}) as node:
        assert "Valkey" in (new / "redis" / "redis.log").read_text()
        async with aiohttp.request("POST", f"{node.url}/api/sessions", json=LOGIN) as signed_in:
            assert (await signed_in.json())["player"] == veteran.welcome["player"]
        assert await recorded_moves(node, veteran.view["match"]) == veteran.moved
        back = await greeted(node, playing.welcome["token"])
        assert (back.view["ply"], back.view["legal"]) == (
            playing.view["ply"],
            playing.view["legal"],
        )
        await ends_as_seen(node, back, earlier=[playing])


def test_a_backup_goes_to_standard_output_and_over_a_file_only_when_asked(
    tmp_path, redis_server, redis_url
):
    redis_server.client.set("kept", "yes")
    file = tmp_path / "backup"
    file.write_text("precious")
    assert "--replace" in refused("backup", file, "--redis-url", redis_url)
    assert file.read_text() == "precious"
    runner, store = CliRunner(), ["--redis-url", redis_url]
    assert runner.invoke(app, ["backup", str(file), "--replace", *store]).exit_code == 0
    piped = runner.invoke(app, ["backup", "-", *store]).stdout_bytes
    for data in (file.read_bytes(), piped):
        redis_server.client.flushall()
        assert runner.invoke(app, ["restore", "-", *store], input=data).exit_code == 0
        assert redis_server.client.get("kept") == b"yes"


def test_a_mistaken_place_is_named_and_nothing_is_made(tmp_path, redis_url):
    file, absent = tmp_path / "backup", tmp_path / "absent"
    assert "no data directory" in refused("backup", file, "--data-dir", absent)
    assert "No such file" in refused("backup", absent / "backup", "--redis-url", redis_url)
    assert "No such file" in refused("restore", file, "--data-dir", absent)
    assert "not a file that" in refused("restore", "-", "--data-dir", absent, input="rubbish")
    both = {"DOBLESEIS_REDIS_URL": redis_url}
    assert "two stores" in refused("restore", file, "--data-dir", absent, env=both)
    assert os.listdir(tmp_path) == []


def test_a_killed_backup_leaves_no_file(tmp_path):
    killed = (
        "import os, pathlib, sys; from dobleseis.cli.whole_file import written_whole\n"
        "with written_whole(pathlib.Path(sys.argv[1])) as file:\n"
        "    file.write(b'half'); file.flush(); os.kill(os.getpid(), 9)"
    )
    (abandoned := tmp_path / ".dobleseis-earlier.part").touch()
    os.utime(abandoned, (0, 0))
    ended = subprocess.run([sys.executable, "-c", killed, tmp_path / "backup"])
    assert (ended.returncode, os.listdir(tmp_path)) == (-signal.SIGKILL, [])


def test_a_backup_names_the_full_disk_that_keeps_a_nodes_redis_down(tmp_path, monkeypatch):
    monkeypatch.setattr("dobleseis.infra.redis.opening.disk_trouble", lambda _: "the disk is full")
    with DataDirectory(tmp_path / "data").owned("serve"):
        said = refused("backup", tmp_path / "backup", "--data-dir", tmp_path / "data")
    assert said.endswith("Redis is down: the disk is full")


def test_a_redis_url_never_takes_the_database_of_a_site_with_a_private_redis(tmp_path, redis_url):
    with DataDirectory(tmp_path).owned("command"):
        said = refused("reconcile", "--replace", "--redis-url", redis_url, "--data-dir", tmp_path)
    assert "a site with a private Redis" in said
