"""Whom a club's results belong to, as people join, leave, are deleted and share a name."""

from unittest.mock import AsyncMock, patch

import pytest

from dobleseis.features.clubs import ties
from dobleseis.features.clubs.schema import club_sides, club_sources, club_stamps
from dobleseis.features.clubs.tournaments import ClubTournaments
from dobleseis.infra.journal.storage import new_entry
from dobleseis.infra.sql.database import DatabaseUnavailable
from tests.clubs.founding import evening, events_handled, found, season_becomes, win
from tests.harness.postgres import on_both_databases
from tests.harness.tables import outcomes, refused, register
from tests.tournaments.desk import refused_for

RIVALS = ["Chepe", "Luz"]


@pytest.fixture
async def ana(connect):
    return await connect()


@pytest.fixture
async def club(ana):
    return ana.api.club(await found(ana, rules={"mode": "dominicano"}))


async def won_by(club, *names, **fields):
    """An evening of one match."""
    tournament = await evening(club, [list(names), RIVALS], **fields)
    await win(tournament, names, [200, 100])
    return tournament


async def person(club, name, **fields):
    (found_one,) = [
        each.person
        for each in (await club.people()).people
        if each.name == name and all(getattr(each, key) == fields[key] for key in fields)
    ]
    return found_one


@pytest.fixture
def table(club, store):
    async def read(season=1, by="players"):
        await events_handled(store)
        rows = (await club.season_table(season, by)).rows
        return [(row.rank, *row.names, row.wins, row.played) for row in rows]

    return read


async def test_two_people_of_one_name_are_two_rows(club, table):
    tournament = await evening(club, [["José", "Ana"], ["José", "Beto"]])
    await win(tournament, ("José", "Ana"), [200, 100])
    assert await table() == [
        (1, "Ana", 1, 1),
        (1, "José", 1, 1),
        (3, "Beto", 0, 1),
        (3, "José", 0, 1),
    ]

    winner, loser = (each.roster[0] for each in (await tournament.read()).entrants)
    with refused_for("played_together"):
        await club.merge(loser, winner)
    second = await club.create_tournament(name="Otra", venue="in_person")
    with refused_for("person_entered"):
        await second.enter_list([["Pepe", "Joselito"]], roster=[[winner, winner]])
    with refused_for("no_such_person"):
        await second.enter_list([["Pepe", "Ana"]], roster=[["nobody", None]])
    entered = await second.enter_list(
        [["Pepe", "ana"], ["José", "Beto"]], roster=[[winner, None], [None, "new"]]
    )
    first_pair, second_pair = (each.roster for each in entered.entrants)
    assert first_pair == (winner, await person(club, "Ana"))
    assert second_pair[0] == loser
    assert second_pair[1] == await person(club, "Beto", played=0)


async def test_a_member_claims_the_name_they_played_under_and_an_admin_consents(
    club, table, connect
):
    await won_by(club, "Josefa", "Mirta")
    pepa, other = await connect("Pepa"), await connect()
    theirs = pepa.api.club(club.id)
    with refused("not_allowed"):
        await theirs.people()
    await theirs.join()
    await other.api.club(club.id).join()
    await won_by(club, "Pepa", "Mirta")
    typed, own = await person(club, "Josefa"), await person(club, "Pepa")
    with refused_for("person_is_member"):
        await other.api.club(club.id).claim(own)

    await theirs.claim(typed)
    admins_only = [
        theirs.merge(typed, own),
        theirs.separate(typed),
        theirs.rename_person(typed, "Pepa"),
        theirs.remove_person(typed),
        other.api.club(club.id).end_claim(pepa.player),
    ]
    assert set(await outcomes(admins_only)) == {"not_allowed"}
    assert (await other.api.club(club.id).people()).claims == ()
    await club.end_claim(pepa.player)
    assert [claim.declined for claim in (await theirs.people()).claims] == [True]
    await theirs.claim(typed)
    (claim,) = (await club.people()).claims
    assert (await pepa.api.my_data()).clubs.claims == (claim,)
    before = await table()
    await club.merge(claim.person, claim.claimant)
    assert (await table())[:2] == [(1, "Mirta", 2, 2), (1, "Pepa", 2, 2)]
    assert (await table(by="pairs"))[0] == (1, "Mirta", "Pepa", 2, 2)
    assert (await theirs.people()).claims == ()
    assert len((await pepa.api.my_data()).clubs.results) == 2

    await club.separate(typed)
    assert await table() == before


@on_both_databases
async def test_a_closed_season_changes_only_by_a_correction_of_its_results(club, table, connect):
    leaver, deleted = await connect("Eva"), await connect("Fede")
    for member in (leaver, deleted):
        await member.api.club(club.id).join()
    first = await won_by(club, "Eva", "Fede")
    await won_by(club, "Evita", "Fede")
    await club.begin_season()
    closed = await table()
    assert closed[0] == (1, "Fede", 2, 2)

    await club.merge(await person(club, "Evita"), await person(club, "Eva"))
    await leaver.api.club(club.id).remove(leaver.player)
    await deleted.api.delete_me()
    nameless = [(1, "", 2, 2), *closed[1:]]
    assert await table() == nameless
    await first.clear_result(1, 1)
    await win(first, ("Eva", "Fede"), [200, 100])
    assert (await table(), await table(2)) == (nameless, [])

    await won_by(club, "Evita", "Fede")
    assert (await table(2))[:2] == [(1, "Eva", 1, 1), (1, "Fede", 1, 1)]
    await club.begin_season()
    with refused_for("season_closed"):
        await club.separate(await person(club, "Evita"))
    await win(first, tuple(RIVALS), [200, 100])
    assert (await table())[0] == (1, "Evita", 1, 1)


async def test_a_deleted_members_claimed_names_go_with_them(club, table, connect):
    await won_by(club, "Josefa", "Mirta")
    pepa = await connect("Pepa")
    await pepa.api.club(club.id).join()
    await club.merge(await person(club, "Josefa"), await person(club, "Pepa"))
    await pepa.api.delete_me()
    assert {"Josefa", "Pepa"}.isdisjoint(each.name for each in (await club.people()).people)
    assert (1, "", 1, 1) in await table()


async def test_a_substitute_has_only_the_matches_that_they_played(club, table):
    cup = await evening(club, [["Eva", "Fede"], RIVALS], format="knockout", best_of=3)
    await win(cup, ("Eva", "Fede"), [200, 100])
    pair = (await cup.read()).entrants[0].entrant
    await cup.substitute(pair, 1, name="Gil")
    await cup.next_round()
    await win(cup, ("Eva", "Gil"), [200, 100], round=2)
    assert (await table())[:3] == [(1, "Eva", 2, 2), (2, "Fede", 1, 1), (2, "Gil", 1, 1)]


async def test_a_tie_can_be_changed_after_the_end(club, table):
    await won_by(club, "Eva", "Fede")
    second = await won_by(club, "Eba", "Fede")
    pair = (await second.read()).entrants[0].entrant
    assert (2, "Eba", 1, 1) in await table()
    mistyped = await person(club, "Eba")
    with refused_for("person_has_results"):
        await club.remove_person(mistyped)
    await second.change_entrant(pair, roster=[await person(club, "Eva"), None])
    assert (await table())[:2] == [(1, "Eva", 2, 2), (1, "Fede", 2, 2)]
    await club.remove_person(mistyped)
    await club.rename_person(await person(club, "Fede"), "Federico")
    assert (await table())[1] == (1, "Federico", 2, 2)
    assert "Eba" not in {each.name for each in (await club.people()).people}


async def test_a_club_knows_only_so_many_people(club, monkeypatch):
    monkeypatch.setattr(ties, "PEOPLE_A_CLUB", 5)
    await won_by(club, "Eva", "Fede")
    with refused_for("too_many_people"):
        await won_by(club, "Gil", "Hugo")
    await won_by(club, "Eva", "Fede")


async def test_a_clubs_tournament_is_run_by_its_present_admins(ana, club, connect):
    beto = await register(await connect(), "Beto")
    await beto.api.club(club.id).join()
    await club.set_role(beto.player, "admin")
    made = await evening(beto.api.club(club.id), [["Eva", "Fede"], RIVALS])
    await club.set_role(beto.player, "member")
    with refused("not_allowed"):
        await win(made, ("Eva", "Fede"), [200, 100])
    await beto.api.delete_me("a long enough password")
    await win(ana.api.tournament(made.id), ("Eva", "Fede"), [200, 100])
    await season_becomes(club, {("Eva", "Fede"): 1, ("Chepe", "Luz"): 0}, by="pairs")

    copy = await ana.api.create_tournament(copy_of=made.id)
    assert (await copy.read()).club == club.id


async def test_an_evening_goes_on_without_sql_if_each_name_has_its_choice(node, club, table):
    await won_by(club, "Eva", "Fede")
    eva = await person(club, "Eva")
    cup = await club.create_tournament(name="Otra", format="round_robin", venue="in_person")
    outage = AsyncMock(side_effect=DatabaseUnavailable("away"))
    with patch.object(node.server.node.journal, "transact", outage):
        with refused("unavailable"):
            await cup.enter_list([["Eva", "Gil"]])
        await cup.enter_list([["Eva", "Gil"], ["Hugo"]], roster=[[eva, "new"], ["new"]])
    await cup.next_round()
    await win(cup, ("Eva", "Gil"), [200, 100])
    assert (await table())[:3] == [(1, "Eva", 2, 2), (2, "Fede", 1, 1), (2, "Gil", 1, 1)]


async def test_a_tournament_that_the_last_release_had_yet_to_count_is_counted(node, club, table):
    cup, core = await won_by(club, "Eva", "Fede"), node.server.node
    counted = await table()
    for each in (club_sides, club_sources, club_stamps):
        await core.journal.transact(lambda sql, each=each: sql.execute(each.delete()).close())
    old = {"club": club.id, "id": cup.id, "version": 9, "at": core.clock.now(), "matches": []}
    await core.journal.entries.append(new_entry("club_played", old, {}))
    assert await table() == []
    await core.get(ClubTournaments).upgrade()
    assert await table() == counted
