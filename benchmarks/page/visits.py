"""How long a first and a second visit take over a slow link, beside other versions.

python -m benchmarks.page.visits HEAD
"""

import argparse
import asyncio
from statistics import median

from playwright.async_api import Browser, BrowserContext

from benchmarks.page.link import SlowLink, slow_link
from benchmarks.page.rig import SITE, new_phone, side_by_side
from dobleseis.cli.bench_run import run_to_the_end

# In the page, so that the times are the page's own, counted from the start of its navigation.
VISITOR = """
const painted = (selector) => new Promise((resolve) => {
  const look = () => {
    if (!document.querySelector(selector)) return requestAnimationFrame(look);
    setTimeout(() => resolve(performance.now() / 1000));
  };
  requestAnimationFrame(look);
});
window.visited = (async () => {
  const home = await painted(".home-classic");
  if (!%(plays)s) return { home };
  await new Promise((resolve) => setTimeout(resolve, %(reading_ms)d));
  document.querySelector(".home-classic").click();
  return { home, tiles: await painted(".rack-slot[data-tile]") };
})();
"""
Figures = dict[str, float]


async def visit(phone: BrowserContext, link: SlowLink, reading_ms: int | None) -> Figures:
    """Opens the home screen and, unless `reading_ms` is None, taps Classic after so long."""
    page = await phone.new_page()
    plays = "false" if reading_ms is None else "true"
    await page.add_init_script(VISITOR % {"plays": plays, "reading_ms": reading_ms or 0})
    before, asked_before = link.down.carried, link.up.requests
    await page.goto(f"http://{SITE}:{link.port}/", wait_until="commit")
    async with asyncio.timeout(60):
        times: Figures = await page.evaluate("visited")
    figures = {f"s to {what}": seconds for what, seconds in times.items()}
    figures["requests"] = link.up.requests - asked_before
    figures["KB"] = (link.down.carried - before) / 1000
    if reading_ms is not None:
        # Or the next visit would go straight back to the table.
        await page.evaluate("localStorage.removeItem('dobleseis.v1.token')")
        await phone.clear_cookies()
    await page.close()
    link.hang_up()
    return figures


async def two_visits(browser: Browser, port: int, options: argparse.Namespace) -> list[Figures]:
    speed = (options.round_trip_ms / 1000, options.kbits * 1000)
    async with (
        slow_link(port, *speed, options.handshake) as link,
        await new_phone(browser) as phone,
    ):
        return [await visit(phone, link, options.reading_ms), await visit(phone, link, None)]


async def compare(options: argparse.Namespace) -> None:
    async with side_by_side(options.versions) as (browser, ports):
        runs: dict[str, list[list[Figures]]] = {name: [] for name in ports}
        for _ in range(options.runs):
            for name, port in ports.items():
                runs[name].append(await two_visits(browser, port, options))
    for place, title in enumerate(("first visit", "second visit")):
        print(f"{title}: the median of {options.runs}, and the range")
        for name, own in runs.items():
            columns = {what: [run[place][what] for run in own] for what in own[0][place]}
            print(f"  {name:14}", ", ".join(in_words(*column) for column in columns.items()))


def in_words(what: str, values: list[float]) -> str:
    if what.startswith("s "):
        return f"{median(values):.2f} {what} ({min(values):.2f} to {max(values):.2f})"
    return f"{median(values):.0f} {what}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("versions", nargs="*", help="git revisions or checkouts")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--round-trip-ms", type=int, default=300)
    parser.add_argument("--kbits", type=int, default=700, help="a second, each way")
    parser.add_argument("--reading-ms", type=int, default=0, help="before Classic is tapped")
    parser.add_argument(
        "--handshake",
        action=argparse.BooleanOptionalAction,
        default=True,
        help="whether a new connection costs a round trip; in a browser's throttle it does not",
    )
    run_to_the_end(compare(parser.parse_args()))


if __name__ == "__main__":
    main()
