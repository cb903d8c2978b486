"""Hands that stand alone, the bots that play them, and the share of tables beaten."""

import json
import os
import subprocess
import sys

import pytest

from dobleseis.engine.bots.field import CARELESSNESS, points_of
from dobleseis.engine.rules.duplicate import fresh_hands, net_points, new_match, played_out
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.rules.tiles import count_doubles
from dobleseis.features.daily.field import Field
from dobleseis.features.daily.sets import from_a_match
from dobleseis.features.daily.standings import rows_around
from tests.rules.playing import proved_record
from tests.table.driving import SeededChance

BOTS_POINTS = """
import json, sys
from random import Random
sys.modules.update(dict.fromkeys(sys.argv[1:]))
from dobleseis.engine.bots.field import points_of
from dobleseis.engine.rules.duplicate import fresh_hands
from dobleseis.engine.rules.modes import parse_rules
seeds = Random(0)
for mode in ("dominicano", "duplas"):
    rules = parse_rules({"mode": mode})
    hands = fresh_hands(rules, 8, lambda: seeds.randbytes(32).hex())
    print(json.dumps(points_of("learner", rules, hands, 0)))
"""


def first_move(match):
    return match.legal[0]


def set_of(count, seed=0, **options):
    rules = parse_rules(options)
    return rules, fresh_hands(rules, count, SeededChance(seed).seed)


def test_the_opening_goes_round_and_the_opener_chooses():
    rules, hands = set_of(8, mode="dominicano")
    match, openers = new_match(rules, hands), []
    for hand in hands:
        match = match.deal(hand.deal(rules.traits))
        openers.append((match.turn, len(match.legal)))
        while match.turn is not None:
            match = match.play(first_move(match))
    assert openers == [(seat, 7) for seat in (0, 1, 2, 3, 0, 1, 2, 3)]
    assert match.finished


@pytest.mark.parametrize(
    "options",
    [
        {"mode": "dominicano", "goal": 100, "bonus_can_finish": False},
        {"mode": "duplas", "many_doubles": "regional"},
        {"mode": "cinco"},
    ],
)
def test_a_hand_is_worth_the_same_whatever_came_before_it(options):
    rules, hands = set_of(40, **options)
    alone = [net_points(played_out(rules, [hand], first_move), 0)[0] for hand in hands]
    assert list(net_points(played_out(rules, hands, first_move), 0)) == alone


def test_no_fresh_hand_can_be_thrown_in():
    rules, hands = set_of(400, mode="duplas")
    held = (tiles for hand in hands for tiles in hand.deal(rules.traits).tiles)
    assert max(map(count_doubles, held)) == 4


def test_the_bots_reply_the_same_in_any_process_with_or_without_numba():
    def printed(hash_seed, *missing):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-c", BOTS_POINTS, *missing]
        return subprocess.check_output(command, env=environment, text=True).splitlines()

    usual = printed("1")
    assert [len(json.loads(line)) for line in usual] == [8, 8]
    assert printed("2", "numba", "numpy") == usual


def test_the_careful_bot_beats_the_careless_one_over_many_hands():
    rules, hands = set_of(80, mode="dominicano")
    points = {bot: points_of(bot, rules, hands, 0) for bot in CARELESSNESS}
    field = Field.of(len(hands), points.values())
    assert field.score(points["club"], member=True) > field.score(points["random"], member=True)


def test_a_share_leaves_out_ones_own_table_and_counts_a_tie_as_half():
    field = Field.of(2, [(30, -5), (30, 10), (-20, 10), (0, 10), (45, 10)])
    assert field.share(0, 30, member=True) == 2.5 / 4
    assert field.share(0, 30, member=False) == 3 / 5
    assert field.score((45, -5), member=True) == 500


@pytest.mark.parametrize("own", [-200, -3, 0, 98, 200])
def test_many_results_are_shown_in_a_few_rows_that_keep_ones_own_apart(own):
    results = range(-100, 100, 2)
    rows = list(rows_around(own, results))
    assert [points for row in rows for points in row] == sorted(results, reverse=True)
    assert len(rows) <= 11
    assert all(row == [own] or min(row) > own or max(row) < own for row in rows)


@pytest.mark.parametrize("mode", ["cubano", "six_love"])
def test_a_hand_that_was_ceded_is_shared_with_the_partner_opening(mode):
    records = (proved_record(seed, mode=mode) for seed in range(99))
    record = next(
        each for each in records if each["hands"][1:] and each["hands"][1]["moves"][0] == "cede"
    )
    winner = record["result"]["hands"][0]["winner"]
    assert from_a_match(record, 0).hands[1].opening.seat == (winner + 2) % 4
