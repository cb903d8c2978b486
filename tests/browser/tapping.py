"""Tests tap as players do: when the page says that it refused a tap, they tap again.

A test is quicker than any finger, so ui/taps.ts often takes its tap for a stray one. A tap that
is refused with no sign is not repeated, and so fails its test.
"""

from functools import wraps

from playwright.async_api import Error, Locator

# A player takes a second to read the sign. The next press is dated later, which saves the wait.
WATCH_FOR_SIGNS = """{
  let seen = false, read = false;
  new MutationObserver(() => (seen ||= document.querySelector(".tap-sign") !== null))
    .observe(document, { childList: true, subtree: true });
  window.readTheSign = () => (read = seen);
  addEventListener("pointerdown", (press) => {
    if (read) Object.defineProperty(press, "timeStamp", { value: press.timeStamp + 1000 });
    seen = read = false;
  }, true);
}"""


def tap_again_when_told(monkeypatch):
    for name in ("click", "tap", "check", "uncheck"):
        monkeypatch.setattr(Locator, name, _repeating(getattr(Locator, name)))


def _repeating(tap):
    @wraps(tap)
    async def tap_as_a_player(locator, **options):
        try:
            await tap(locator, **options)
        except Error:
            # `check` fails when its tap changes nothing.
            if not await _read_the_sign(locator.page):
                raise
        else:
            if not await _read_the_sign(locator.page):
                return
        await tap(locator, **options)

    return tap_as_a_player


async def _read_the_sign(page):
    try:
        return await page.evaluate("window.readTheSign?.()")
    except Error:
        # The tap was taken, and has led to another document.
        return False
