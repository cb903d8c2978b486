import json

import pytest
from typer.testing import CliRunner

from dobleseis.cli.main import app
from dobleseis.engine.bots.arena import bouts
from dobleseis.engine.bots.simple import simple
from dobleseis.engine.bots.standings import percentile, win_interval
from dobleseis.engine.rules.modes import parse_rules


def arena(*arguments):
    return CliRunner().invoke(app, ["arena", *arguments])


def outcome(*arguments):
    run = arena(*arguments, "--json")
    assert run.exit_code == 0, run.output
    return json.loads(run.stdout)


@pytest.mark.parametrize("mode", ["dominicano", "duplas", "individual", "compra", "cinco"])
def test_duplicate_deals_leave_a_bot_level_with_itself(mode):
    result = outcome("simple", "simple", "--mode", mode, "--matches", "10")
    assert result["wins"][0] == result["wins"][1]
    assert sum(result["wins"]) + result["draws"] == result["matches"] == 10


def test_the_seed_decides_the_matches():
    def hands(seed):
        return outcome(
            "maestro+simple", "club", "--mode", "duplas", "--matches", "1", "--seed", seed
        )["hands"]

    assert hands("1") == hands("1") != hands("2")


def test_progress_goes_to_standard_error_and_an_odd_number_of_matches_is_played():
    run = arena("club", "simple", "--matches", "3", "--json")
    result = json.loads(run.stdout)
    assert sum(result["wins"]) == 3
    assert result["interval"][0] <= result["share"] <= result["interval"][1]
    assert result["decision_ms"]["club"]["decisions"] > 0
    assert run.stderr.splitlines()[-1] == "3/3 matches"


def test_a_mixed_pair_sits_as_partners():
    seats = {"first": set(), "second": set()}

    def noting(name):
        return lambda view: seats[name].add(view.seat) or simple(view)

    rules = parse_rules({"mode": "duplas"})
    list(bouts(rules, ([noting("first"), noting("second")], [simple]), 2, seed=0))
    assert seats == {"first": {0, 1}, "second": {2, 3}}


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["genius", "simple"], "the bots are"),
        (["club+club+club", "simple"], "more than a side"),
        (["club+simple", "simple", "--mode", "cinco"], "more than a side"),
        (["exact", "simple", "--mode", "compra"], "does not play"),
        (["club", "simple", "--mode", "chess"], "mode must be"),
        (["club", "simple", "--matches", "0"], "--matches"),
    ],
)
def test_a_contest_that_cannot_be_played_is_refused(arguments, says):
    run = arena(*arguments)
    assert (run.exit_code, run.stdout) == (2, "")
    assert says in run.stderr


def test_the_interval_is_wilsons_and_widens_when_both_bouts_of_a_deal_go_the_same_way():
    assert win_interval([1] * 8 + [0] * 2) == pytest.approx((0.490, 0.943), abs=0.001)
    low, high = win_interval([1, 1, 0, 0, 1, 0, 0, 1] * 50)
    assert high - low == pytest.approx(0.098, abs=0.002)
    low, high = win_interval([1, 1, 0, 0] * 100)
    assert high - low == pytest.approx(0.138, abs=0.002)


@pytest.mark.parametrize(
    ("values", "p50", "p99"),
    [([7], 7, 7), ([2, 1], 1, 2), (range(100, 0, -1), 50, 99), (range(1, 102), 51, 100)],
)
def test_a_percentile_is_the_nearest_rank(values, p50, p99):
    assert (percentile(values, 50), percentile(values, 99)) == (p50, p99)


def test_a_percentile_is_a_value_that_was_measured():
    assert [percentile(range(1, 201), percent) for percent in (50, 99, 100)] == [100, 198, 200]
