import pytest

from dobleseis.errors import Refused
from dobleseis.features.tournaments.model import entry, settings, staff
from dobleseis.features.tournaments.requests import EntrantChanges, Substitution, TournamentChanges
from tests.tournaments.desk import ORGANISER, Desk, person, refused_for

HOUR_MS = 3_600_000


def field(desk):
    return [entrant.names for entrant in desk.view.entrants]


def test_a_party_enters_as_one_pair_whichever_of_them_asks_and_however_often():
    desk = Desk(venue="online")
    ids = {desk.enter("ana", "beto").entrant, desk.enter("beto", "ana").entrant}
    assert (len(ids), field(desk)) == (1, [("Ana", "Beto")])
    with refused_for("already_entered"):
        desk.enter("cruz", "ana")


def test_a_place_is_taken_by_anyone_if_it_is_offered_and_else_only_with_its_code():
    desk = Desk(venue="online")
    ana, cruz = desk.enter("ana"), desk.enter("cruz", seeking=False)
    desk.enter("beto")
    desk.enter("beto", partner=ana.entrant)
    with pytest.raises(Refused, match="nobody"):
        desk.enter("dani", partner=cruz.entrant)
    desk.enter("dani", partner=cruz.partner_code)
    assert field(desk) == [("Ana", "Beto"), ("Cruz", "Dani")]
    with refused_for("pair_complete"):
        desk.enter("eva", partner=cruz.partner_code)


def test_those_still_looking_are_put_together_when_a_round_is_paired():
    desk = Desk(venue="online")
    for player in ("ana", "beto", "cruz", "dani", "eva"):
        desk.enter(player)
    assert (desk.view.field, desk.view.without_partner) == (2, (desk.view.entrants[-1].entrant,))
    assert len(desk.start().tables) == 1
    assert field(desk) == [("Ana", "Beto"), ("Cruz", "Dani"), ("Eva",)]


def test_one_of_a_pair_who_leaves_before_playing_leaves_the_other_looking():
    desk = Desk(venue="online")
    pair = desk.enter("ana", "beto").entrant
    with refused_for("not_your_entry"):
        desk.do(entry.remove, pair, by="cruz")
    desk.do(entry.remove, pair, by="ana")
    assert (field(desk), desk.view.entrants[0].seeking) == ([("Beto",)], True)


def test_with_a_start_time_only_those_who_check_in_are_paired():
    desk = Desk(venue="online", format="individual", starts_at=Desk().now + HOUR_MS)
    early = [desk.enter(player).entrant for player in "abcde"]
    with refused_for("check_in_not_open"):
        desk.do(entry.change_entrant, early[0], EntrantChanges(checked_in=True), by="a")
    desk.now = desk.view.check_in_from
    for player in "abcf":
        desk.enter(player)
    round_ = desk.start()
    seated = {each for side in round_.tables[0].sides for each in side}
    assert (seated & set(early), round_.byes) == (set(early[:3]), ())


def test_a_player_may_withdraw_and_return_unless_the_organiser_withdrew_them():
    desk = Desk(venue="online")
    pair = desk.enter("ana", "beto").entrant
    desk.do(entry.change_entrant, pair, EntrantChanges(withdrawn=True), by="ana")
    desk.enter("beto")
    assert not desk.view.entrants[0].withdrawn
    desk.do(entry.change_entrant, pair, EntrantChanges(withdrawn=True))
    for attempt in (lambda: desk.enter("ana"), lambda: desk.do(entry.remove, pair, by="ana")):
        with refused_for("withdrawn_by_organiser"):
            attempt()


def test_a_substitute_is_not_paired_until_they_replace_somebody_whose_results_stay():
    desk = Desk(venue="online")
    pairs = [("ana", "beto"), ("cruz", "dani"), ("fito", "gala")]
    desk.ids = [desk.enter(*pair).entrant for pair in pairs]
    desk.enter("eva", substitute=True)
    desk.play_round()
    with refused_for("not_a_substitute"):
        desk.do(entry.substitute, desk.ids[0], Substitution(place=1, player="cruz"))
    desk.do(entry.substitute, desk.ids[0], Substitution(place=1, player="eva"))
    assert (field(desk)[0], desk.row(desk.ids[0])) == (("Ana", "Eva"), (1, 100, 200))
    assert (desk.view.log[0].kind, desk.view.log[0].names) == ("substituted", ("Beto", "Eva"))


def test_entry_ends_when_it_is_full_and_for_players_if_late_entry_is_off():
    desk = Desk(2, most_entrants=3, late_entry=False)
    desk.start()
    with refused_for("entry_closed"):
        desk.enter("ana")
    desk.add()
    with refused_for("full"):
        desk.add()


def test_entry_closes_with_the_last_round():
    desk = Desk(6, rounds=2)
    desk.play_round()
    assert desk.view.entry_open
    desk.start()
    assert (desk.view.entry_open, desk.view.controls.add_entrants) == (False, False)


def test_a_deleted_organisers_first_helper_takes_over():
    desk = Desk()
    desk.do(staff.add_helper, person("hugo"))
    with refused_for("not_organiser"):
        desk.do(staff.add_helper, person("ines"), by="hugo")
    desk.do(staff.erase, ORGANISER, by=None)
    view = desk.view
    assert (view.organiser.name, view.helpers, view.log[0].by) == ("Hugo", (), "")


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"name": " \u200b"}, "bad_value"),
        ({"rules": {"mode": "cinco"}}, "not_a_pairs_game"),
        ({"starts_at": 5}, "start_in_the_past"),
        ({"format": "round_robin", "advance": 1}, "bad_value"),
        ({"format": "individual"}, "bad_value"),
        ({"venue": "online"}, "players_only"),
    ],
)
def test_a_setting_that_cannot_be_gets_its_reason(changes, reason):
    with refused_for(reason):
        Desk(2).do(settings.change_settings, TournamentChanges(**changes))
