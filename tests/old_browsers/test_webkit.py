"""The client in WebKit, the engine of every browser on an iPhone."""

from tests.harness.nodes import NEVER
from tests.old_browsers.webkit import webkit


async def test_a_stranger_plays_a_hand_in_webkit(start_node, tmp_path):
    node = await start_node(hand_pause_ms=NEVER)
    async with webkit(tmp_path) as page:
        await page.goto(node.url)
        assert await page.evaluate("navigator.vendor") == "Apple Computer, Inc."
        await page.check_a_hand_can_be_played()
