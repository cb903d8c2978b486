"""A club's tournaments, and what they add to its season."""

import time

from tests.clubs.founding import evening, found, season_becomes, win
from tests.harness.tables import refused

WEEK_MS = 7 * 86_400_000


async def test_an_admin_puts_one_on_with_the_house_rules_and_then_the_same_again(people):
    ana, beto, stranger = await people(3)
    club = await found(ana, [beto], rules={"mode": "duplas", "goal": 9})
    with refused("not_allowed"):
        await beto.api.club(club).create_tournament(name="Mío")
    first = await ana.api.club(club).create_tournament(name="Jueves", rounds=3)
    start = int(time.time() * 1000) + WEEK_MS
    await ana.api.club(club).configure(rules={"mode": "dominicano"}, admission="approval")
    again = await ana.api.club(club).create_tournament(copy_of=first.id, starts_at=start)

    copied = await again.read()
    assert (copied.club, copied.settings.name, copied.settings.rounds) == (club, "Jueves", 3)
    assert (copied.settings.rules.goal, copied.settings.starts_at) == (9, start)
    assert {each.tournament for each in await beto.api.club(club).tournaments()} == {
        first.id,
        again.id,
    }
    with refused("not_allowed"):
        await stranger.api.club(club).tournaments()


async def test_evenings_add_up_by_name_and_a_correction_replaces_what_was_counted(connect):
    ana, jose = await connect(), await connect("José Pérez")
    club = ana.api.club(await found(ana, [jose], rules={"mode": "dominicano"}))
    first = await evening(club, [["jose perez", "Mirta"], ["Chepe", "Luz"]])
    await win(first, ("jose perez", "Mirta"), [205, 0], lisa=True)
    await season_becomes(club, {("José Pérez",): 2, ("Mirta",): 2, ("Chepe",): 0, ("Luz",): 0})
    assert len((await jose.api.my_data()).clubs.results) == 1

    second = await evening(club, [["Luz", "Chepe"], ["Los Tigres"]])
    await win(second, ("Luz", "Chepe"), [200, 150])
    await win(first, ("Chepe", "Luz"), [201, 30], lisa=False)
    pairs = {("Chepe", "Luz"): 2, ("José Pérez", "Mirta"): 0, ("Los Tigres",): 0}
    await season_becomes(club, pairs, by="pairs")
    await season_becomes(club, {("José Pérez",): 0, ("Mirta",): 0, ("Chepe",): 2, ("Luz",): 2})

    await second.set_result(1, 1, absent=[0])
    await season_becomes(club, {("Chepe", "Luz"): 1, ("José Pérez", "Mirta"): 0}, by="pairs")
    (result,) = (await club.season_results(1)).results
    assert (result.tournament, result.match, sorted(result.score)) == (first.id, None, [30, 201])
