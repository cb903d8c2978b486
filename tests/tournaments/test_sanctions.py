"""Bans, mutes, blocks and deletions hold on every path of a tournament."""

from dobleseis.features.tournaments.model import entry
from tests.harness.tables import outcomes, refused
from tests.harness.waiting import until
from tests.moderation.scenes import moderator_on
from tests.tournaments.desk import Desk, refused_for
from tests.tournaments.scenes import in_person, online, seen


def test_a_ban_that_has_not_been_heard_of_yet_still_keeps_a_player_out_of_the_draw():
    desk = Desk(venue="online")
    desk.ids = [desk.enter(f"{letter}1", f"{letter}2").entrant for letter in "abc"]
    desk.banned.add("a1")
    assert (desk.start().byes, desk.meetings()) == ((), [(1, 2)])
    assert desk.view.without_partner == (desk.ids[0],)


def test_a_paired_round_is_made_again_without_a_player_who_is_banned():
    desk = Desk(venue="online", format="knockout")
    desk.ids = [desk.enter(f"{letter}1", f"{letter}2").entrant for letter in "abc"]
    desk.pair()
    desk.do(entry.exclude, "c2", by=None)
    assert desk.meetings() == [(0, 1)]


async def test_a_banned_players_pair_is_out_until_they_are_replaced(node, people, organiser):
    *players, substitute = await people(7)
    cup = await online(organiser, players)
    await substitute.api.tournament(cup.id).enter(substitute=True)
    resting = (await cup.next_round()).rounds[0].byes[0]
    await (await moderator_on(node)).moderation.sanction("ban", "abuse", player=players[4].player)
    await seen(cup, lambda view: view.entrants[2].withdrawn)
    attempts = [
        cup.change_entrant(resting, withdrawn=False),
        players[5].api.tournament(cup.id).enter(),
    ]
    assert await outcomes(attempts) == ["not_allowed"] * 2
    await cup.substitute(resting, 0, player=substitute.player)
    assert not (await cup.change_entrant(resting, withdrawn=False)).entrants[2].withdrawn


async def test_a_muted_organiser_runs_the_evening_but_publishes_no_words(node, organiser):
    cup = await in_person(organiser, 2)
    entrant = (await cup.next_round()).entrants[0].entrant
    await (await moderator_on(node)).moderation.sanction("mute", "abuse", player=organiser.player)
    for attempt in (
        cup.announce("Hola"),
        cup.configure(description="Hola"),
        cup.give_penalty(entrant, 20, "Hola"),
        cup.change_entrant(entrant, disqualified=True, reason="Hola"),
        organiser.api.create_tournament(name="Otra", description="Hola"),
    ):
        with refused_for("muted"):
            await attempt
    assert (await cup.set_result(1, 1, score=[200, 10])).status == "finished"


async def test_a_block_holds_against_a_substitution_a_helper_and_an_announcement(people, organiser):
    ana, beto, cruz = await people(3)
    cup = await online(organiser, [ana, beto])
    await cruz.api.tournament(cup.id).enter(substitute=True)
    for blocked in (ana, organiser):
        await cruz.api.block(blocked.player)
    with refused_for("cannot_be_partners"):
        await cup.substitute((await cup.read()).entrants[0].entrant, 1, player=cruz.player)
    with refused("not_found"):
        await cup.add_helper(player=cruz.player)
    await cup.announce("Uno")
    await cruz.api.unblock(organiser.player)
    await cup.announce("Dos")
    await ana.expect("tournament_announcement", text="Uno")
    assert (await cruz.expect("tournament_announcement"))["text"] == "Dos"


async def test_two_with_a_block_are_no_partners_in_an_individual_round(people, organiser):
    players = await people(4)
    cup = await online(organiser, [], format="individual")
    ids = [(await player.api.tournament(cup.id).enter()).entrant for player in players]
    await players[0].api.block(players[2].player)
    sides = (await cup.next_round(start=False)).rounds[0].tables[0].sides
    (partner,) = (each for side in sides if ids[0] in side for each in side if each != ids[0])
    assert partner != ids[2]
    with refused_for("cannot_be_partners"):
        await cup.swap(1, partner, ids[2])


async def test_what_a_deleted_organiser_leaves_to_nobody_is_finished_or_goes(connect, organiser):
    begun, empty = await in_person(organiser, 4), await in_person(organiser, 4)
    await begun.next_round()
    await begun.set_result(1, 1, score=[200, 10])
    await empty.next_round()
    onlooker = await connect()
    await organiser.api.delete_me("a long enough password")
    await seen(onlooker.api.tournament(begun.id), lambda view: view.status == "finished")

    async def gone():
        return await outcomes([onlooker.api.tournament(empty.id).read()]) == ["not_found"]

    await until(gone)
