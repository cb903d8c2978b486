"""Seconds from pressing Review on a phone until the first mistake is on screen.

A Python client plays each match against bots, to a goal that takes about ten hands.
"""

import argparse
import asyncio

from playwright.async_api import Browser

from benchmarks.move_cost import WORKING_TREE
from benchmarks.page.rig import SITE, new_phone, side_by_side
from dobleseis.bench.people import PersonClient
from dobleseis.bench.wire import HOST
from dobleseis.cli.bench_run import run_to_the_end

RULES = {"mode": "dominicano", "goal": 600}
CASES = (
    ("not graded yet, the worker starting", False),
    ("not graded yet, the worker running", False),
    *[("graded in the background", True)] * 3,
)
PRESS_AND_WAIT = """async (button) => {
  const pressed = performance.now();
  button.click();
  while (!document.querySelector(".review-costliest button"))
    await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return (performance.now() - pressed) / 1000;
}"""


async def measure(browser: Browser, port: int, graded: bool) -> str:
    async with PersonClient(f"http://{HOST}:{port}") as player:
        await player.create_table(RULES)
        await player.start()
        await player.play(lambda table: table.legal[0])
        assert player.table
        match = player.table.match
        assert match
        while graded and not await player.api.match_skill(match):
            await asyncio.sleep(0.2)
        hands = len((await player.api.record(match)).hands)
    async with await new_phone(browser) as phone:
        page = await phone.new_page()
        await page.goto(f"http://{SITE}:{port}/m/{match}")
        button = page.get_by_role("button", name="Review")
        await button.wait_for()
        seconds = await button.evaluate(PRESS_AND_WAIT)
    return f"{seconds:.2f} s for {hands} hands"


async def run() -> None:
    async with side_by_side([], DOBLESEIS_BOT_DELAY_MS="0", DOBLESEIS_HAND_PAUSE_MS="0") as rig:
        browser, ports = rig
        for name, graded in CASES:
            print(f"{name}: {await measure(browser, ports[WORKING_TREE], graded)}")


if __name__ == "__main__":
    argparse.ArgumentParser("python -m benchmarks.first_mistake", description=__doc__).parse_args()
    run_to_the_end(run())
