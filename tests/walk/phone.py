"""One browser profile with one page, as the walk drives and reads it."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from playwright.async_api import Error

from dobleseis.client import Api
from tests.browser.conftest import PHONE
from tests.browser.tour import TEXT_FAULTS, set_text_size
from tests.browser.tournaments.desk import token_of

SCRIPTS = [Path(__file__).with_name(name) for name in ("probe.js", "screen.js", "notices.js")]
A_MOMENT_MS = 1_000
NAVIGATED = re.compile("context was destroyed|Cannot find context|target navigated")
ANSWERED_4XX = re.compile(r"Failed to load resource: the server responded with a status of 4\d\d")
"""The browser's own line for a refused request. The refusal itself is judged by another check."""
NO_NETWORK = re.compile("ERR_INTERNET_DISCONNECTED|dynamically imported module|did not load")


@dataclass
class Screen:
    """What screen.js reads off the page."""

    path: str
    controls: list[dict]
    dialog: str | None
    loading: bool
    links: list[str]
    seats: list[dict]
    party: list[str]
    code: str
    place: str | None
    """The address that the bar of places marks as this one."""
    home_controls: int
    subscribed: bool
    """To push notices."""
    unreadable: list[str]
    """Only with large text."""

    def offers(self, pattern):
        return any(re.search(pattern, control["name"]) for control in self.controls)


class Phone:
    def __init__(self, name, url, inbox):
        self.name, self.url = name, url
        self.inbox = inbox
        """Its place at the push service. It holds the notices of the present step."""
        self.notices = []
        """The earlier ones that have not been tapped, newest last."""
        self.hidden = False
        self.online = True
        self.lagging = False
        """While set, the server hears the page, but its frames wait."""
        self.player = None
        """Whose socket the page has open."""
        self.screen = None
        self.sent, self.refused, self.copied, self.errors, self.slams = [], [], [], [], []
        """Each holds what has happened during the present step."""
        self.went_back, self.pictures = False, 0
        self.unread = True
        """Whether the page may have changed since `screen` was read."""
        self.polls = False
        """Whether the page asks the server for news at intervals."""
        self._missed_files = False

    @property
    def current(self):
        """Whether the page has been told all that the server has to tell it."""
        return self.online and not self.lagging

    async def open(self, browser, token, locale):
        self.context = await browser.new_context(
            viewport=PHONE,
            locale=locale,
            reduced_motion="reduce",
            accept_downloads=False,
            service_workers="block",
        )
        self.context.set_default_timeout(0)
        self.context.on("console", self._logged)
        self.context.on("weberror", lambda thrown: self.errors.append(thrown.error.stack))
        for script in SCRIPTS:
            await self.context.add_init_script(path=script)
        await self.context.add_init_script(f"window.textFaults = {TEXT_FAULTS}")
        subscription = json.dumps(self.inbox.subscription)
        await self.context.add_init_script(f"window.pushSubscription = {subscription}")
        if token:
            stored = json.dumps(json.dumps(token))
            await self.context.add_init_script(
                f"if (location.host && !localStorage.walked) {{ localStorage.walked = 1;"
                f" localStorage['dobleseis.v1.token'] = {stored} }}"
            )
        self.page = await self.context.new_page()
        await self.load("/")

    async def enlarge_text(self):
        await set_text_size(self.page, 32)
        await self.load()

    async def api(self):
        """As whoever this browser is."""
        return Api(self.url, await token_of(self.page))

    def begin_step(self):
        self.sent, self.refused, self.copied, self.errors, self.slams = [], [], [], [], []
        self.went_back, self.pictures = False, 0
        self.notices += self.inbox.notices
        self.inbox.notices.clear()

    async def set_hidden(self, hidden):
        self.hidden = hidden
        await self.do(f"walk.hide({json.dumps(hidden)})", refresh=not hidden)

    async def load(self, path=None):
        """Loads `path`, or the same address again."""
        await (self.page.goto(self.url + path) if path else self.page.reload())
        self.lagging = self._missed_files = False
        self.unread = True

    async def set_online(self, online):
        if not online:
            # Playwright's offline mode leaves an open socket open.
            await self.page.evaluate("walk.cut()")
            self._missed_files = True
        await self.context.set_offline(not online)
        self.online, self.lagging, self.unread = online, False, True

    async def do(self, script, ms=A_MOMENT_MS, refresh=False):
        """Runs `script`, lets the page settle, and reads it. True if it said anything."""
        how = {"online": self.online, "lagging": self.lagging, "ms": ms, "refresh": refresh}
        try:
            told = await self.page.evaluate(
                f"(async () => {{ await ({script}); return walk.settle({json.dumps(how)}) }})()"
            )
        except Error as error:
            if not NAVIGATED.search(error.message):
                raise
            self.lagging = self.hidden = False
            await self.page.wait_for_load_state()
            await self.settle(ms)
            return True
        told = json.loads(told)
        self.sent += told["sent"]
        self.refused += told["refused"]
        self.copied += told["copied"]
        self.slams += told["slams"]
        self.pictures += told["pictures"]
        self.went_back |= told["wentBack"]
        self.player, self.screen = told["player"], Screen(**told["screen"])
        self.polls, self.unread = told["polls"], False
        return bool(told["sent"])

    async def settle(self, ms=A_MOMENT_MS, refresh=False):
        return await self.do("null", ms, refresh)

    def _logged(self, message):
        if message.type != "error":
            return
        text, url = message.text, message.location["url"]
        if ANSWERED_4XX.match(text) and "/api/" in url:
            return
        # A file that failed while offline stays failed until the page is loaded again.
        if not (self._missed_files and NO_NETWORK.search(text)):
            self.errors.append(f"{text} at {url}")
