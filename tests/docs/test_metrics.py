"""The pages on metrics say what a node serves."""

import re
from pathlib import Path

import aiohttp

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "reference" / "metrics.md").read_text("utf-8")


async def test_every_metric_is_listed(node):
    async with aiohttp.request("GET", f"{node.url}/metrics") as response:
        names = re.findall(r"^# TYPE dobleseis_(\w+)", await response.text(), re.MULTILINE)
    assert len(names) > 5
    assert [
        name for name in names if f"`dobleseis_{name.removesuffix('_created')}" not in PAGE
    ] == []


def test_every_alert_is_on_a_metric_that_exists():
    alerts = (DOCS / "hosting" / "monitoring.md").read_text("utf-8").partition("## Alerts")[2]
    names = re.findall(r"`(\w+)`", "".join(re.findall(r"^\| `[^|]+", alerts, re.MULTILINE)))
    assert len(names) > 5
    assert [name for name in names if f"`dobleseis_{name}`" not in PAGE] == []
