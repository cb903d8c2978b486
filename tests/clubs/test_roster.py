"""Who is in a club and what each may do. Players are on two nodes."""

import pytest

from dobleseis.client import Api
from dobleseis.features.clubs import state, storage
from tests.accounts.expiring import expire
from tests.clubs.founding import found, roles
from tests.harness.tables import outcomes, refused, register


async def test_an_account_founds_a_club_and_guests_join_it_by_its_link(people):
    ana, beto = await people(2)
    with refused("account_required"):
        await beto.api.create_club("Sin cuenta")
    club = await found(ana, [beto, beto], description="  Los\u202e jueves\n")

    seen = await Api(people.nodes[1].url).club(club).read()
    assert (seen.name, seen.description, seen.role) == ("La Esquina", "Los jueves", None)
    assert [(m.player, m.role) for m in seen.roster] == [
        (ana.player, "owner"),
        (beto.player, "member"),
    ]
    assert [(c.club, c.role, c.members) for c in await beto.api.my_clubs()] == [(club, "member", 2)]
    await beto.api.club(club).remove(beto.player)
    assert await beto.api.my_clubs() == ()


async def test_a_club_by_approval_shows_outsiders_nobody_until_an_admin_lets_them_in(people):
    ana, beto, carla = await people(3)
    club = await found(ana, [beto, carla], admission="approval")
    outside = await beto.api.club(club).read()
    assert (outside.role, outside.members, outside.applicants) == ("applicant", 1, 0)
    assert (outside.readable, outside.roster, outside.seasons) == (False, (), ())
    barred = [
        beto.api.club(club).season_table(1),
        beto.api.club(club).season_results(1),
        beto.api.club(club).tables(),
        beto.create_club_table(club),
        beto.api.club(club).set_role(beto.player, "member"),
    ]
    assert set(await outcomes(barred)) == {"not_allowed"}

    assert (await ana.api.my_clubs())[0].applicants == 2
    await ana.api.club(club).set_role(beto.player, "member")
    assert await roles(beto, club) == {ana.player: "owner", beto.player: "member"}
    await ana.api.club(club).remove(carla.player)
    assert (await carla.api.club(club).read()).role is None


async def test_admins_run_the_club_and_only_its_owner_names_them(people):
    ana, beto, carla = await people(3)
    club = await found(ana, [beto, carla])
    with refused("account_required"):
        await ana.api.club(club).set_role(beto.player, "admin")
    await register(beto, "Beto")
    await register(carla, "Carla")
    await ana.api.club(club).set_role(beto.player, "admin")
    not_theirs = [
        carla.api.club(club).configure(name="Mío"),
        carla.api.club(club).begin_season(),
        carla.api.club(club).remove(beto.player),
        carla.api.club(club).strike_result("abc"),
        beto.api.club(club).set_role(carla.player, "admin"),
        beto.api.club(club).set_role(ana.player, "member"),
        beto.api.club(club).remove(ana.player),
        beto.api.club(club).delete(),
    ]
    assert set(await outcomes(not_theirs)) == {"not_allowed"}

    changed = await beto.api.club(club).configure(clock=False)
    assert (changed.name, changed.rules.goal, changed.clock) == ("La Esquina", 1, False)
    with refused("wrong_state"):
        await ana.api.club(club).remove(ana.player)
    await ana.api.club(club).set_role(carla.player, "owner")
    assert await roles(ana, club) == {
        carla.player: "owner",
        ana.player: "admin",
        beto.player: "admin",
    }


async def test_someone_removed_from_an_open_club_needs_approval_to_return(people):
    ana, beto = await people(2)
    club = await found(ana, [beto])
    await ana.api.club(club).remove(beto.player)
    assert (await beto.api.club(club).join()).role == "applicant"
    await ana.api.club(club).set_role(beto.player, "member")
    await beto.api.club(club).remove(beto.player)
    assert (await beto.api.club(club).join()).role == "member"


@pytest.mark.parametrize(
    ("changes", "code"),
    [({"name": " \u200b"}, "bad_message"), ({"rules": {"mode": "duplas", "goal": 0}}, "bad_rules")],
)
async def test_a_bad_setting_is_refused_and_changes_nothing(connect, changes, code):
    ana = await connect()
    club = await found(ana)
    before = await ana.api.club(club).read()
    with refused(code):
        await ana.api.club(club).configure(description="new", **changes)
    assert await ana.api.club(club).read() == before


async def test_people_joining_at_once_fill_a_club_exactly(people, monkeypatch):
    monkeypatch.setattr(state, "MEMBERS_A_CLUB", 5)
    ana, *others = await people(8)
    club = await found(ana)
    answers = await outcomes(other.api.club(club).join() for other in others)
    assert sorted(answers) == ["ok"] * 4 + ["wrong_state"] * 3
    admitted = {other.player for other in others if await other.api.my_clubs()}
    assert set(await roles(ana, club)) == admitted | {ana.player}
    assert len(admitted) == 4


async def test_a_player_is_in_only_so_many_clubs(connect, monkeypatch):
    monkeypatch.setattr(storage, "CLUBS_A_PLAYER", 1)
    ana = await connect()
    club = await found(ana)
    with refused("wrong_state") as caught:
        await ana.api.create_club("Otro")
    assert caught.value.details == {"reason": "too_many_clubs", "most": 1}
    await ana.api.club(club).delete()
    await ana.api.create_club("Otro")


async def test_a_club_outlives_its_owner_and_goes_with_its_last_member(people, store):
    ana, guest, carla, removed = await people(4)
    club = await found(ana, [guest, carla, removed])
    await register(carla, "Carla")
    await ana.api.club(club).remove(removed.player)
    await removed.api.delete_me()
    await ana.api.delete_me("a long enough password")
    stored = (await store.call("GET", f"club:{club}")).decode()
    assert ana.player not in stored
    assert removed.player not in stored
    assert await roles(carla, club) == {carla.player: "owner", guest.player: "member"}

    await carla.api.delete_me("a long enough password")
    assert await roles(guest, club) == {guest.player: "owner"}
    await guest.api.delete_me()
    assert await store.call("KEYS", "club*") == []


async def test_a_guests_place_lasts_as_long_as_the_guest(people):
    ana, beto, carla = await people(3)
    club = await found(ana, [beto, carla])
    await beto.close()
    await expire(people.nodes[0].server.node, beto.player)
    assert set(await roles(ana, club)) == {ana.player, carla.player}


async def test_a_refused_applicant_is_told_until_they_ask_again_or_dismiss_it(people, store):
    ana, beto, carla = await people(3)
    club = await found(ana, [beto, carla], admission="approval")
    for applicant in (beto, carla):
        await ana.api.club(club).remove(applicant.player)
    assert (await beto.api.club(club).read()).declined
    assert not (await ana.api.club(club).read()).declined
    again = await beto.api.club(club).join()
    assert (again.role, again.declined) == ("applicant", False)
    assert not (await carla.api.club(club).remove(carla.player)).declined
    assert await store.call("KEYS", "clubs:removed:*") == []


async def test_a_guest_who_signs_in_takes_their_clubs_to_the_account(people):
    ana, guest, carla, account = await people(4)
    await register(account, "Beto")
    inherited = await found(ana, [guest], admission="open")
    await ana.api.club(inherited).configure(admission="approval")
    await ana.api.delete_me("a long enough password")
    barred = await found(carla, [guest, account])
    await carla.api.club(barred).remove(account.player)

    with refused("not_allowed"):
        await carla.api.hand_clubs_to(account.api.token)
    await guest.api.hand_clubs_to(account.api.token)
    assert await roles(account, inherited) == {account.player: "owner"}
    assert account.player not in await roles(carla, barred)


async def test_reconciling_deletes_a_club_that_an_older_redis_brought_back(node, connect, store):
    ana = await connect()
    gone, kept = await found(ana), (await ana.api.create_club("Otro")).id
    stored = await store.call("GET", f"club:{gone}")
    await ana.api.club(gone).delete()
    await store.call("SET", f"club:{gone}", stored)
    for mend in node.server.node.journal.agreement.on_reconciled:
        await mend()
    assert await outcomes(ana.api.club(each).read() for each in (gone, kept)) == ["not_found", "ok"]
