"""The commands of docs/hosting/going-public.md, and the units that they install."""

import asyncio
import re
import subprocess

import pytest

from benchmarks.small_machine.machine import Machine
from dobleseis.bench.failure import BenchFailure
from tests.faults.line import Line
from tests.faults.table import SHORT


async def test_the_guide_installs_checks_upgrades_and_restores_a_site(tmp_path):
    with Machine(tmp_path, installs=False) as machine:
        url, settings = f"https://127.0.0.1:{machine.https}", tmp_path / "etc/dobleseis.env"

        async def greeted(**fields):
            return await (await Line.open(url, ssl=machine.certified(), origin=url)).hello(**fields)

        machine.follow("Install")
        units = sorted((tmp_path / "etc/systemd/system").glob("dobleseis*"))
        verify = subprocess.run(["systemd-analyze", "verify", *units], capture_output=True)
        assert (len(units), verify.returncode, verify.stderr) == (3, 0, b"")

        host = await greeted()
        await host.send("table.create", rules=SHORT)
        table, token = (await host.expect("snapshot"))["table"], host.welcome["token"]
        checked = dict(reversed(line.split()[:2]) for line in machine.follow("Check").splitlines())
        parts = ("redis", "database", "nodes", "backup", "push", "proxy")
        assert [checked[part] for part in parts] == ["ok"] * len(parts)

        (machine.source / "NEWS").write_text("A later release")
        machine.commit()
        settings.write_text(re.sub("KEPT=14", "KEPT=1", settings.read_text()))
        (first,) = (backups := tmp_path / "var/lib/dobleseis-backups").iterdir()
        await asyncio.to_thread(machine.follow, "Upgrade")
        assert (tmp_path / "opt/dobleseis/NEWS").exists()
        (second,) = backups.iterdir()
        assert second.name > first.name
        assert (await greeted(token=token)).welcome["table"] == table

        later = (await greeted()).welcome["token"]
        settings.write_text(re.sub(".*TRUSTED_PROXIES.*", "", settings.read_text()))
        await asyncio.to_thread(machine.follow, "Restore")
        assert (await greeted(token=token)).welcome["table"] == table
        line = await Line.open(url, ssl=machine.certified(), origin=url)
        await line.send("hello", token=later)
        assert (await line.expect("error"))["code"] == "bad_token"
        with pytest.raises(BenchFailure, match=r"add 127\.0\.0\.1 to DOBLESEIS_TRUSTED_PROXIES"):
            machine.run("dobleseis doctor")
