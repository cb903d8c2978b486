"""Schemathesis, on a site that has been lived in: no 500, and every answer as it is described.

EXAMPLES=200 SEED=2 makes a longer run.
"""

import asyncio
import json
import os
import sys
from pathlib import Path

import aiohttp

from dobleseis.app.wiring import application
from dobleseis.features.moderation.roles import Roles
from tests.released.test_second_site import CUPS, KNOWN, TOKENS, get

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_schema_conformance"
)
CONFIGURATION = """
headers = {{ Authorization = "Bearer {organiser}" }}

[parameters]
{parameters}

[[operations]]
include-name = ["DELETE /api/sessions", "DELETE /api/me"]
headers = {{ Authorization = "Bearer {bystander}" }}
"""


async def test_the_description_has_every_route_under_api(node):
    async with aiohttp.request("GET", f"{node.url}/api/openapi.json") as response:
        document = await response.json()
    described = [(m.upper(), path) for path, found in document["paths"].items() for m in found]
    served = [
        (route.method, route.resource.canonical)
        for route in application(node.server.node).router.routes()
        if route.method != "HEAD" and route.resource.canonical.startswith("/api/")
    ]
    assert document["openapi"] == "3.1.0"
    assert sorted(described) == sorted(served)
    operations = [each for found in document["paths"].values() for each in found.values()]
    assert len({each["operationId"] for each in operations}) == len(operations)
    assert all(each["summary"] for each in operations)


async def test_generated_requests_get_the_answers_described(second_site, tmp_path):
    await Roles(second_site.store).set_moderator(KNOWN["people"]["Ana"]["player"], True)
    cup = await get(second_site, f"/api/tournaments/{CUPS['En marcha']}")
    paths = [path for path, _, _ in KNOWN["answers"]]
    real = {
        "player": KNOWN["people"]["Beto"]["player"],
        "club": KNOWN["clubs"]["open"],
        "tournament": cup["tournament"],
        "entrant": cup["entrants"][0]["entrant"],
        "pad": KNOWN["pads"]["2"].rpartition("/")[2],
        "match": next(p for p in paths if p.startswith("/api/matches/")).rpartition("/")[2],
        "mode": "dominicano",
        "puzzle": (await get(second_site, "/api/puzzles/today"))["puzzle"],
        "season": 1,
        "round": 2,
        "number": 2,
    }
    (tmp_path / "schemathesis.toml").write_text(
        CONFIGURATION.format(
            organiser=TOKENS["Ana"],
            bystander=TOKENS["Gina"],
            parameters="\n".join(f'"path.{name}" = {json.dumps(id)}' for name, id in real.items()),
        )
    )
    run = await asyncio.create_subprocess_exec(
        *(Path(sys.executable).with_name("schemathesis"), "run"),
        f"{second_site.url}/api/openapi.json",
        *("--checks", CHECKS, "--phases", "fuzzing", "--no-shrink"),
        *("--seed", os.environ.get("SEED", "1"), "--max-examples", os.environ.get("EXAMPLES", "4")),
        *("--suppress-health-check", "all", "--generation-database", "none"),
        cwd=tmp_path,
        stdout=asyncio.subprocess.PIPE,
    )
    report, _ = await run.communicate()
    assert run.returncode == 0, report.decode()
    assert f"Tested: {len(second_site.server.node.routes) - 1}" in report.decode()
