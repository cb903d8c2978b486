"""The options that events play with, and the time limit."""

from random import Random

import pytest
from msgspec.structs import replace

from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.modes import every_option, parse_rules
from dobleseis.engine.rules.presets import PRESETS
from dobleseis.engine.rules.reading import read_record
from dobleseis.engine.rules.record import Record, recorded_hands
from dobleseis.engine.rules.referee import referee
from dobleseis.engine.rules.shuffle import cut
from dobleseis.engine.rules.tiles import full_set
from tests.rules.positions import blocked, dealt, endgame, new, won


def after_a_hand(match, rng):
    match = match.deal(cut(match.rules.traits, rng.sample(full_set(6), 28)))
    while match.turn is not None:
        match = match.play(match.legal[0])
    return match


@pytest.mark.parametrize(("block_tie", "outcome"), [("blocker_wins", (0, 9)), ("void", (None, 0))])
def test_a_tied_tranque_is_settled_by_block_tie(block_tie, outcome):
    match = blocked(new("dominicano", block_tie=block_tie), "2-0", "1-1", "4-0", "3-0")
    assert won(match) == outcome


@pytest.mark.parametrize(("count", "points"), [("opponents", 5), ("others", 9), ("all", 11)])
def test_duplas_by_pips_collects_the_hands_that_count_names(count, points):
    match = new("duplas", scoring="pips", count=count, block_winner="lightest")
    assert won(blocked(match, "2-0", "2-1", "2-2", "1-1", blocker=1)) == (0, points)


@pytest.mark.parametrize("preset", ["tournament", "duplas_tournament"])
def test_a_rotating_opening_goes_round_the_table_whoever_wins(preset):
    rules = parse_rules(every_option(PRESETS[preset]) | {"goal": 1000})
    match, rng, openings = Match.new(rules), Random(1), []
    for _ in range(12):
        match = after_a_hand(match, rng)
        openings.append(match.hand.opening)
    assert [opening.seat for opening in openings] == [(openings[0].seat + n) % 4 for n in range(12)]
    assert all(opening.tile is None for opening in openings[1:])


def test_a_rotating_opening_passes_on_after_a_void_hand_and_stays_after_a_redeal():
    match = new("duplas", opener="rotating", block_tie="void")
    void = blocked(match, "1-0", "0-0 2-0", "4-0", "3-0")
    assert won(void) == (None, 0)
    second = dealt(void, "", "0-0 1-1 2-2 3-3 4-4", "", "6-6")
    assert second.turn == 1
    assert dealt(second.play("redeal"), "", "", "", "6-6").turn == 1


def test_every_option_is_written_and_read_back():
    assert {"block_tie", "opener"} <= set(every_option(PRESETS["dominicano"]))
    assert {"count", "opener"} <= set(every_option(PRESETS["duplas_pips"]))
    for name in ("tournament", "duplas_tournament"):
        assert parse_rules(every_option(PRESETS[name])) == PRESETS[name]


def test_time_ends_a_match_only_between_hands_and_when_a_side_leads():
    playing = endgame(new("dominicano"), "6-2", "1-0", "3-0", "4-1", ends=(2, 5), score=(10, 40))
    assert not playing.call_time().finished
    between = playing.play("6-2 L")
    assert not replace(between, score=(40, 40)).call_time().finished
    ended = between.call_time()
    assert (ended.finished, ended.winner, ended.score, ended.timed_out) == (True, 1, (19, 40), True)


def test_the_record_of_a_match_that_ran_out_of_time_replays_to_the_same_result():
    match = after_a_hand(new("dominicano"), Random(2)).call_time()
    record = Record(rules=match.rules, hands=recorded_hands(match), timed_out=True)
    replayed = referee(read_record(record.model_dump_json().encode()))
    assert replayed.finished
    assert replayed.result() == match.result()
    assert "timed_out" not in Record(rules=match.rules, hands=()).model_dump()
