from dataclasses import replace

import pytest

from dobleseis.engine.rules.shuffle import commitment_to, deal_from
from dobleseis.engine.table import commands, upkeep, views
from dobleseis.engine.table.clock import FIRST_PAUSE_MS
from dobleseis.engine.table.state import Waiter
from dobleseis.errors import Refused
from tests.table.driving import PACE, DrivenTable, person, update_of

FOUR = ("ana", "beto", "caio", "dora")


def time_out(table, seat):
    return table.until(lambda: table.play.match.turn == seat).ring()


def test_a_person_gets_the_turn_clock_and_a_bot_its_delay():
    table = DrivenTable("ana", "beto").dealt()
    table.until(lambda: table.play.match.turn == 0)
    assert table.table.deadline == table.now + PACE.turn_ms
    table.until(lambda: table.play.match.turn == 3)
    assert table.table.deadline == table.now + PACE.bot_delay_ms


def anas_turn(*people, **options):
    table = DrivenTable("ana", *people, **options).dealt()
    return table.until(lambda: table.play.match.turn == 0)


def test_alone_with_bots_only_a_clock_that_the_host_chose_runs():
    assert anas_turn().table.deadline is None
    chosen = anas_turn(turn_ms=15_000)
    assert chosen.table.deadline == chosen.now + 15_000


def test_the_clock_stops_when_the_last_other_person_leaves():
    table = anas_turn("beto")
    table.do(commands.leave, "beto")
    assert table.table.deadline is None


def test_the_clock_runs_while_someone_waits_in_line():
    table = anas_turn()
    table.do(lambda draft: draft.revise(replace(draft.setup, waitlist=(Waiter(person("beto")),))))
    assert table.table.deadline == table.now + PACE.turn_ms


def test_without_a_clock_a_person_has_no_deadline():
    assert DrivenTable(*FOUR, turn_ms=None).dealt().table.deadline is None


def test_a_change_that_is_no_move_leaves_the_deadline_alone():
    table = DrivenTable(*FOUR).dealt()
    deadline = table.table.deadline
    table.now += 5_000
    table.ask("ana", "table.configure", spectators=False)
    assert table.table.deadline == deadline


def test_two_timeouts_in_a_row_mark_a_seat_away_until_its_player_is_back():
    table = DrivenTable(*FOUR).dealt()
    assert update_of(time_out(table, 1), None).events[0].auto
    assert not table.play.attendance[1].away
    assert update_of(time_out(table, 1), None).events[-1].seats[1].away

    table.until(lambda: table.play.match.turn == 1)
    assert table.table.deadline == table.now + PACE.bot_delay_ms
    table.ask("beto", "table.back")
    assert table.table.deadline == table.now + PACE.turn_ms


def test_a_move_between_two_timeouts_keeps_a_seat_from_being_away():
    table = DrivenTable(*FOUR).dealt()
    time_out(table, 1)
    table.until(lambda: table.play.match.turn == 1).step()
    time_out(table, 1)
    assert not table.play.attendance[1].away


def test_a_move_of_their_own_brings_an_away_player_back():
    table = DrivenTable(*FOUR).dealt()
    time_out(table, 1)
    time_out(table, 1)
    table.until(lambda: table.play.match.turn == 1)
    table.ask("beto", "move", ply=table.play.ply, move=table.play.match.legal[0])
    assert not table.play.attendance[1].away


def test_a_host_who_is_away_hands_the_role_on():
    table = DrivenTable(*FOUR).dealt()
    time_out(table, 0)
    time_out(table, 0)
    assert table.setup.host == 1


def test_a_clock_that_ran_during_an_outage_is_given_back_once():
    table = DrivenTable(*FOUR).dealt()
    resumed = table.now + 1
    table.ring(resumed)
    assert (table.play.ply, table.table.deadline) == (0, table.now + PACE.turn_ms)
    table.ring(resumed)
    assert table.play.ply == 1


def test_a_pause_stops_the_clock_and_moves_and_resuming_gives_a_whole_turn():
    table = DrivenTable(*FOUR).dealt()
    table.ask("ana", "table.pause")
    assert table.table.deadline is None
    with pytest.raises(Refused, match="paused"):
        table.step()
    table.now += 60_000
    table.ask("ana", "table.pause", paused=False)
    assert table.table.deadline == table.now + PACE.turn_ms


def test_the_pause_before_a_deal_ends_when_every_person_is_ready():
    table = DrivenTable("ana", "beto").dealt()
    table.until(lambda: table.play.match.turn is None)
    assert table.table.deadline == table.now + PACE.hand_pause_ms
    table.ask("ana", "table.ready")
    assert table.play.match.turn is None
    table.ask("beto", "table.ready")
    assert table.play.match.turn is not None


def count_after_contributing(*people, wait=True, **options):
    table = DrivenTable(*people, **options).dealt()
    table.until(lambda: table.play.match.turn is None)
    commitment = table.play.shuffle.commitment
    table.ask("ana", "table.contribute", commitment=commitment, entropy="c" * 32, wait=wait)
    return table


def test_alone_with_bots_and_no_clock_the_count_waits_for_whoever_asks():
    table = count_after_contributing("ana", turn_ms=None)
    assert table.table.deadline is None
    table.ask("ana", "table.configure", spectators=False)
    assert table.table.deadline is None
    table.ask("ana", "table.ready")
    assert table.play.match.turn is not None


def test_the_count_does_not_wait_unasked_or_in_company_or_with_a_clock():
    for table in (
        count_after_contributing("ana", turn_ms=None, wait=False),
        count_after_contributing("ana", "beto", turn_ms=None),
        count_after_contributing("ana", turn_ms=15_000),
    ):
        assert table.table.deadline == table.now + PACE.hand_pause_ms


def test_the_deal_comes_from_the_seed_and_the_contributions_and_waits_for_no_silent_seat():
    table = DrivenTable("ana", "beto")
    table.ask("ana", "table.start")
    seed, deadline = table.play.shuffle.seed, table.now + FIRST_PAUSE_MS
    table.now += 100
    table.ask("beto", "table.contribute", commitment=commitment_to(seed), entropy="c" * 32)
    assert table.table.deadline == deadline
    table.ring()
    assert table.play.match.hand.deal == deal_from(
        table.setup.rules.traits, seed, ["", "c" * 32, "", ""]
    )


def test_a_seat_contributes_once_and_only_to_the_published_commitment():
    table = DrivenTable("ana", "beto")
    table.ask("ana", "table.start")
    published = commitment_to(table.play.shuffle.seed)
    table.ask("ana", "table.contribute", commitment=published, entropy="a" * 32)
    for player, commitment in [("ana", published), ("beto", "0" * 64)]:
        with pytest.raises(Refused) as refusal:
            table.ask(player, "table.contribute", commitment=commitment, entropy="b" * 32)
        assert refusal.value.code == "stale"


def test_an_idle_table_closes_only_once_everyone_has_been_offline_that_long():
    table = DrivenTable("ana")
    left = table.now
    table.now += PACE.idle_table_ms
    assert table.do(upkeep.check, {}, 0) is None
    assert table.do(upkeep.check, {"ana": table.now - 16_000}, 0) is None
    assert table.do(upkeep.check, {"ana": left}, table.now - 1) is None
    assert table.do(upkeep.check, {"ana": left}, 0).after.play.setup.closed


def test_a_paused_match_outlasts_an_idle_table():
    table = DrivenTable("ana").dealt()
    table.ask("ana", "table.pause")
    table.now += PACE.idle_table_ms
    assert table.do(upkeep.check, {"ana": 0}, 0) is None
    table.now += PACE.idle_table_ms * upkeep.IDLE_MATCH_FACTOR
    assert table.do(upkeep.check, {"ana": 0}, 0).after.play.setup.closed


def test_a_host_hands_the_role_on_after_their_own_absence_however_long_the_table_was_quiet():
    table = DrivenTable("ana", "beto")
    table.now += 10 * upkeep.HOST_PATIENCE_MS
    offline = {"ana": table.now}
    table.now += 30_000
    assert table.do(upkeep.check, offline, 0) is None
    table.now = upkeep.next_check(table.table, offline, table.now, PACE)
    table.do(upkeep.check, offline, 0)
    assert table.setup.host == 1


def test_a_host_who_was_marked_away_has_the_role_again_on_returning():
    table = DrivenTable(*FOUR).dealt()
    time_out(table, 0)
    time_out(table, 0)
    table.ask("ana", "table.back")
    assert table.setup.host == 0


def test_a_snapshot_says_which_moves_were_made_for_a_person():
    table = DrivenTable(*FOUR).dealt()
    time_out(table, 1)
    table.step()
    moves = views.snapshot(table.table, 1, 0).moves
    assert [move for move in moves if move.auto] == [moves[-2]]


def test_a_rematch_waits_half_a_minute_for_someone_offline_but_not_for_ever():
    table = DrivenTable("ana", "beto", goal=1).dealt().finished()
    table.ask("ana", "table.rematch")
    table.now += 10 * upkeep.REMATCH_PATIENCE_MS
    offline = {"beto": table.now}
    table.now += 30_000
    assert table.do(upkeep.check, offline, 0) is None
    table.now += upkeep.REMATCH_PATIENCE_MS
    change = table.do(upkeep.check, offline, 0)
    assert change.steps[0].departures() == {"beto": "absent"}
    assert (table.setup.status, table.setup.people()) == ("playing", {"ana": 0})


@pytest.mark.parametrize("state", ["waiting", "unclocked", "finished", "rematch asked"])
def test_a_deserted_table_is_next_checked_at_the_first_moment_when_a_check_does_something(state):
    table = DrivenTable("ana", "beto", turn_ms=None, mode="duplas", goal=1)
    if state != "waiting":
        table.dealt().until(lambda: table.table.deadline is None)
    if state in ("finished", "rematch asked"):
        table.finished()
    if state == "rematch asked":
        table.ask("ana", "table.rematch")
    offline = {"ana": table.now + 1_000, "beto": table.now + 2_000}
    due = upkeep.next_check_if_deserted(table.table, offline, 0, table.now + 3_000, PACE)
    table.now = due - 1
    assert table.do(upkeep.check, offline, 0) is None
    table.now = due
    assert table.do(upkeep.check, offline, 0)
