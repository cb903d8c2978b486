"""docs/operations.md says what the code does."""

import re
from pathlib import Path

import aiohttp

PAGE = (Path(__file__).parents[2] / "docs" / "operations.md").read_text("utf-8")


async def test_every_metric_is_listed(node):
    async with aiohttp.request("GET", f"{node.url}/metrics") as response:
        names = re.findall(r"^# TYPE dobleseis_(\w+)", await response.text(), re.MULTILINE)
    assert len(names) > 5
    assert [name for name in names if f"`{name.removesuffix('_created')}" not in PAGE] == []
