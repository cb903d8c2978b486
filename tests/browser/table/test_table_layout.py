"""Nothing covers what is needed to play, from a small phone to a short laptop."""

import pytest
from playwright.async_api import expect

from dobleseis.engine.table import state
from tests.browser.geometry import LOCALES, SCREENS, WHOLE, faults_on_every_screen
from tests.browser.steps import snapshot_of
from tests.browser.table.test_slams_and_faces import PREFER
from tests.browser.tabletop import MY_MOVE, play_turn, record_texts, tile, tiles_in
from tests.harness.nodes import NEVER

LONG_NAMES = [f"{letter}aximiliano Wenceslao de la Concepción." for letter in "MWQDGH"]
SPEAK = """async (language) => {
  (await dobleseis.inspect('app/preferences.js')).prefer({ language });
  while (!document.documentElement.lang.startsWith(language))
    await new Promise(requestAnimationFrame);
}"""
KEEP_WHAT_FADES = """() => {
  const later = setTimeout;
  window.setTimeout = (run, ms) => (ms >= 2000 ? 0 : later(run, ms));
}"""
TOAST = "async (lines) => lines.forEach((await dobleseis.inspect('ui/toast.js')).toast)"
# Drawing so many takes a rare deal, so the page is only told that it holds them.
HOLD_TILES = """async (count) => {
  const { table } = await dobleseis.inspect("net/table.js");
  const tiles = Array.from({ length: count }, (_, n) => `${15 - (n >> 3)}-${n % 8}`);
  table.set({ snapshot: { ...table.value.snapshot, tiles } });
}"""
# After 6-6 from the fourth seat, the other three pass.
ALL_PASS = (
    "0-0 1-0 1-1 2-0 2-1 2-2 3-0",
    "3-1 3-2 3-3 4-0 4-1 4-2 4-3",
    "4-4 5-0 5-1 5-2 5-3 5-4 5-5",
    "6-6 6-0 6-1 6-2 6-3 6-4 6-5",
)


async def faults_in_every_language(page, **what):
    """English is the shortest, so it and Spanish are measured on the tightest screens only."""
    faults = []
    for locale in LOCALES:
        await page.evaluate(SPEAK, locale[:2])
        screens = SCREENS if locale == "pt-BR" else ((320, 568), (640, 360))
        found = await faults_on_every_screen(page, screens=screens, **what)
        faults += [f"{locale} {fault}" for fault in found]
    return faults


class Company:
    """People with long names at one table, played from Python. The page is the host's."""

    def __init__(self, tables):
        self.tables = tables

    async def gather(self, people, *, settings=None, **rules):
        self.node = await self.tables.open(**settings or {})
        self.players = [await self.tables.connect(name) for name in LONG_NAMES[:people]]
        self.host = self.players[0]
        self.table = await self.host.create_table(rules)
        for guest in self.players[1:]:
            await guest.join_table(self.table.invite)
        await self.host.start()
        await self.host.until(lambda: self.host.table.turn is not None)

    async def play_until(self, reached):
        while True:
            await self.host.until(lambda: self.mover() or self.host.table.status == "finished")
            if reached(self.host.table):
                return
            mover = self.mover()
            ply = (await mover.my_turn()).ply
            await mover.move(mover.table.legal[0])
            await self.host.until(lambda ply=ply: self.host.table.ply > ply)

    def mover(self):
        turn = self.host.table.turn
        return self.players[turn] if turn is not None and turn < len(self.players) else None

    async def page(self, path=None):
        url = self.node.url + (path or f"/t/{self.table.table}")
        page = await self.tables.visit(url, token=self.host.token, preferences={"autoPass": False})
        await page.locator(".scoreboard").wait_for()
        return page


@pytest.fixture
def company(tables):
    tables.deal_by_seed(1)
    return Company(tables)


def laid(table):
    return sum("-" in made.move for made in table.moves)


def finished(table):
    return table.status == "finished"


async def test_passes_a_shout_and_talk_keep_off_the_line_and_the_chat_field_is_in_sight(
    company, tables
):
    tables.deal(*ALL_PASS)
    await company.gather(4, mode="dominicano")
    page = await company.page()
    await company.play_until(lambda table: len(table.moves) == 3)
    await expect(page.locator(".place-call")).to_have_count(2)
    assert await faults_in_every_language(page) == []

    await page.evaluate(KEEP_WHAT_FADES)
    await company.play_until(lambda table: len(table.moves) == 5)
    await expect(page.locator(".moment")).to_be_visible()
    for player in company.players:
        await player.at_table("table.say", text="¡Qué jugada tan buena, compadre! " * 6)
        await expect(page.locator(".speech b")).to_have_text(player.name)
        assert await faults_on_every_screen(page, screens=SCREENS[::2]) == []
        assert (await page.locator(".speech").bounding_box())["width"] >= 200
        # Muting anyone ends the remark, which here would not fade.
        await page.evaluate(PREFER, {"muted": [player.player]})


async def test_a_full_double_six_line_and_a_request_for_a_seat_share_the_screen(company, connect):
    await company.gather(3, mode="dominicano")
    await company.play_until(lambda table: laid(table) >= 20)
    page = await company.page()
    await page.evaluate(KEEP_WHAT_FADES)
    await page.locator(".rack-slot:not(.fits), [data-move=pass]").first.click(force=True)
    await expect(page.locator(".toast")).to_be_visible()
    assert await faults_on_every_screen(page) == []
    await page.reload()
    latecomer = await connect(LONG_NAMES[4])
    await latecomer.send("table.request_seat", invite=company.table.invite, seat=3)
    await expect(page.locator(".room-request")).to_be_visible()
    assert await faults_in_every_language(page) == []


async def test_passing_lines_take_turns_and_cover_no_player_and_no_tile(company):
    await company.gather(4, mode="dominicano")
    await company.play_until(lambda table: laid(table) >= 20)
    page = await company.page()
    lines = [f"{name} saiu da mesa. Um bot joga no lugar." for name in LONG_NAMES[1:3]]
    shown = await record_texts(page, ".toast:not(.sr-only)")
    await page.evaluate(TOAST, ["Pedro is the host.", lines[0]])
    await expect(page.locator(".toast")).to_have_text([lines[0]])
    await page.evaluate(KEEP_WHAT_FADES)
    await page.evaluate(TOAST, lines)
    assert await faults_on_every_screen(page) == []
    assert await shown() == ["Pedro is the host.", lines[0]]


async def test_a_rack_of_24_is_whole_and_whatever_must_scroll_shows_an_arrow(company):
    await company.gather(1, mode="compra", seats=6, max_pip=15, goal=500)
    await company.play_until(lambda table: table.legal)
    page = await company.page()
    rack, counter = page.locator(".rack"), page.locator(".counter")
    await page.evaluate(HOLD_TILES, 24)
    await expect(page.locator(".rack-slot")).to_have_count(24)
    assert await faults_on_every_screen(page, whole=".rack-slot", screens=[(360, 640)]) == []
    await expect(rack).not_to_have_attribute("data-more-below", "")

    await page.evaluate(HOLD_TILES, 33)
    await page.locator(".practice-counter").click()
    for box in rack, counter:
        await box.evaluate("(box) => box.scrollTo(0, 0)")
        await expect(box).to_have_attribute("data-more-below", "")
        size = await box.bounding_box()
        await box.click(position={"x": size["width"] / 2, "y": size["height"] - 20})
        assert await box.evaluate("(box) => box.scrollTop") > 50
        await box.evaluate("(box) => box.scrollTo(0, box.scrollHeight)")
        await expect(box).not_to_have_attribute("data-more-below", "")


async def test_being_away_or_paused_leaves_the_table_in_sight(tables, monkeypatch):
    monkeypatch.setattr(state, "TIMEOUTS_UNTIL_AWAY", 1)
    tables.deal(*reversed(ALL_PASS))
    page = await tables.sit("dominicano", turn_ms=10, settings={"bot_delay_ms": NEVER})
    await expect(page.locator(".interruption")).to_be_visible()
    assert await faults_in_every_language(page) == []
    await tables.send(page, "table.pause")
    await expect(page.locator(".interruption h2")).to_be_visible()
    assert await faults_on_every_screen(page) == []


async def test_a_tip_covers_neither_the_score_nor_the_table(tables):
    tables.deal(*reversed(ALL_PASS))
    page = await tables.sit("dominicano")
    await page.evaluate("(id) => localStorage['dobleseis.v1.coached'] = `\"${id}\"`", tables.table)
    await page.reload()
    await tile(page, "6-6").click()
    await expect(page.locator(".place-call")).to_have_count(3)
    await expect(page.locator(".coach")).to_be_visible()
    assert await faults_in_every_language(page) == []


@pytest.mark.parametrize(("seats", "max_pip", "tiles"), [(6, 15, 60), (3, 9, 36)])
async def test_a_long_line_with_the_counter_open_shows_its_ends_large(
    company, seats, max_pip, tiles, check_accessibility
):
    await company.gather(1, mode="compra", seats=seats, max_pip=max_pip, goal=500)
    await company.play_until(lambda table: laid(table) >= tiles and "-" in table.legal[0])
    page = await company.page()
    assert await faults_on_every_screen(page) == []
    await page.locator(".practice-counter").click()
    await expect(page.locator(".counter")).to_have_attribute("aria-busy", "false")
    assert await faults_in_every_language(page) == []
    for screen in reversed(SCREENS):
        await faults_on_every_screen(page, screens=[screen])
        box = await page.locator(".laid.newest").bounding_box()
        assert min(box["width"], box["height"]) >= 14, screen

    table = await snapshot_of(page)
    whole = [made["move"].split()[0] for made in table["moves"] if "-" in made["move"]]
    await page.get_by_role("button", name="Show the whole line").click()
    await expect(page.locator("dialog .laid")).to_have_count(len(whole))
    assert await tiles_in(page, "dialog .laid") == whole
    box = await page.locator("dialog .laid").first.bounding_box()
    assert min(box["width"], box["height"]) >= 22
    await check_accessibility(page)
    await page.keyboard.press("Escape")
    assert await play_turn(page)
    await company.host.until(lambda: laid(company.host.table) > len(whole))


@pytest.mark.parametrize(
    ("people", "rules"),
    [(4, {"mode": "dominicano"}), (6, {"mode": "compra", "seats": 6, "max_pip": 9})],
)
async def test_a_result_and_its_replay_show_every_figure_whatever_the_names(company, people, rules):
    await company.gather(people, goal=1, **rules)
    await company.play_until(finished)
    page = await company.page()
    assert await faults_in_every_language(page, whole=f"{WHOLE}, .count-pips") == []
    await expect(page.locator(".scoreboard em")).to_have_count(0)

    replay = await company.page(f"/m/{company.host.table.match}")
    for _ in range(12):
        await replay.keyboard.press("ArrowRight")
    await expect(replay.locator(".replay-track p")).to_contain_text("12. ")
    assert await faults_in_every_language(replay) == []


async def test_six_seats_with_long_names_fit_and_the_sort_button_is_always_there(company):
    await company.gather(6, mode="compra", seats=6, max_pip=15, goal=500)
    await company.play_until(lambda table: laid(table) >= 30 and table.legal)
    page = await company.page()
    await page.locator(MY_MOVE).first.wait_for()
    assert await faults_in_every_language(page, whole=f"{WHOLE}, .place-name b") == []
    await expect(page.get_by_role("button", name="Sort my tiles")).to_be_in_viewport(ratio=1)


async def test_forced_colours_still_show_whose_turn_it_is(tables):
    tables.deal(*reversed(ALL_PASS))
    page = await tables.sit("dominicano", options={"forced_colors": "active"})
    await expect(page.locator(".mine .place-name")).to_have_css("outline-style", "solid")
    await expect(page.locator(".at-left .place-name")).to_have_css("outline-style", "none")
