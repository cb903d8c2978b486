"""The puzzle of the day, from the first screen of a first visit."""

from playwright.async_api import expect

from dobleseis.client import Api
from dobleseis.engine.bots.proofs.solver import Solver
from dobleseis.engine.puzzles.playout import legal_in, play_out
from dobleseis.engine.rules.tiles import TILE_OF
from dobleseis.features.puzzles import collection
from tests.browser.steps import button, place


async def test_a_wrong_move_is_refuted_and_the_right_one_is_played_out_and_explained(
    node, visit, monkeypatch, check_accessibility
):
    problem = next(each for each in collection.of_mode("dominicano").values() if is_short(each))
    monkeypatch.setattr(collection, "of_day", lambda mode, day: problem)
    (wrong,) = set(legal_in(problem.position)) - {problem.best}
    page = await visit(node.url, has_touch=True)
    await place(page, "Today").tap()
    await page.get_by_role("link", name="Puzzle of the day").tap()
    await expect(page.locator(".rack-slot")).to_have_count(len(problem.tiles))
    await expect(page.locator(".place-tiles.open")).to_have_count(0)
    await check_accessibility(page)

    await page.locator(f".rack-slot[data-tile='{TILE_OF[wrong]}']").tap()
    await expect(page.locator(".place-tiles.open")).to_have_count(3)
    await expect(page.locator(".between")).to_contain_text("the rivals win it whatever")
    await expect(page.locator(".puzzle-reasoning")).to_be_hidden()
    await button(page, "Try again").tap()

    await expect(page.locator(".dock.active")).to_be_visible()
    await page.keyboard.press(str(problem.tiles.index(TILE_OF[problem.best]) + 1))
    await expect(page.get_by_role("heading", name="The hand is yours!")).to_be_visible()
    await expect(page.locator(".puzzle-reasoning")).to_contain_text("had passed on")
    await check_accessibility(page)
    token = await page.evaluate("JSON.parse(localStorage['dobleseis.v1.token'])")
    counted = await Api(node.url, token).puzzle(problem.id)
    assert (counted.mine.move, counted.solver.answered) == (wrong, 1)
    await expect(page.locator(".puzzle-heading")).to_contain_text(str(counted.solver.rating))

    await expect(page.get_by_role("link", name="Next")).to_be_focused()
    await page.keyboard.press("Enter")
    await expect(page.get_by_text("Only one move wins the hand")).to_be_visible()
    assert problem.id not in page.url
    await button(page, "Back").tap()
    await expect(page.get_by_role("link", name="Puzzle of the day")).to_contain_text("It got away")


def is_short(problem):
    """Two tiles with one place each, a pass to read, and little to watch after either."""
    legal = legal_in(problem.position)
    if "passes" not in problem.themes or not len(legal) == len({*map(TILE_OF.get, legal)}) == 2:
        return False
    playouts = [play_out(problem, Solver(problem.rules), [move]) for move in legal]
    return all(each.end and len(each.moves) <= 3 for each in playouts)
