"""The form for a tournament's settings, and who is offered it."""

from playwright.async_api import expect

from tests.browser.steps import button
from tests.browser.tournaments.desk import account, create, event_on, url_of


async def test_a_template_in_the_form_makes_what_it_makes_for_a_program(node, connect, visit):
    page = await create(node, connect, visit, "Swiss rounds, then a final")
    await expect(page.locator(".tour-stages")).to_contain_text("To 300")
    await button(page, "Create tournament").click()
    made = (await (await event_on(page, node)).read()).settings
    api = await account(connect, "Tito")
    wanted = await api.create_tournament(name="Copa", venue="in_person", template="swiss_and_final")
    assert made == (await wanted.read()).settings
    assert made.stages in [each.stages for each in await api.tournament_templates()]


async def test_a_final_can_be_added_to_a_swiss_that_has_ended(organise, check_accessibility):
    event, page = await organise(4, rounds=1)
    for table in (await event.next_round()).rounds[0].tables:
        await event.set_result(1, table.number, score=[200, 100])
    await button(page, "More").click()
    await page.get_by_role("link", name="Settings").click()
    await button(page, "Add a stage").click()
    await check_accessibility(page)
    await button(page, "Save").click()
    await button(page, "Pair round 2").click()
    await expect(page.locator(".tour-progress h2")).to_have_text("Final")


async def test_a_clubs_admins_have_the_desk_whoever_made_it_and_a_copy_is_the_clubs(
    node, connect, visit
):
    owner, admin = await account(connect, "Fela"), await account(connect, "Tito")
    club = await owner.create_club("La Esquina")
    await admin.club(club.id).join()
    tito = next(each.player for each in (await club.read()).roster if each.name == "Tito")
    await club.set_role(tito, "admin")
    event = await admin.club(club.id).create_tournament(name="Jueves")
    await club.set_role(tito, "member")

    page = await visit(url_of(node, event), token=admin.token)
    await expect(page.get_by_role("heading", name="Play in this tournament")).to_be_visible()
    await expect(page.locator(".desk")).to_have_count(0)
    page = await visit(page.url, token=owner.token)
    await button(page, "More").click()
    await page.get_by_role("dialog").get_by_role("link", name="Make another like this").click()
    await expect(page.get_by_text("It will belong to the same club")).to_be_visible()
    await button(page, "Create tournament").click()
    assert (await (await event_on(page, node)).read()).club == club.id


async def test_five_single_people_are_two_pairs_and_one_without_a_partner(organise, connect):
    event, page = await organise(0)
    for name in ("Ana", "Beto", "Carla", "Dani", "Elena"):
        await (await connect(name)).api.tournament(event.id).enter()
    await expect(page.locator(".tour-progress")).to_contain_text("2 pairs")
    await expect(page.locator(".tour-progress")).to_contain_text("without a partner: Elena.")
    await button(page, "Pair round 1").click()
    await expect(page.get_by_role("dialog")).to_contain_text("One entry gets no table")
