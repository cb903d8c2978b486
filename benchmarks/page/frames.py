"""The longest frame while a tile is laid, with the CPU slowed, beside other versions.

python -m benchmarks.page.frames HEAD
"""

import argparse
import asyncio
from dataclasses import dataclass
from itertools import pairwise
from statistics import median, quantiles

from playwright.async_api import Browser

from benchmarks.page.rig import SITE, new_phone, side_by_side
from dobleseis.cli.bench_run import run_to_the_end

BOT_DELAY_MS = 700
TARGET_MS = 50
BEFORE_MS = 100
"""So that the frame of the tap, or of the server's update, counts for the tile that follows."""
AFTER_MS = 400
"""The slide takes 300."""

WATCH = """() => {
  const frames = [], lays = [];
  const laid = document.getElementsByClassName("newest");
  const count = document.getElementsByClassName("count");
  let newest = laid[0];
  requestAnimationFrame(function drawn(at) {
    frames.push(at);
    if (laid[0] && laid[0] !== newest) lays.push(at);
    if (count[0]) watched.counted ??= at;
    newest = laid[0];
    requestAnimationFrame(drawn);
  });
  window.watched = { frames, lays };
}"""
# Where to tap next, once the last tile has come to rest; null when the hand is over.
NEXT_TAP = """(rest) => new Promise((resolve) => {
  const timer = setInterval(() => {
    if (performance.now() - (watched.lays.at(-1) ?? 0) < rest) return;
    const control = document.querySelector(".target") ?? document.querySelector(".rack-slot.fits");
    if (!control && !(performance.now() - watched.counted > rest)) return;
    clearInterval(timer);
    const box = control?.getBoundingClientRect();
    resolve(box ? [box.x + box.width / 2, box.y + box.height / 2] : null);
  }, 250);
})"""


@dataclass(frozen=True)
class Hand:
    longest_ms: list[float]
    """For each tile laid."""
    count_ms: float
    """The longest frame while the count comes up."""
    busy_ms: float
    """The main thread's time in scripts, styles and layout."""


async def play_a_hand(browser: Browser, port: int, slowdown: float) -> Hand:
    """Dominicano with three bots, in a new profile, so that nothing is compiled beforehand."""
    async with await new_phone(browser) as phone, asyncio.timeout(180):
        page = await phone.new_page()
        tools = await phone.new_cdp_session(page)
        await tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        await page.goto(f"http://{SITE}:{port}/bots")
        await page.get_by_role("button", name="Play", exact=True).tap()
        await page.locator(".rack-slot[data-tile]").first.wait_for()
        await asyncio.sleep(1)
        await tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        await page.evaluate(WATCH)
        while spot := await page.evaluate(NEXT_TAP, AFTER_MS + BEFORE_MS):
            await page.touchscreen.tap(*spot)
        metrics = (await tools.send("Performance.getMetrics"))["metrics"]
        watched = await page.evaluate("watched")
    frames: list[tuple[float, float]] = list(pairwise(watched["frames"]))

    def longest_around(at: float) -> float:
        return max(
            end - start for start, end in frames if at - BEFORE_MS <= end and start < at + AFTER_MS
        )

    work = ("ScriptDuration", "RecalcStyleDuration", "LayoutDuration")
    return Hand(
        longest_ms=list(map(longest_around, watched["lays"])),
        count_ms=longest_around(watched["counted"]),
        busy_ms=sum(one["value"] for one in metrics if one["name"] in work) * 1000,
    )


async def compare(options: argparse.Namespace) -> None:
    pace = {"DOBLESEIS_BOT_DELAY_MS": str(BOT_DELAY_MS)}
    async with side_by_side(options.versions, **pace) as (browser, ports):
        hands: dict[str, list[Hand]] = {name: [] for name in ports}
        for _ in range(options.hands):
            for name, port in ports.items():
                hands[name].append(await play_a_hand(browser, port, options.slowdown))
    print(f"the longest frame while each tile is laid, with the CPU slowed {options.slowdown:g}×")
    for name, own in hands.items():
        tiles = [longest for hand in own for longest in hand.longest_ms]
        slow = sum(round(longest) > TARGET_MS for longest in tiles)
        print(
            f"  {name:14} {len(tiles)} tiles: {_spread(tiles)},"
            f" p90 {quantiles(tiles, n=10)[-1]:.0f}, {slow} over {TARGET_MS};"
            f" a hand's last: {_spread([hand.longest_ms[-1] for hand in own])};"
            f" its count: {_spread([hand.count_ms for hand in own])};"
            f" {sum(hand.busy_ms for hand in own) / len(tiles):.0f} ms of work a tile"
        )


def _spread(times: list[float]) -> str:
    return f"median {median(times):.0f} ms, worst {max(times):.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("versions", nargs="*", help="git revisions or checkouts")
    parser.add_argument("--hands", type=int, default=4)
    parser.add_argument("--slowdown", type=float, default=4)
    run_to_the_end(compare(parser.parse_args()))


if __name__ == "__main__":
    main()
