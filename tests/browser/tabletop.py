"""Sitting at the table screen and playing it as a person does."""

from random import Random

from dobleseis.engine.rules.hand import Deal
from dobleseis.engine.rules.tiles import full_set
from dobleseis.engine.table import clock, playing
from tests.harness.nodes import NEVER
from tests.rules.playing import random_deal

MY_MOVE = ".rack-slot.fits, .dock [data-move][aria-disabled=false]"
SEND = "async (message) => (await dobleseis.inspect('net/connection.js')).send(message)"


class Tables:
    """Tables at a node that never deals until its people are ready."""

    def __init__(self, start_node, connect, visit, monkeypatch):
        self.start_node, self.connect, self.visit = start_node, connect, visit
        self.monkeypatch = monkeypatch
        monkeypatch.setattr(clock, "FIRST_PAUSE_MS", NEVER)

    def deal_by_seed(self, seed):
        rng = Random(seed)
        self.monkeypatch.setattr(playing, "deal_from", lambda traits, *_: random_deal(traits, rng))

    def deal(self, *hands, stock=""):
        """Every deal gives these hands. The stock starts as written, and the rest follows it."""
        tiles = tuple(tuple(hand.split()) for hand in hands)
        named = [*(tile for hand in tiles for tile in hand), *stock.split()]
        rest = [tile for tile in full_set(6) if tile not in named]
        deal = Deal(tiles, (*stock.split(), *rest))
        self.monkeypatch.setattr(playing, "deal_from", lambda *_: deal)

    async def open(self, **settings):
        self.node = await self.start_node(hand_pause_ms=NEVER, **settings)
        return self.node

    async def sit(
        self,
        mode,
        *,
        guests=(),
        host="127.0.0.1",
        options=None,
        settings=None,
        turn_ms=None,
        **rules,
    ):
        """Ana's page, at seat 0 of a match just begun. `guests` are left in `self.guests`.

        `options` go to `visit`, and `settings` to the node.
        """
        node = await self.open(**settings or {})
        ana = await self.connect("Ana")
        table = await ana.create_table({"mode": mode, **rules}, turn_ms=turn_ms)
        self.table, self.url = table.table, f"http://{host}:{node.port}/t/{table.table}"
        self.guests = [await self.connect(name) for name in guests]
        for guest in self.guests:
            await guest.join_table(table.invite)
        await ana.close()
        options = {"preferences": {"autoPass": False}, **(options or {})}
        page = await self.visit(self.url, token=ana.token, **options)
        await self.send(page, "table.start")
        await page.locator(".rack-slot").first.wait_for()
        return page

    async def send(self, page, type, **fields):
        await page.evaluate(SEND, {"type": type, "table": self.table, **fields})


def tile(page, name):
    return page.locator(f'.rack-slot[data-tile="{name}"]')


async def tiles_in(page, selector):
    return await page.locator(selector).evaluate_all("all => all.map((one) => one.dataset.tile)")


async def play_turn(page):
    """Waits for the player's turn and clicks a move. False if the hand ends first."""
    await page.locator(f"{MY_MOVE}, .between").first.wait_for()
    if await page.locator(".between").count():
        return False
    await page.locator(MY_MOVE).first.click()
    if await page.locator(".target").count():
        await page.locator(".target").first.click()
    return True


async def play_hand(page):
    while await play_turn(page):
        pass


async def next_hand(page):
    count = await page.locator(".between").element_handle()
    await page.locator(".between footer .primary").click()
    await count.wait_for_element_state("hidden")


async def play_match(page):
    await play_hand(page)
    while not await page.locator(".outcome").count():
        await next_hand(page)
        await play_hand(page)


async def record_texts(page, selector):
    """Returns a reader of every text that `selector` has shown since, however briefly."""
    texts = await page.evaluate_handle(
        """(selector) => {
          const texts = new Set();
          new MutationObserver(() => {
            for (const one of document.querySelectorAll(selector)) texts.add(one.textContent);
          }).observe(document.body, { childList: true, subtree: true, characterData: true });
          return texts;
        }""",
        selector,
    )
    return lambda: texts.evaluate("(texts) => [...texts]")


async def check_fits_the_screen(page):
    """No sideways scroll, every laid tile in sight, and every control at least 44 px.

    What follows the count in a result's sheet must be in sight once that is scrolled to its end.
    """
    faults = await page.evaluate(
        """async () => {
          // The line is measured in one frame and drawn by the next.
          for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
          const faults = [];
          if (document.documentElement.scrollWidth > innerWidth) faults.push("sideways scroll");
          const controls = ".stage :is(button, a, select, input)";
          const laid = ".stage:not(.settled) .laid";
          for (const element of document.querySelectorAll(`${controls}, ${laid}`)) {
            if (!element.checkVisibility()) continue;
            const box = element.getBoundingClientRect();
            const name = element.outerHTML.slice(0, 90);
            const sheet = element.closest(".between-body");
            const more = sheet ? sheet.scrollHeight - sheet.clientHeight - sheet.scrollTop : 0;
            const bottom = box.bottom - more;
            const below = bottom > innerHeight + 0.5 && !element.closest(".rack.many, .heap");
            const beside = box.left < -0.5 || box.right > innerWidth + 0.5;
            if (beside || below) faults.push(`off: ${name}`);
            const small = Math.min(box.width, box.height) < 43.9;
            if (small && element.matches(controls)) faults.push(`small: ${name}`);
          }
          return faults;
        }"""
    )
    assert faults == []
