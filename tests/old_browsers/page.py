"""A page in a browser that Playwright cannot drive."""

import json
import os
import signal
import subprocess
from abc import ABC, abstractmethod
from contextlib import contextmanager, suppress

from tests.browser.tabletop import MY_MOVE
from tests.harness.waiting import until

RECORD_ERRORS = """{
  window.errors = [];
  const logged = console.error;
  console.error = (...parts) => (errors.push(parts.join(" ")), logged(...parts));
  // "ResizeObserver loop" is no exception: it says that a size will be reported a frame later.
  addEventListener("error", ({ message }) => {
    if (!message.startsWith("ResizeObserver loop")) errors.push(message);
  });
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.blockedURI));
}"""
UNCOVERED_CENTRE = """(selector) => {
  for (const element of document.querySelectorAll(selector)) {
    element.scrollIntoView({ block: "nearest" });
    const box = element.getBoundingClientRect();
    const centre = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    if (element.contains(document.elementFromPoint(...centre))) return centre;
  }
  return null;
}"""


@contextmanager
def running(command, **options):
    """A process that is ended on the way out, with all that it started."""
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def click_actions(x, y):
    """A click, as WebDriver and WebDriver BiDi both describe one."""
    steps = [
        {"type": "pointerMove", "x": x, "y": y, "duration": 0},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


class Page(ABC):
    @abstractmethod
    async def goto(self, url): ...

    @abstractmethod
    async def evaluate(self, expression): ...

    @abstractmethod
    async def click_at(self, x, y): ...

    async def call(self, function, *arguments):
        return await self.evaluate(f"({function})(...{json.dumps(arguments)})")

    async def count(self, selector):
        return await self.call("(selector) => document.querySelectorAll(selector).length", selector)

    async def wait_for(self, selector):
        await until(lambda: self.count(selector))

    async def tap(self, selector):
        """Clicks the first match that nothing covers. False if there is none."""
        centre = await self.call(UNCOVERED_CENTRE, selector)
        if centre:
            await self.click_at(*centre)
        return bool(centre)

    async def tap_until(self, goal, *selectors):
        """Taps the first of these that is on offer, until `goal` is on the screen."""

        async def reached():
            if await self.count(goal):
                return True
            for selector in selectors:
                if await self.tap(selector):
                    break
            return False

        await until(reached)

    async def play_until(self, goal):
        await self.tap_until(goal, ".target", MY_MOVE)

    async def check_a_hand_can_be_played(self):
        """From the home screen to the count, with the deal verified and no error."""
        await self.tap_until(".stage", ".home-play")
        await self.play_until(".between")
        assert await self.count(".laid") >= 7
        await self.wait_for(".deal-mark.verified")
        assert await self.evaluate("errors") == []
