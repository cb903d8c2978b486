"""What a stranger's phone fetches, shows and can do."""

import json
import re
from urllib.parse import urljoin

import pytest
from playwright.async_api import expect

from tests.browser.steps import button, code_on, dealt, follow_sign, go, toast
from tests.harness.nodes import NEVER

pytestmark = pytest.mark.usefixtures("service_workers")

WIDTH_OF = """async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return image.naturalWidth;
}"""
BUDGET_BYTES = 150_000


async def test_the_first_screen_is_light_asks_no_other_origin_and_makes_no_guest(
    start_node, visit, store
):
    node = await start_node(bot_delay_ms=NEVER)
    page = await visit("about:blank", locale="es-DO")
    requests, sockets = [], []
    page.on("request", lambda request: requests.append(request))
    page.on("websocket", lambda socket: sockets.append(socket))
    await page.goto(node.url, wait_until="networkidle")
    await expect(button(page, "Partida Rápida")).to_be_in_viewport(ratio=1)

    sizes = [await request.sizes() for request in requests]
    transferred = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    print(f"first screen: {transferred} bytes in {len(requests)} requests")
    assert 20_000 < transferred <= BUDGET_BYTES
    assert all(request.url.startswith(f"{node.url}/") for request in requests)
    assert sockets == []
    assert await store.call("KEYS", "person:*") == []

    tools = await page.context.new_cdp_session(page)
    faults = (await tools.send("Page.getInstallabilityErrors"))["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    found = await tools.send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert found["errors"] == []
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    icons = [urljoin(found["url"], icon["src"]) for icon in manifest["icons"]]
    assert {192, 512} <= {await page.evaluate(WIDTH_OF, icon) for icon in icons}

    await button(page, "Partida Rápida").click()
    snapshot = await dealt(page)
    assert (snapshot["queue"], snapshot["rules"]["mode"]) == ("rapida", "dominicano")
    assert all(request.url.startswith(f"{node.url}/") for request in requests)


async def test_the_language_follows_the_browser_until_the_player_chooses(start_node, visit):
    node = await start_node(bot_delay_ms=NEVER)
    page = await visit(node.url, locale="pt-BR")
    await expect(page.locator("html")).to_have_attribute("lang", "pt-BR")
    await expect(page.get_by_label("Jogo")).to_have_value("duplas")

    await page.get_by_role("link", name="Ajustes").click()
    await page.get_by_label("English").check()
    await expect(page.get_by_role("heading", name="Settings")).to_be_visible()
    await page.goto(node.url)
    await expect(button(page, "Quick match")).to_be_visible()
    await expect(page.locator("html")).to_have_attribute("lang", "en")

    await page.get_by_role("button", name="Classic").click()
    classic = await dealt(page)
    assert (classic["rules"]["mode"], classic["turn_ms"]) == ("compra", None)
    assert [seat["bot"] for seat in classic["seats"]] == [None, "simple"]

    await page.go_back()
    await expect(page.get_by_role("link", name="Back to your table")).to_be_visible()
    await follow_sign(page, "Practise")
    await page.get_by_label("Club").check()
    await page.get_by_text("House rules").click()
    await page.get_by_label("Bonuses of 25").check()
    await button(page, "Play").click()
    await button(page, "Leave the table").click()
    practice = await dealt(page)
    assert practice["rules"]["capicua_bonus"] == 25
    assert [seat["bot"] for seat in practice["seats"]] == [None, "club", "club", "club"]


async def test_a_learner_is_told_what_to_do(node, visit, check_accessibility):
    page = await visit(node.url, preferences={"autoPass": False})
    await page.get_by_role("button", name="A guided match").click()
    await expect(page.locator(".coach")).to_contain_text(
        re.compile("You open|The ends are|you pass")
    )
    await check_accessibility(page)
    await button(page, "Got it").click()
    await expect(page.locator(".coach")).to_have_count(0)


async def test_plain_http_on_a_lan_can_invite_play_and_stay_awake(start_node, visit):
    node = await start_node(bot_delay_ms=NEVER)
    origin = f"http://lan.test:{node.port}"
    page = await visit(f"{origin}/new")
    withheld = (
        "[isSecureContext, navigator.clipboard, navigator.wakeLock, crypto.subtle].some(Boolean)"
    )
    assert await page.evaluate(withheld) is False

    await button(page, "Open the table").click()
    code = await code_on(page)
    await button(page, "Copy link").click()
    await expect(toast(page, "Link copied")).to_be_visible()
    await button(page, "Chat").click()
    await page.get_by_label("Say something").press("ControlOrMeta+V")
    await expect(page.get_by_label("Say something")).to_have_value(f"{origin}/j/{code}")
    await button(page, "Close").click()

    await button(page, "QR code").click()
    await page.get_by_role("img", name="QR code").evaluate("(image) => image.decode()")
    await button(page, "Close").click()
    await button(page, "Start with 3 bots").click()
    await dealt(page)
    await expect(page.locator("video.awake")).to_have_js_property("videoWidth", 2)
    await expect(page.locator("video.awake")).to_have_js_property("paused", False)


async def test_every_page_is_accessible_and_fits_a_phone(node, visit, check_accessibility):
    page = await visit(node.url, locale="pt-BR")
    checked = "/ /compete /new /bots /code /party /ranked /live /leaders /settings /learn"
    checked += " /learn/duplas"
    await go(page, "/learn")
    await expect(page.locator("a.entry").first).to_be_visible()
    lessons = await page.locator("a.entry").evaluate_all("(links) => links.map((a) => a.pathname)")
    for path in dict.fromkeys([*checked.split(), *lessons, "/learn/nothing"]):
        await go(page, path)
        await expect(page.locator("h1")).to_be_visible()
        await expect(page.locator(".loading")).to_have_count(0)
        assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
        if path in checked.split():
            await check_accessibility(page)
