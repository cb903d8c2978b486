"""What the client does where a browser lacks or refuses something."""

import pytest
from playwright.async_api import expect

from tests.browser.pads import totals, write
from tests.browser.steps import button
from tests.harness.waiting import until

NO_DIALOG = "delete window.HTMLDialogElement;"
NO_AT = "delete Array.prototype.at;"
NO_CSS = """{
  const supports = CSS.supports;
  CSS.supports = (...query) => !query.includes("%s") && supports(...query);
}"""
IPHONE_WITH_NO_LOCK = """delete Navigator.prototype.wakeLock;
Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });"""
LOCK_NEEDS_A_GESTURE = """{
  window.locks = { refused: 0, granted: [] };
  navigator.wakeLock.request = async () => {
    if (window.event?.type !== "pointerup") {
      locks.refused++;
      throw new DOMException("", "NotAllowedError");
    }
    locks.granted.push(Object.assign(new EventTarget(), { release: async () => {} }));
    return locks.granted.at(-1);
  };
}"""


async def visit_with(visit, url, script):
    page = await visit("about:blank")
    await page.add_init_script(script)
    await page.goto(url)
    return page


@pytest.mark.parametrize(
    "lacks", [NO_DIALOG, NO_AT + NO_CSS % "clip"], ids=["Safari 15.3", "Chrome 89"]
)
async def test_a_browser_below_the_floor_is_told_so_in_three_languages(node, visit, lacks):
    page = await visit_with(visit, f"{node.url}/j/ABC234", lacks)
    await page.wait_for_load_state("networkidle")
    for language, words in {"es": "muy viejo", "pt-BR": "muito antigo", "en": "too old"}.items():
        await expect(page.locator(f"section[lang='{language}']")).to_contain_text(words)
        await expect(page.locator(f"section[lang='{language}']")).to_be_in_viewport(ratio=1)
    await expect(page.locator("main")).to_have_count(1)


@pytest.mark.parametrize("lacks", [NO_CSS % "clip", NO_AT], ids=["Safari 15.4", "Chrome 90"])
async def test_a_browser_at_the_floor_gets_the_game(node, visit, lacks):
    page = await visit_with(visit, node.url, lacks)
    await expect(button(page, "Quick match")).to_be_visible()


async def test_without_dvh_the_visible_height_is_measured(node, visit):
    page = await visit_with(visit, node.url, NO_CSS % "1dvh")
    await expect(page.locator("html")).to_have_css("--dvh", "6.4px")
    await page.set_viewport_size({"width": 360, "height": 500})
    await expect(page.locator("html")).to_have_css("--dvh", "5px")


async def test_without_popovers_a_toast_is_drawn_over_an_open_dialog(node, visit):
    page = await visit_with(visit, f"{node.url}/new", "delete HTMLElement.prototype.togglePopover")
    await button(page, "Open the table").click()
    await button(page, "QR code").click()
    await page.evaluate("dobleseis.inspect('ui/toast.js').then((m) => m.toast('Not now'))")
    await expect(page.locator("dialog[open] .toast")).to_have_text("Not now")
    await expect(page.locator("dialog[open] .toast")).to_be_in_viewport(ratio=1)


async def test_a_wake_lock_that_is_refused_or_taken_back_is_asked_for_on_the_next_tap(tables):
    page = await tables.sit("dominicano")
    await page.add_init_script(LOCK_NEEDS_A_GESTURE)
    await page.reload()
    await page.locator(".rack-slot").first.wait_for()

    async def granted_after_a_tap():
        await page.locator(".dock-prompt").dispatch_event("pointerup")
        return await page.evaluate("locks.granted.length")

    await until(lambda: page.evaluate("locks.refused"))
    assert await granted_after_a_tap() == 1
    assert await granted_after_a_tap() == 1
    await page.evaluate("locks.granted[0].dispatchEvent(new Event('release'))")
    assert await granted_after_a_tap() == 2


async def test_an_iphone_with_no_wake_lock_plays_no_video_that_would_not_keep_it_awake(node, visit):
    page = await visit_with(visit, f"{node.url}/pad", IPHONE_WITH_NO_LOCK)
    await write(page, 0, 30)
    await totals(page, 30, 0)
    await expect(page.locator("video")).to_have_count(0)
