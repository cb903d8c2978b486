"""Several phones at one server, taking seeded steps, with every check made after each."""

import asyncio
import os
import re
import time
import traceback
from collections import deque
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random

from playwright.async_api import async_playwright

from dobleseis.bench.people import PersonClient
from dobleseis.client import Api
from scripts.browsers import installed_browser
from tests.browser.conftest import ARGUMENTS
from tests.moderation.scenes import moderator_on
from tests.walk.checks import ALWAYS, ASKING, EVENTUALLY
from tests.walk.phone import Phone
from tests.walk.reach import Reach
from tests.walk.steps import LONGEST_RETRY_MS, STEPS, steps_for
from tests.walk.weights import PASSWORD, plan_of
from tests.walk.world import Truth, World

ACCOUNTS = ["Ana", "Beto", "Carla", "Dario"]
"""Enough for a ranked match. Any further phone comes as a stranger, the first with large text."""
PHONES = 5
LOCALES = ["en-US", "en-DO", "en-US", "en-CU", "en-JM"]
"""The checks read English. The country chooses the game on which the rules form opens."""
LEAN = "--js-flags=--max-opt=1"
"""Pages live too briefly for optimised code to repay its compiling."""
STEPS_SHOWN = 40
LINKS_KEPT = 6
PATIENCE_S = 20
"""How long a screen may stay wrong. A right one is not waited for."""
STUCK_AFTER_S = 120


class Fault(AssertionError):
    pass


class Walk:
    def __init__(self, world, phones, seed):
        self.world, self.phones, self.seed = world, phones, seed
        self.rng = Random(seed)
        self.patience_s = PATIENCE_S
        self.number = 0
        self.lines = deque(maxlen=STEPS_SHOWN)
        self.say = None
        """Called with each step's line."""
        self.reach = Reach()
        self.before = self.truth = Truth({}, {})
        """What the server held before this step, and holds now."""
        self.owners = {}
        """The player that each phone was last connected as."""
        self.accounts = []
        self.links = []
        """What has been sent to the group's chat, newest last."""
        self.tables_seen = {}
        """The step at which each table was first seen."""
        self.agreed = set()
        """Each player and table that they have said yes to leaving."""
        self.appeared_offline = set()
        """The players who have chosen to, at any time. A screen keeps the names that it has."""
        self.moderator = None
        self.sanctions = {}
        """The sanction in force on each player who has one."""
        self.informed_presser = None
        """The phone that pressed something in this step, if its screen was up to date."""
        self.control = None
        """The control that was last pressed."""

    async def take(self, steps):
        for _ in range(steps):
            options = [(action, phone) for phone in self.phones for action in steps_for(phone)]
            weights = [STEPS[action](self, phone) for action, phone in options]
            await self.step(*self.rng.choices(options, weights)[0])

    async def step(self, action, phone):
        """Takes one step, and raises `Fault` if a check fails."""
        self.number += 1
        self.before, self.informed_presser = self.truth, None
        for one in self.phones:
            one.begin_step()
        try:
            async with asyncio.timeout(STUCK_AFTER_S):
                await action(self, phone)
                faults = await self._settle_and_check()
        except Exception:
            raise Fault(self._report(["the step did not end:", traceback.format_exc()])) from None
        if faults:
            raise Fault(self._report(faults))
        self.reach.add(self, action.__name__)
        self.tables_seen = dict.fromkeys(self.truth.tables, self.number) | self.tables_seen
        self.agreed -= self.before.seats() - self.truth.seats()
        self._share_links()

    def note(self, phone, *words):
        state = "" if phone.current else " (lagging)" if phone.online else " (offline)"
        self.lines.append(
            f"{self.number} {phone.name}{state} at {phone.screen.path} {' '.join(words)}"
        )
        if self.say:
            self.say(self.lines[-1])

    def pressed(self, phone, control):
        self.control = control
        self.informed_presser = phone if phone.current else None
        if phone.screen.dialog == "Leave your table?" and ".danger" in control["name"]:
            self.agreed |= {
                seat for seat in self.truth.seats() if seat[0] == self.owners.get(phone)
            }

    def some_link(self):
        """Most often one of the latest, and of the kind that the group's plan needs."""
        wanted = plan_of(self).link or "/j/"
        weights = [2**n * (20 if wanted in link else 1) for n, link in enumerate(self.links)]
        return self.rng.choices(self.links, weights)[0] if self.links else None

    def table_shown(self, phone):
        """The table that the page's address is about, if the server has it."""
        for id, table in self.truth.tables.items():
            if phone.screen.path in (f"/t/{id}", f"/j/{table.play.setup.invite}"):
                return table
        return None

    def name_of(self, player):
        person = self.before.locations[player].person if player in self.before.locations else None
        return person.name if person else player

    async def settle(self, miss_updates=False):
        """Lets the server and the pages answer each other until neither has more to say."""
        while True:
            self.owners |= {phone: phone.player for phone in self.phones if phone.player}
            earlier = self.truth
            await self._settle_server()
            told, changed = self.world.told.copy(), self.truth != earlier
            self.world.told.clear()
            for phone in self.phones:
                phone.unread |= phone.current and self.owners.get(phone, "") in told
                phone.unread |= phone.polls and changed
            unread = [phone for phone in self.phones if phone.unread]
            # One at a time, so that the server hears them in the same order on every run.
            script = "walk.missUpdates()" if miss_updates else "null"
            spoke = [await phone.do(script, refresh=changed) for phone in unread]
            miss_updates = False
            if not any(spoke) and not self.world.told:
                return

    async def _settle_server(self):
        players = {*self.owners.values(), *(player for player, _ in self.before.seats())}
        paths = (phone.screen.path for phone in self.phones if phone.screen)
        tables = {path.removeprefix("/t/") for path in paths if path.startswith("/t/")}
        tables |= {table for _, table in self.before.seats()}
        self.truth = await self.world.settle(sorted(players), tables)
        self.appeared_offline |= {p for p, at in self.truth.locations.items() if at.appears_offline}

    async def _settle_and_check(self):
        await self.settle()
        give_up = time.monotonic() + self.patience_s
        while (wrong := self._wrong_screens()) and time.monotonic() < give_up:
            self.reach.counts["steps"]["(looked again)"] += 1
            await asyncio.sleep(0.2)
            for phone in self.phones:
                if phone.current:
                    await phone.settle(LONGEST_RETRY_MS, refresh=True)
            await self.settle()
        asked = [fault for check in ASKING async for fault in check(self)]
        return [*(fault for check in ALWAYS for fault in check(self)), *asked, *wrong]

    def _wrong_screens(self):
        current = [phone for phone in self.phones if phone.current and not phone.hidden]
        return [fault for phone in current for check in EVENTUALLY for fault in check(self, phone)]

    def _share_links(self):
        for phone in self.phones:
            path, code = phone.screen.path, phone.screen.code
            links = [text.removeprefix(phone.url) for text in phone.copied if phone.url in text]
            if code:
                links.append(f"/party/{code}" if path == "/party" else f"/j/{code}")
            elif group := re.fullmatch(r"/groups/(?!new)(\w+)", path):
                links.append(f"/g/{group[1]}")
            elif path.startswith("/t/") and self.rng.random() < 0.02:
                links.append(path)
            self.links = [*(link for link in self.links if link not in links), *links][-LINKS_KEPT:]

    def _report(self, faults):
        screens = [
            f"{phone.name} ({self.name_of(phone.player)}) at {phone.screen.path}: "
            + ", ".join(control["name"] for control in phone.screen.controls[:12])
            for phone in self.phones
        ]
        again = f"--phones {len(self.phones)} --seed {self.seed} --steps {self.number}"
        return "\n".join(
            [*faults, f"Again: python -m tests.walk.run {again}", *self.lines, "", *screens]
        )


async def _register(url, name):
    async with PersonClient(url) as guest:
        return (await Api(url, guest.token).register(name, PASSWORD)).token


@asynccontextmanager
async def walking(folder, seed, phones=PHONES):
    """A walk that is ready for its first step."""
    async with AsyncExitStack() as stack:
        world = await stack.enter_async_context(World(folder, seed))
        playwright = await stack.enter_async_context(async_playwright())
        found = os.environ.get("DOBLESEIS_CHROMIUM") or installed_browser()
        browser = await playwright.chromium.launch(executable_path=found, args=[*ARGUMENTS, LEAN])
        stack.push_async_callback(browser.close)
        walk = Walk(world, [], seed)
        walk.moderator = await moderator_on(world.nodes[0])
        for number in range(phones):
            url, token = world.nodes[number % 2].url, None
            phone = Phone(f"phone {number + 1}", url, world.push_service.phone())
            if number < len(ACCOUNTS):
                walk.accounts.append(ACCOUNTS[number])
                token = await _register(phone.url, ACCOUNTS[number])
            await phone.open(browser, token, LOCALES[number % len(LOCALES)])
            if number == PHONES - 1:
                await phone.enlarge_text()
            walk.phones.append(phone)
        await walk.settle()
        yield walk
