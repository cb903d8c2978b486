"""Many matches, and as many abandoned guests and tables; then nothing passing may remain.

.venv/bin/python -m tests.faults.soak --matches 10000
"""

import argparse
import asyncio
import json
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import aiohttp
import psutil
from prometheus_client.parser import text_string_to_metric_families

from tests.faults.audit import stored_matches
from tests.faults.rigs import OneRedis
from tests.faults.table import greeted
from tests.harness.waiting import until

AT_ONCE = 24
ACCOUNTS = 4
BRIEF = {"mode": "duplas", "goal": 1}
STORE_WIDE = {
    "format",
    "pulse",
    "leases",
    "standing:version",
    "site",
    "agreement",
    "journal:last",
    "journal:database",
    "renamed:stamp",
}
SAMPLES = 10
FLAT_MB = 3
"""The most that a node may grow by after the first fifth of the run."""


async def soak(folder, matches, guest_ttl_ms=30_000, say=None):
    async with OneRedis(folder, guest_ttl_ms=guest_ttl_ms, idle_table_ms=1000) as rig:
        rig.client.config_set("appendfsync", "everysec")
        accounts = [await _register(rig.nodes[0], number) for number in range(ACCOUNTS)]
        idle = asyncio.Queue()
        for account in accounts:
            idle.put_nowait(account["token"])
        memory_mb, numbers = [], iter(range(1, matches + 1))

        async def visit():
            for number in numbers:
                node, other = rig.nodes[number % 2], rig.nodes[1 - number % 2]
                await _play(node, other, number, idle)
                await _abandon(other, number)
                if number % max(matches // SAMPLES, 1) == 0:
                    memory_mb.append([_memory_mb(node) for node in rig.nodes])
                    if say:
                        say(f"{number} matches; nodes hold {memory_mb[-1]} MB")

        await asyncio.gather(*(visit() for _ in range(min(AT_ONCE, matches // 10 + 1))))
        players = {account["player"] for account in accounts}

        async def is_clear():
            held = [await _held_by(node) for node in rig.nodes]
            await asyncio.sleep(0.2)
            return not any(held) and not _census(rig.client, players)["passing"]

        with suppress(TimeoutError):
            await until(is_clear, guest_ttl_ms / 1000 + 60)
        return {
            **_census(rig.client, players),
            "records": len(stored_matches(rig)),
            "held_by_nodes": [await _held_by(node) for node in rig.nodes],
            "memory_mb": memory_mb,
            "redis_mb": round(rig.client.info()["used_memory"] / 1e6, 1),
        }


async def _play(node, other, number, idle_accounts):
    """A new guest or an account, in the queue now and then, and watched now and then."""
    token = idle_accounts.get_nowait() if number % 3 == 0 and not idle_accounts.empty() else None
    line = await greeted(node, token)
    if number % 20 == 0:
        await line.send("queue.join", queue="rapida", mode="duplas")
        await line.expect("snapshot")
    else:
        await line.send("table.create", rules=BRIEF)
        table = (await line.expect("snapshot"))["table"]
        if number % 5 == 0:
            spectator = await greeted(other)
            await spectator.send("table.watch", table=table)
            await spectator.expect("snapshot")
            spectator.drop()
        await line.send("table.start", table=table)
    await line.play_out()
    line.drop()
    if token:
        idle_accounts.put_nowait(token)


async def _abandon(node, number):
    line = await greeted(node)
    await line.send("table.create", rules=BRIEF)
    await line.expect("snapshot")
    line.drop()
    if number % 50 == 0:
        line = await greeted(node)
        await line.send("party.create")
        await line.expect("party")
        line.drop()


async def _register(node, number):
    line = await greeted(node)
    line.drop()
    async with aiohttp.request(
        "POST",
        f"{node.url}/api/accounts",
        json={"username": f"regular{number}", "password": "capicúa y paso corrido"},
        headers={"Authorization": f"Bearer {line.welcome['token']}"},
        raise_for_status=True,
    ) as response:
        return await response.json()


def _census(client, accounts):
    """Keys by kind. Where a lifetime is no setting, it is enough that the key has one."""
    census = {"kept": Counter(), "expiring": Counter(), "passing": Counter()}
    for key in map(bytes.decode, client.scan_iter(count=10_000)):
        kind = key.partition(":")[0]
        if key in STORE_WIDE or kind == "username" or key.split(":")[-1] in accounts:
            fate = "passing" if kind in ("online", "standing") and key not in STORE_WIDE else "kept"
        else:
            lapses = key.startswith(("party:", "waits:", "fairplay:claim:")) and client.ttl(key) > 0
            fate = "expiring" if lapses else "passing"
        census[fate][kind] += 1
    return census


async def _held_by(node):
    async with aiohttp.request("GET", f"{node.url}/metrics") as response:
        families = text_string_to_metric_families(await response.text())
    gauges = {"dobleseis_tables", "dobleseis_players", "dobleseis_sockets"}
    values = {each.name: each.samples[0].value for each in families if each.name in gauges}
    assert values.keys() == gauges
    return {name: value for name, value in values.items() if value}


def _memory_mb(node):
    return round(psutil.Process(node.process.pid).memory_info().rss / 1e6, 1)


async def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--matches", type=int, default=10_000)
    matches, began = parser.parse_args().matches, time.monotonic()
    with tempfile.TemporaryDirectory(prefix="dobleseis-soak-") as folder:
        report = await soak(Path(folder), matches, say=lambda line: print(line, file=sys.stderr))
    samples = report["memory_mb"]
    growth = max(last - early for early, last in zip(samples[1], samples[-1], strict=True))
    seconds = round(time.monotonic() - began)
    print(json.dumps({"seconds": seconds, "growth_mb": round(growth, 1), **report}))
    return int(bool(report["passing"] or any(report["held_by_nodes"]) or growth > FLAT_MB))


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
