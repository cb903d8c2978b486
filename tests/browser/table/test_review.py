from playwright.async_api import expect

from tests.browser.geometry import faults_on_every_screen
from tests.browser.table.test_replay_viewer import view
from tests.review.stored import stored_matches
from tests.rules.playing import as_file, proved_record

COMPILING_MS = 150_000


async def test_a_review_shows_the_costliest_choices_and_goes_to_them(
    node, store, visit, check_accessibility
):
    (match,) = await stored_matches(store, goal=100)
    page = await visit(f"{node.url}/m/{match}", locale="pt-BR")
    await page.get_by_role("button", name="Análise").click()
    await expect(page.get_by_role("progressbar")).to_be_visible()
    await expect(page.locator(".review-plot")).to_be_visible(timeout=COMPILING_MS)

    answer = await page.request.get(f"{node.url}/api/matches/{match}/review")
    seat = (await answer.json())["review"]["seats"][1]
    await page.get_by_label("Jogador").select_option(label="Beto")
    costliest = page.locator(".review-costliest button")
    await expect(costliest).to_contain_text([c["reason"]["pt"] for c in seat["costliest"]])
    worst = seat["costliest"][0]
    await expect(costliest.first.get_by_role("img").last).to_have_accessible_name(
        worst["better"].split()[0]
    )

    await expect(costliest.last).to_be_in_viewport(ratio=1)
    await costliest.first.click()
    await expect(page.locator(".replay-track input")).to_have_value(str(worst["move"] - 1))
    await expect(page.get_by_label("Mão", exact=True)).to_have_value(str(worst["hand"] - 1))

    regrets = page.locator(".review-hindsight button")
    await expect(regrets.first).to_be_hidden()
    await page.get_by_text("Em retrospecto").click()
    await expect(regrets.first).to_contain_text(f"{seat['hindsight'][0]['points']} pontos")
    await check_accessibility(page)


async def test_a_record_opened_from_a_file_is_reviewed_too(node, visit):
    page = await visit(f"{node.url}/replay")
    await view(page, as_file(proved_record(3, goal=1)))
    await page.get_by_role("button", name="Review").click()
    await expect(page.locator(".review-plot")).to_be_visible(timeout=COMPILING_MS)


async def test_at_a_matchs_last_move_the_review_is_offered_and_leaves_the_line_in_sight(
    node, store, visit
):
    (match,) = await stored_matches(store, goal=100)
    page = await visit(f"{node.url}/m/{match}")
    await page.locator(".replay-controls").wait_for()
    await page.keyboard.press("End")
    review = page.get_by_role("button", name="Review")
    for width, height in (640, 360), (360, 640):
        await page.set_viewport_size({"width": width, "height": height})
        await expect(review).to_be_in_viewport(ratio=1)
    await review.click()
    await expect(page.locator(".review-plot")).to_be_visible(timeout=COMPILING_MS)
    await page.locator(".review-costliest button").first.click()
    await page.keyboard.press("End")
    await expect(page.locator(".tabletop")).to_be_visible()
    phones = [(360, 640), (640, 360)]
    assert await faults_on_every_screen(page, apart=".laid", screens=phones) == []
