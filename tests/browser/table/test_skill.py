"""From a match's result to its costliest choice, the review and the profile."""

from playwright.async_api import expect

from tests.bots.workers import COMPILING_S
from tests.browser.geometry import faults_on_every_screen
from tests.browser.tabletop import tile
from tests.harness.waiting import until


async def lay(page, move):
    """By keyboard."""
    await tile(page, move.split()[0]).press("Enter")
    end = page.locator(f'.target[data-move="{move}"]')
    if await end.count():
        await end.press("Enter")


async def test_the_result_tells_luck_from_skill_and_leads_to_the_costliest_choice(
    start_node, connect, visit, tables, check_accessibility
):
    tables.deal_by_seed(4)
    node = await start_node(hand_pause_ms=0)
    ana = await connect("Ana")
    table = await ana.create_table({"mode": "dominicano", "goal": 150})
    await ana.start()
    await ana.play_out()
    match = ana.table.match
    page = await visit(f"{node.url}/t/{table.table}", token=ana.token, locale="es-DO")
    line = page.locator(".skill-line")
    await expect(line.locator("b")).to_have_count(3, timeout=1000 * COMPILING_S)
    skill = await until(lambda: ana.api.match_skill(match))
    shown = [int(text.replace("−", "-")) for text in await line.locator("b").all_inner_texts()]
    for points, exact in zip(shown, (skill.tiles, skill.partner, skill.own), strict=True):
        assert abs(points - exact) <= 0.5
    assert await faults_on_every_screen(page) == []
    await check_accessibility(page)

    await page.get_by_role("link", name="Corrige tu peor jugada").click()
    worst = (await ana.api.review(match)).seats[0].costliest[0]
    said = page.locator(".retry-note p")
    await expect(said).to_contain_text(f"Mano {worst.hand}, jugada {worst.move}.")
    await expect(page.locator(".place-tiles.open")).to_have_count(0)
    assert await faults_on_every_screen(page) == []
    await check_accessibility(page)
    await lay(page, worst.played)
    await expect(said).to_contain_text("Esa fue la que se jugó")
    await page.keyboard.press("Enter")
    await lay(page, worst.better)
    await expect(said).to_have_text(f"¡Esa es! {worst.reason.es}")

    await page.set_viewport_size({"width": 360, "height": 640})
    await page.locator(".retry-note").get_by_role("link", name="Análisis").click()
    mistakes = page.locator(".review-costliest button")
    await expect(mistakes).to_have_count(3)
    await expect(mistakes.last).to_be_in_viewport(ratio=1)
    await mistakes.first.click()
    await expect(page.locator(".tabletop")).to_be_visible()
    await page.get_by_role("button", name="Todo el análisis").click()
    await expect(mistakes.last).to_be_in_viewport(ratio=1)

    await page.goto(f"{node.url}/p/{ana.player}")
    await expect(page.locator(".accuracy .sign")).to_contain_text(f"{100 * skill.accuracy:.0f}")
    await check_accessibility(page)
    await page.locator(".accuracy a").first.click()
    example = skill.weaknesses[0].example
    await expect(said).to_contain_text(f"Mano {example.hand}, jugada {example.move}.")
