from collections import Counter

import pytest

from dobleseis.engine.protocol.requests import Reopen
from dobleseis.engine.table import commands, latecomers, seating, views
from dobleseis.engine.table.commands import MOST_REVISIONS
from tests.harness.tables import refused
from tests.table.driving import DrivenTable, person, update_of


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("table.start", {}),
        ("table.swap", {"seat": 0, "other": 1}),
        ("table.shuffle", {}),
        ("table.reserve", {"seat": 2}),
        ("table.add_bot", {"seat": 2}),
        ("table.kick", {"seat": 0}),
        ("table.configure", {"clock": False}),
        ("table.pause", {}),
        ("table.reopen", {}),
        ("table.remove_spectator", {"player": "abc"}),
        ("table.pass_host", {"seat": 1}),
        ("table.answer", {"player": "caio", "accept": True}),
    ],
)
@pytest.mark.parametrize("who", ["beto", "a stranger"])
def test_only_the_host_has_the_hosts_powers(who, kind, fields):
    with refused("not_host"):
        DrivenTable("ana", "beto").ask(who, kind, **fields)


def test_the_role_follows_the_host_to_another_seat():
    table = DrivenTable("ana", "beto")
    table.ask("ana", "table.swap", seat=0, other=3)
    assert (table.setup.people(), table.setup.host) == ({"beto": 1, "ana": 3}, 3)
    table.ask("ana", "table.sit", seat=2)
    assert (table.setup.people(), table.setup.host) == ({"beto": 1, "ana": 2}, 2)


def test_shuffling_keeps_everyone_and_tries_every_partner():
    table, partners = DrivenTable("ana", "beto", "caio", "dora"), set()
    for _ in range(30):
        table.ask("ana", "table.shuffle")
        assert table.player_at(table.setup.host) == "ana"
        partners.add(table.player_at((table.setup.host + 2) % 4))
    assert partners == {"beto", "caio", "dora"}


def test_seats_and_rules_are_fixed_during_a_match():
    table = DrivenTable("ana", "beto").dealt()
    for kind, fields in [
        ("table.swap", {"seat": 0, "other": 1}),
        ("table.shuffle", {}),
        ("table.sit", {"seat": 2}),
        ("table.configure", {"rules": {"mode": "duplas"}}),
        ("table.kick", {"seat": 2}),
        ("table.start", {}),
        ("table.rematch", {}),
    ]:
        with refused("wrong_state"):
            table.ask("ana", kind, **fields)


def test_a_reserved_seat_goes_only_to_someone_who_names_it():
    table = DrivenTable("ana")
    table.ask("ana", "table.reserve", seat=2)
    table.join("beto")
    table.join("caio")
    with refused("table_full"):
        table.join("eva")
    table.join("dora", 2)
    assert table.setup.people() == {"ana": 0, "beto": 1, "dora": 2, "caio": 3}


def test_bots_are_added_changed_and_removed():
    table = DrivenTable("ana")
    table.ask("ana", "table.add_bot", seat=1)
    table.ask("ana", "table.add_bot", seat=1, bot="club")
    table.ask("ana", "table.add_bot", seat=2)
    table.ask("ana", "table.kick", seat=2)
    table.ask("ana", "table.start", bot="maestro")
    assert [seat.bot for seat in table.setup.seats] == [None, "club", "maestro", "maestro"]


def test_new_rules_keep_the_invitation_and_move_people_into_the_seats_that_remain():
    table = DrivenTable("ana")
    invite = table.setup.invite
    table.ask("ana", "table.add_bot", seat=1)
    table.join("dora", 3)
    table.ask("ana", "table.configure", rules={"mode": "compra"})
    assert (table.setup.invite, table.setup.people()) == (invite, {"ana": 0, "dora": 1})


def test_rules_with_too_few_seats_for_the_people_are_refused():
    with refused("bad_rules"):
        DrivenTable("ana", "beto", "caio").ask("ana", "table.configure", rules={"mode": "compra"})


def test_the_tally_counts_partidas_and_lisas_across_rematches():
    table, wins, lisas = DrivenTable("ana", goal=60).dealt(), 0, 0
    for _ in range(8):
        match = table.finished().play.match
        wins += match.winner == 0
        lisas += match.winner == 0 and match.lisa
        table.ask("ana", "table.rematch")
    assert 0 < lisas < wins < 8
    assert (table.setup.seats[0].wins, table.setup.seats[0].lisas) == (wins, lisas)
    assert table.setup.seats[1].wins == 8 - wins


def test_a_leaver_cannot_come_back_to_another_seat_in_the_same_match():
    table = DrivenTable("ana", "beto").dealt()
    table.do(seating.leave, 1)
    with refused("not_allowed"):
        table.do(latecomers.request_seat, person("beto"), table.setup.invite, 2)
    table.do(latecomers.request_seat, person("beto"), table.setup.invite, 1)
    table.ask("ana", "table.answer", player="beto", accept=True)
    assert table.setup.seat_of("beto") == 1


def test_a_seat_whose_player_is_there_cannot_be_asked_for():
    table = DrivenTable("ana", "beto").dealt()
    with refused("seat_taken"):
        table.do(latecomers.request_seat, person("caio"), table.setup.invite, 1)


def test_a_log_cannot_be_grown_without_end():
    table = DrivenTable("ana")
    for _ in range(20):
        table.ask("ana", "table.shuffle")
    assert len(table.log) == 1
    table.dealt()
    for _ in range(MOST_REVISIONS):
        table.ask("ana", "table.pause")
    with refused("rate_limited"):
        table.ask("ana", "table.pause")
    table.ask("ana", "table.pause", paused=False)
    assert table.finished().play.match.finished


@pytest.mark.parametrize("kind", ["table.kick", "table.pass_host"])
def test_a_request_about_a_person_does_not_fall_on_whoever_has_taken_their_seat(kind):
    table = DrivenTable("ana", "beto")
    table.do(seating.leave, 1)
    table.join("caio", 1)
    for occupant in ("beto", "bot"):
        with refused("stale"):
            table.ask("ana", kind, seat=1, occupant=occupant)
    assert table.ask("ana", kind, seat=1, occupant="caio")


def test_a_reopened_table_holds_its_people_and_drops_those_who_have_moved_on():
    table = DrivenTable("ana", "beto", "caio", goal=1).dealt().finished()
    reopen = Reopen(type="table.reopen", table="t")
    change = table.do(commands.handle, "ana", reopen, elsewhere={"caio"})
    assert table.setup.held() == set(table.setup.people()) == {"ana", "beto"}
    assert change.steps[0].departures() == {"caio": "moved_on"}


def test_each_pairing_has_its_own_tally_which_adds_up_to_its_matches():
    table = DrivenTable("ana", "beto", "caio", "dora", goal=1)
    ana_won = Counter()
    for seat, other in [(0, 0), (0, 0), (1, 2), (0, 1), (0, 1), (1, 2)]:
        table.ask("ana", "table.swap", seat=seat, other=other)
        table.dealt().finished()
        own = table.setup.seat_of("ana")
        partner = table.player_at((own + 2) % 4)
        ana_won[partner, table.play.match.winner == own % 2] += 1
        (tally,) = [tally for tally in views.snapshot(table.table, 0, 0).tallies if tally.current]
        assert {sitter.player for sitter in tally.sides[own % 2]} == {"ana", partner}
        assert tally.wins[own % 2] == ana_won[partner, True]
        assert tally.wins[1 - own % 2] == ana_won[partner, False]
        table.ask("ana", "table.reopen")
    assert sorted(sum(tally.wins) for tally in table.setup.tallies) == [1, 2, 3]


def test_a_result_still_names_a_player_who_has_left_and_keeps_their_pairings_tally():
    table = DrivenTable("ana", "beto", goal=1).dealt().finished()
    events = update_of(table.do(seating.leave, 1), 0).events
    assert (events[0].type, events[0].name, events[0].reason) == ("departed", "Beto", "left")
    assert events[1].played_by == ("Ana", "Beto", "Bot", "Bot")
    assert events[1].tallies[0].current


def test_spectators_are_told_that_the_code_has_changed_but_not_to_what():
    table = DrivenTable("ana", "beto")
    assert views.invitation(table.table).invite_changes == 0
    told = update_of(table.ask("ana", "table.kick", seat=1), None).events[0]
    assert (told.invite_changes, told.invite) == (1, None)
