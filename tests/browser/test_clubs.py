"""A club, from its founding to a season table."""

from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.async_api import expect

from tests.browser.geometry import faults_on_every_screen
from tests.browser.steps import button, fill_credentials
from tests.browser.tournaments.desk import open_entrant, url_of
from tests.browser.tournaments.test_pasted_lists import paste
from tests.clubs.founding import evening, found, play_at_club, roles, win
from tests.harness.tables import register


def tab(page, name):
    return page.get_by_role("radio", name=name)


async def test_a_club_is_founded_lets_a_guest_in_and_seats_them(node, visit, check_accessibility):
    ana = await visit(f"{node.url}/clubs")
    await ana.get_by_role("link", name="Found a club").click()
    await fill_credentials(ana, "Ana", "a long enough password")
    await ana.keyboard.press("Enter")
    await ana.get_by_label("Club name").fill("<i>La Esquina</i>")
    await ana.get_by_label("Only those whom an admin lets in").check()
    await ana.locator(".rules-options summary").click()
    await ana.get_by_role("radio", name="No caben").check()
    await button(ana, "Found a club").click()
    await expect(ana.get_by_role("heading", name="<i>La Esquina</i>")).to_be_visible()
    await check_accessibility(ana)

    beto = await visit(ana.url)
    await beto.get_by_label("Your name").fill("Beto")
    await button(beto, "Ask to join").click()
    await expect(beto.get_by_text("An admin has yet to let you in")).to_be_visible()
    await expect(tab(beto, "Members")).to_have_count(0)
    await ana.reload()
    await tab(ana, "Members").check()
    await check_accessibility(ana)
    await button(ana, "Let Beto in").click()
    await expect(ana.get_by_role("heading", name="2 members")).to_be_visible()
    await tab(ana, "Play").check()
    await button(ana, "Open a table").click()
    await expect(ana.locator(".rules-list").first).to_contain_text("A bonus can win the match")

    await beto.reload()
    await beto.get_by_role("link", name="3 free seats").click()
    await expect(beto.get_by_role("link", name="<i>La Esquina</i>")).to_be_visible()
    await button(beto, "Sit down").click()
    await expect(ana.locator(".ring")).to_contain_text("Beto")


async def test_a_refused_applicant_is_told_and_may_ask_again(node, connect, visit):
    ana, beto = await connect(), await connect()
    club = await found(ana, [beto], admission="approval")
    await ana.api.club(club).remove(beto.player)
    page = await visit(f"{node.url}/clubs", token=beto.api.token)
    await page.get_by_role("link", name="Request declined").click()
    await expect(page.get_by_text("An admin declined your request")).to_be_visible()
    await button(page, "Understood").click()
    await expect(button(page, "Ask to join")).to_be_visible()


async def test_a_guest_who_owns_a_club_keeps_it_on_signing_in(node, connect, visit):
    ana, guest = await connect(), await connect()
    beto = await register(await connect(), "Beto")
    club = await found(ana, [guest])
    await ana.api.delete_me("a long enough password")
    page = await visit(f"{node.url}/clubs/new", token=guest.api.token)
    await page.get_by_role("radio", name="I have one").check()
    await fill_credentials(page, "Beto", "a long enough password")
    await page.keyboard.press("Enter")
    await expect(page.get_by_label("Club name")).to_be_visible()
    assert await roles(beto, club) == {beto.player: "owner"}


async def test_the_page_tells_the_truth_and_rests_when_nobody_is_there(node, connect, visit):
    ana = await connect()
    club = await found(ana, rules={"mode": "cinco"})
    page = await visit(f"{node.url}/clubs/{club}", token=ana.api.token)
    settings = page.get_by_role("link", name="Club settings")
    await settings.click()
    await page.get_by_label("Club name").fill("Abandoned")
    await page.go_back()
    await settings.click()
    await expect(page.get_by_label("Club name")).to_have_value("La Esquina")
    await page.go_back()
    await button(page, "Put on a tournament").click()
    await expect(page.get_by_role("dialog")).to_contain_text("so this one is Dominicano")

    await page.clock.install()
    await page.reload()
    await expect(page.get_by_text("No table is open")).to_be_visible()
    await page.clock.fast_forward("10:01")
    await expect(page.get_by_text("stopped updating")).to_be_visible()
    await page.clock.run_for(200)
    asked = []
    page.on("request", lambda request: "/api/clubs" in request.url and asked.append(request.url))
    await page.clock.fast_forward("01:00")
    assert await page.evaluate("fetch('/api/rules').then((answer) => answer.ok)")
    assert asked == []
    async with page.expect_request(f"**/api/clubs/{club}/tables"):
        await page.mouse.move(20, 20)


async def test_a_members_page_is_told_of_changes_and_stops_polling(node, connect, visit):
    ana, beto = await connect(), await connect()
    club = await found(ana, [beto])
    page = await visit(f"{node.url}/clubs/{club}", token=beto.api.token)
    await page.clock.install()
    async with page.expect_response(lambda answer: answer.status == 304):
        await page.reload()
    await ana.create_club_table(club)
    await ana.api.club(club).configure(description="Los jueves")
    await expect(page.get_by_role("link", name="3 free seats")).to_be_visible()
    await expect(page.get_by_text("Los jueves")).to_be_visible()

    asked = []
    page.on("request", lambda request: "/tables" in request.url and asked.append(request.url))
    await ana.at_table("table.add_bot", seat=1)
    await expect(page.get_by_role("link", name="2 free seats")).to_be_visible()
    await page.clock.run_for(3000)
    assert await page.evaluate("fetch('/api/rules').then((answer) => answer.ok)")
    assert asked == []


async def test_the_season_shows_a_match_until_an_admin_strikes_it(
    node, connect, visit, check_accessibility
):
    players = [
        await connect(f"{name} de los Santos Encarnación")
        for name in ("Ana", "Beto", "Cris", "Dora")
    ]
    club = await found(players[0], players[1:])
    await play_at_club(club, players)
    page = await visit(f"{node.url}/clubs/{club}", token=players[0].api.token)
    await tab(page, "Season").check()
    await expect(page.locator(".club-standings tbody tr")).to_have_count(4)
    await tab(page, "Pairs").check()
    await expect(page.locator(".club-standings tbody .display")).to_have_text(["1", "0"])
    await check_accessibility(page)
    screens = ((320, 568), (1280, 800))
    tabs = ".choice label"
    assert await faults_on_every_screen(page, whole=tabs, apart=tabs, screens=screens) == []

    await tab(page, "Matches").check()
    await button(page, "Strike the result").click()
    await page.get_by_role("dialog").get_by_role("button", name="Strike the result").click()
    await expect(page.get_by_text("No results yet.")).to_be_visible()


async def test_the_same_again_next_week_keeps_the_weekday_and_the_hour(node, connect, visit):
    ana, zone = await connect(), "America/Santiago"
    club = ana.api.club(await found(ana))
    last = await (await evening(club, [["Ana", "Beto"], ["Cris", "Dora"]], cap=True)).read()
    page = await visit(f"{node.url}/clubs/{club.id}", token=ana.api.token, timezone_id=zone)
    await button(page, "The same again next week").click()
    await button(page, "Create it").click()
    await page.wait_for_url("**/tournaments/*")

    again = await ana.api.tournament(page.url.rpartition("/")[2]).read()
    assert (again.club, again.settings.cap, again.entrants) == (club.id, True, ())
    before, after = (
        datetime.fromtimestamp(at // 60_000 * 60, ZoneInfo(zone))
        for at in (last.created_at, again.settings.starts_at)
    )
    assert ((after.date() - before.date()).days, after.time()) == (7, before.time())
    await page.go_back()
    await expect(page.get_by_role("link", name="Jueves")).to_have_count(2)
    await expect(button(page, "The same again next week")).to_have_count(0)


async def test_an_organiser_says_who_a_name_is_and_a_member_claims_one(
    node, connect, visit, check_accessibility
):
    ana, pepa = await connect(), await connect("Pepa")
    club = ana.api.club(await found(ana, [pepa], rules={"mode": "dominicano"}))
    first = await evening(club, [["José", "Josefa"], ["José", "Beto"]])
    await win(first, ("José", "Josefa"), [200, 100])
    (jose, _), (_, beto) = (each.roster for each in (await first.read()).entrants)
    second = await club.create_tournament(name="Otra", venue="in_person")

    page = await visit(url_of(node, second), token=ana.api.token)
    await paste(page, "José y Mirta\nbeto y Luz")
    await expect(page.get_by_text("Which José is this?")).to_be_visible()
    await expect(page.get_by_text("In the club: Beto")).to_be_visible()
    await check_accessibility(page)
    await button(page, "Correct line 1").click()
    await page.get_by_label("Who is José in the club?").select_option(
        label="José · with Josefa · 1 played"
    )
    await check_accessibility(page)
    await button(page, "Save").click()
    await expect(page.get_by_text("In the club: José")).to_be_visible()
    await button(page, "Add 2 pairs").click()
    await open_entrant(page, "Luz")
    assert [each.roster[0] for each in (await second.read()).entrants] == [jose, beto]
    await button(page, "Names, and who they are in the club").click()
    await page.get_by_label("Who is beto in the club?").select_option("new")
    await button(page, "Save").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    assert (await second.read()).entrants[1].roster[0] != beto

    theirs = await visit(f"{node.url}/clubs/{club.id}", token=pepa.api.token)
    await tab(theirs, "Members").check()
    await theirs.get_by_role("button", name="Josefa With").click()
    await button(theirs, "This is me").click()
    await expect(theirs.get_by_text("An admin has yet to confirm")).to_be_in_viewport()
    await page.goto(f"{node.url}/clubs/{club.id}")
    await tab(page, "Members").check()
    await expect(page.get_by_text("Pepa says that they played as Josefa")).to_be_visible()
    await check_accessibility(page)
    await button(page, "Confirm").click()
    await expect(page.get_by_text("Counts as Pepa")).to_be_visible()
    await page.get_by_role("button", name="Mirta").click()
    await check_accessibility(page)
    await button(page, "The same person as…").click()
    await page.get_by_label("The same person as").select_option(beto)
    await check_accessibility(page)
    await button(page, "Join their results").click()
    await expect(page.get_by_text("Counts as Beto")).to_be_visible()

    await theirs.close()
    await pepa.api.delete_me()
    await tab(page, "Season").check()
    names = page.locator(".club-standings tbody th")
    await expect(names).to_have_text(["José", "Name hidden", "Beto", "José"])
    await check_accessibility(page)
