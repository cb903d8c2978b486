"""The client in Firefox."""

from tests.harness.nodes import NEVER
from tests.old_browsers.firefox import firefox


async def test_a_stranger_plays_a_hand_in_firefox(start_node, tmp_path):
    node = await start_node(hand_pause_ms=NEVER)
    async with firefox(tmp_path) as page:
        await page.goto(node.url)
        assert "Firefox/" in await page.evaluate("navigator.userAgent")
        await page.check_a_hand_can_be_played()
