"""How soon Firefox is back after the server has been away for a minute or more.

Not collected with the other tests: python3 scripts/test.py -s tests/old_browsers/reconnection.py
"""

import asyncio
import time

import pytest

from tests.harness.waiting import until
from tests.old_browsers.firefox import firefox

pytestmark = pytest.mark.timeout(600)


@pytest.mark.parametrize("outage_s", [60, 90, 120])
async def test_firefox_comes_back_after_an_outage(start_node, tmp_path, outage_s):
    node = await start_node()
    async with firefox(tmp_path) as page:
        await page.goto(node.url)
        await page.tap_until(".stage", ".home-play")
        await node.stop()
        await page.wait_for(".link-banner")
        await asyncio.sleep(outage_s)
        await start_node(port=node.port)
        started = time.monotonic()

        async def connected():
            return not await page.count(".link-banner")

        await until(connected, patience_s=300)
        print(f"\naway for {outage_s} s: back {time.monotonic() - started:.1f} s later")
