"""Every screen can be read with the system's text at 200%."""

import re

from playwright.async_api import expect

from tests.browser.tour import TEXT_FAULTS, furnish, set_text_size, views
from tests.harness.client_source import ROOT

FONT_PX = "parseFloat(getComputedStyle(document.body).fontSize)"
PICTURES = re.compile(
    r"\.(cap|deal-mark|home-head h1|lisa|moment|place-face|print-paper|rating-chart|tabletop-felt"
    r"|tile|wall)(?![\w-])"
)
"""Their letters are part of a drawing, a shout, a sheet of paper or a wall."""
FONT = re.compile(r"([^{}]+)\{[^{}]*?\bfont(?:-size)?: ([^;]+);")
FOLLOWS = re.compile(r"\d(r?em|%)|var\(--small\)|inherit")


def test_only_pictures_have_letters_of_a_fixed_size():
    fixed = set()
    for sheet in ROOT.rglob("*.css"):
        css = re.sub(r"/\*.*?\*/", "", sheet.read_text(encoding="utf-8"), flags=re.DOTALL)
        css = re.sub(r"(?s)@media print \{.*?\n\}", "", css)
        fixed |= {rule.strip() for rule, size in FONT.findall(css) if not FOLLOWS.search(size)}
    assert ".cap" in fixed
    assert {rule for rule in fixed if not PICTURES.match(rule)} == set()


async def test_no_screen_cuts_or_overlaps_its_words(node, connect, visit):
    token, paths = await furnish(node, connect)
    page = await visit(node.url, token=token, locale="es-DO")
    await set_text_size(page, 32)
    await expect(page.locator("html")).to_contain_class("large-text")
    assert await page.evaluate(FONT_PX) == 32
    faults = {view: await page.evaluate(TEXT_FAULTS) async for view in views(page, paths)}
    assert {view: found for view, found in faults.items() if found} == {}


async def test_text_stops_growing_at_200_percent_and_each_fault_is_noticed(node, visit):
    page = await visit(node.url)
    await set_text_size(page, 48)
    await expect(page.locator("html")).to_contain_class("large-text")
    assert await page.evaluate(FONT_PX) == 32
    sign = page.locator(".home-classic b")
    for style, fault in [
        ("width: 1em; overflow: hidden; white-space: nowrap", "cut"),
        ("width: 1em", "broken word"),
        ("margin-bottom: -1em", "overlap"),
        ("margin-left: 100vw; white-space: nowrap", "sideways scroll"),
    ]:
        await sign.evaluate("(sign, style) => (sign.style.cssText = style)", style)
        assert any(found.startswith(fault) for found in await page.evaluate(TEXT_FAULTS)), fault
