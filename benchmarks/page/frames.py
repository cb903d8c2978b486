"""The longest frame while a tile is laid, with the CPU slowed, beside other versions.

python -m benchmarks.page.frames HEAD

Every other tile of the player's is held until it is wound up, and so slammed.
"""

import argparse
import asyncio
from dataclasses import dataclass
from itertools import cycle, pairwise
from statistics import median, quantiles

from playwright.async_api import Browser, CDPSession

from benchmarks.page.rig import SITE, new_phone, side_by_side
from dobleseis.cli.bench_run import run_to_the_end

BOT_DELAY_MS = 700
TARGET_MS = 50
BEFORE_MS = 100
"""So that the frame of the tap, or of the server's update, counts for the tile that follows."""
AFTER_MS = 400
"""The slide takes 300."""
AFTER_SLAM_MS = 700
"""The jolt and the burst follow the slide."""
HOLD_S = 0.7

WATCH = """() => {
  const frames = [], lays = [], slams = [];
  const burst = document.getElementsByClassName("burst");
  const laid = document.getElementsByClassName("newest");
  const count = document.getElementsByClassName("count");
  let newest = laid[0];
  requestAnimationFrame(function drawn(at) {
    frames.push(at);
    if (laid[0] && laid[0] !== newest) {
      lays.push(at);
      if (burst[0]) slams.push(at);
    }
    if (count[0]) watched.counted ??= at;
    newest = laid[0];
    requestAnimationFrame(drawn);
  });
  window.watched = { frames, lays, slams };
}"""
# Where to tap next, once the last tile has come to rest; null when the hand is over.
NEXT_TAP = """(rest) => new Promise((resolve) => {
  const timer = setInterval(() => {
    if (performance.now() - (watched.lays.at(-1) ?? 0) < rest) return;
    const control = document.querySelector(".target") ?? document.querySelector(".rack-slot.fits");
    if (!control && !(performance.now() - watched.counted > rest)) return;
    clearInterval(timer);
    const box = control?.getBoundingClientRect();
    resolve(box ? [box.x + box.width / 2, box.y + box.height / 2, control.matches(".fits")] : null);
  }, 250);
})"""


@dataclass(frozen=True)
class Hand:
    longest_ms: list[float]
    """For each tile laid."""
    slams: int
    count_ms: float
    """The longest frame while the count comes up."""
    busy_ms: float
    """The main thread's time in scripts, styles and layout."""


async def hold(tools: CDPSession, x: float, y: float) -> None:
    finger = [{"x": x, "y": y}]
    await tools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
    await asyncio.sleep(HOLD_S)
    await tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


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
        holds = cycle((True, False))
        while spot := await page.evaluate(NEXT_TAP, AFTER_MS + BEFORE_MS):
            x, y, in_rack = spot
            if in_rack and next(holds):
                await hold(tools, x, y)
            else:
                await page.touchscreen.tap(x, y)
        metrics = (await tools.send("Performance.getMetrics"))["metrics"]
        watched = await page.evaluate("watched")
    frames: list[tuple[float, float]] = list(pairwise(watched["frames"]))

    def longest_around(at: float) -> float:
        until = at + (AFTER_SLAM_MS if at in watched["slams"] else AFTER_MS)
        return max(end - start for start, end in frames if at - BEFORE_MS <= end and start < until)

    work = ("ScriptDuration", "RecalcStyleDuration", "LayoutDuration")
    return Hand(
        longest_ms=list(map(longest_around, watched["lays"])),
        slams=len(watched["slams"]),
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
            f"  {name:14} {len(tiles)} tiles, {sum(hand.slams for hand in own)} slammed:"
            f" {slow / len(tiles):.1%} over {TARGET_MS} ms, {_spread(tiles)},"
            f" p90 {quantiles(tiles, n=10)[-1]:.0f};"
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
