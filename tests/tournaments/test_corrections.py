"""What is shown and paired follows the facts, whatever changes afterwards."""

import pytest

from dobleseis.features.tournaments.model import entry, pads, results, rounds, settings, staff
from dobleseis.features.tournaments.model.played import played
from dobleseis.features.tournaments.requests import (
    NewPenalty,
    PadSheet,
    Substitution,
    TournamentChanges,
)
from tests.tournaments.desk import Desk, refused_for
from tests.tournaments.recount import placed_in


def after_the_groups():
    """Seeds 0, 3, 4 and 7 are one group, so 3 is second in it by beating 4."""
    desk = Desk(8, format="round_robin", groups=2)
    for _ in range(3):
        desk.play_round()
    return desk


def reverse(desk, one, other):
    """Corrects the first match of two seeds so that the other side won it."""
    for round_ in desk.view.rounds:
        for table in round_.tables:
            if {*table.sides} == {(desk.ids[one],), (desk.ids[other],)}:
                return desk.result(table.number, *table.score[::-1], round=round_.number)
    raise AssertionError("they have not met")


def remade(desk):
    (act,) = [act for act in desk.view.log if act.kind == "pairing_remade"]
    return act.round, sorted(map(desk.ids.index, act.entrants))


@pytest.mark.parametrize("how_far", [Desk.pair, Desk.start])
def test_a_corrected_group_result_puts_the_right_pair_in_the_semi_final(how_far):
    desk = after_the_groups()
    how_far(desk)
    assert sorted(desk.meetings()) == [(0, 2), (1, 3)]
    reverse(desk, 3, 4)
    assert sorted(desk.meetings()) == [(0, 2), (1, 4)]
    assert remade(desk) == (4, [1, 3, 4])


def test_once_that_semi_final_is_played_the_correction_waits_until_it_is_restarted():
    desk = after_the_groups()
    desk.play_round()
    with refused_for("bracket_moved_on") as caught:
        reverse(desk, 3, 4)
    where = caught.value.details["round"], caught.value.details["table"]
    assert desk.meetings(where[0])[where[1] - 1] == (1, 3)
    desk.do(results.restart_match, *where)
    reverse(desk, 3, 4)
    desk.result(where[1], 100, 200)
    desk.play_out()
    assert set(desk.order()[:4]) == {0, 1, 2, 4}


def test_a_correction_that_changes_nobodys_place_in_their_group_is_always_taken():
    desk = after_the_groups()
    bracket = desk.play_out().bracket
    for table in (1, 3):
        desk.result(table, 250, 1, round=1)
        desk.result(table, 200, 199, round=1)
        assert desk.view.bracket == bracket


def test_a_stages_table_counts_its_own_matches_and_penalties():
    desk = after_the_groups()
    table = desk.view.stages[0].standings
    desk.play_out()
    desk.do(staff.give_penalty, NewPenalty(entrant=desk.ids[0], points=500, reason="Señas"))
    assert desk.view.stages[0].standings == table
    assert [row.wins for row in table] == [3, 2, 1, 0] * 2
    assert (desk.view.standings[0].wins, desk.view.standings[0].penalty) == (5, 500)


def test_a_qualifier_who_withdraws_makes_way_until_the_next_stage_starts():
    desk = after_the_groups()
    desk.start()
    desk.change(desk.ids[3], withdrawn=True)
    assert sorted(desk.meetings()) == [(0, 2), (1, 3)]
    desk.do(rounds.take_back, 4)
    desk.pair()
    assert sorted(desk.meetings()) == [(0, 2), (1, 4)]


@pytest.mark.parametrize("format", ["swiss", "individual", "round_robin", "knockout"])
def test_a_round_that_is_only_paired_follows_a_withdrawal_and_a_late_entry(format):
    desk = Desk(5, format=format)
    desk.pair()
    desk.change(desk.ids[0], withdrawn=True)
    (newcomer,) = desk.add()
    round_ = desk.start()
    assert sorted(placed_in(round_)) == sorted([*desk.ids[1:], newcomer])
    assert not any(table.absent for table in round_.tables)


def test_a_swiss_round_is_paired_again_after_a_correction_until_it_starts():
    desk = Desk(4)
    desk.play_round()
    desk.pair()
    reverse(desk, 0, 2)
    paired = desk.meetings()
    assert set(paired[0]) == {1, 2}
    desk.start()
    reverse(desk, 0, 2)
    assert desk.meetings() == paired


@pytest.mark.parametrize("format", ["knockout", "round_robin", "swiss"])
@pytest.mark.parametrize("how_far", [Desk.pair, Desk.start])
def test_a_third_match_goes_when_a_correction_makes_it_two_nil(format, how_far):
    desk = Desk(2, stages=[{"format": format, "best_of": 3}])
    desk.play_round()
    desk.play_round(lambda *_: (100, 200))
    how_far(desk)
    desk.result(1, 200, 100, round=2)
    assert (desk.view.status, len(desk.view.rounds)) == ("finished", 2)


def test_a_best_of_three_that_a_correction_leaves_level_gets_its_third_match_later():
    desk = Desk(4, stages=[{"format": "round_robin", "best_of": 3}])
    desk.play_out()
    first = desk.meetings(1)[0]
    desk.result(1, 100, 200, round=2)
    assert (desk.view.status, desk.start().game, desk.meetings()) == ("running", 3, [first])


def test_each_person_is_credited_with_the_matches_that_they_played():
    desk = Desk(2, stages=[{"format": "round_robin", "legs": 2}])
    desk.play_round()
    desk.do(entry.substitute, desk.ids[0], Substitution(place=1, name="Eva"))
    desk.play_round()
    desk.result(1, 205, 90, round=1)
    winners = [[each.name for each in m.sides[m.winner]] for m in played(desk.state).matches]
    assert winners == [["Ana 1", "Beto 1"], ["Ana 1", "Eva"]]


def test_a_score_typed_before_its_pad_went_on_is_not_saved():
    desk = Desk(2)
    desk.start()
    link, table = pads.links(desk.state).pads[0].pad, desk.state.table(1, 1)

    def write(revision, *points):
        hands = [{"kind": "hand", "side": min(n, 1), "points": p} for n, p in enumerate(points)]
        sheet = {"sheet": pads.sheet_of(table), "revision": revision, "entries": hands}
        desk.do(pads.write, link, PadSheet.model_validate(sheet, strict=False), by=None)

    write(0, 50, 20)
    write(1, 50, 20, 90, 100)
    with refused_for("unlikely_score") as caught:
        desk.result(1, 50, 20)
    assert caught.value.details["doubt"] == "pad_differs"
    with refused_for(None) as caught:
        desk.result(1, 50, 20, revision=1, sure=True)
    assert caught.value.code == "stale"
    desk.result(1, 50, 210, revision=2)
    assert desk.order() == [1, 0]


def test_a_final_can_be_added_after_the_end_but_a_stage_under_way_stays():
    desk = Desk(6, rounds=2)
    desk.play_out()
    swiss = {"format": "swiss", "rounds": 2, "advance": 2}
    desk.do(settings.change_settings, TournamentChanges(stages=[swiss, {"format": "knockout"}]))
    assert (desk.view.status, desk.start().tables[0].part) == ("running", "final")
    with refused_for("already_started"):
        desk.do(settings.change_settings, TournamentChanges(stages=[swiss]))
