import json

import pytest
from typer.testing import CliRunner

from dobleseis.cli.main import app
from dobleseis.engine.bots.arena import bouts
from dobleseis.engine.bots.simple import simple
from dobleseis.engine.bots.standings import percentile, win_interval
from dobleseis.engine.rules.modes import MODES, parse_rules
from dobleseis.game import replay


def arena(*arguments):
    return CliRunner().invoke(app, ["arena", *arguments])


def outcome(*arguments):
    run = arena(*arguments, "--json")
    assert run.exit_code == 0, run.output
    return json.loads(run.stdout)


@pytest.mark.parametrize("mode", MODES)
def test_duplicate_deals_leave_a_bot_level_with_itself(mode):
    result = outcome("simple", "simple", "--mode", mode, "--matches", "4")
    assert result["wins"][0] == result["wins"][1]
    assert sum(result["wins"]) + result["draws"] == result["matches"] == 4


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


def bot_file(folder, body):
    file = folder / "bot.py"
    file.write_text(f"import os, random\n\ndef choose(view):\n    {body}\n")
    return str(file)


def test_a_file_plays_the_same_matches_on_any_number_of_cores_and_they_are_saved(tmp_path):
    bot = bot_file(tmp_path, "print('thinking'); return random.choice(view.legal)")
    saved = []
    for jobs in "13":
        folder = tmp_path / "new" / jobs
        result = outcome(
            f"{bot}+club", "simple", "--matches", "5", "--jobs", jobs, "--records", str(folder)
        )
        saved.append({file.name: file.read_text() for file in folder.iterdir()})
    assert saved[0] == saved[1]
    wins = 0
    for file in folder.glob("*.json"):
        *_, last = replay(file)
        players = json.loads(file.read_text())["players"]
        wins += players[last.result.winner]["bot"] != "simple"
        assert [each["name"] for each in players if each.get("program")] == ["bot"]
    assert (len(saved[0]), wins) == (5, result["wins"][0])


def test_two_versions_of_a_bot_each_use_the_modules_of_their_own_folder(tmp_path):
    bots = []
    for version, plays_as in (("old", "simple"), ("new", "club")):
        (folder := tmp_path / version).mkdir()
        (folder / "early.py").write_text(f"NAME = {plays_as!r}")
        (folder / "late.py").write_text(f"from dobleseis.game import {plays_as}")
        source = "import early\ndef choose(view): import late; return vars(late)[early.NAME](view)"
        (folder / "bot.py").write_text(source)
        bots.append(str(folder / "bot.py"))
    options = ("--mode", "duplas", "--matches", "2", "--jobs", "1")
    played = outcome(*bots, *options, "--records", str(tmp_path))
    assert played["hands"] == outcome("simple", "club", *options)["hands"]
    record = json.loads((tmp_path / "old_bot-new_bot-duplas-0-0001.json").read_text())
    assert [each["name"] for each in record["players"]] == ["old_bot", "new_bot"] * 2


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ("return 1 / 0", ["line 4, in choose", "ZeroDivisionError"]),
        ("raise SystemExit", ["line 4, in choose", "SystemExit"]),
        ("return 'pass'", ["It played 'pass', which is illegal: seat", "may not pass"]),
        ("view.legal[0]", ["It returned None"]),
        ("return sum(range(10**15))", ["It took too long", "line 4 in choose"]),
        ("os._exit(3)", ["ended with status 3"]),
    ],
)
def test_a_bot_that_fails_is_told_where_and_how(tmp_path, body, says):
    timeout = "0.5" if "It took too long" in says else "60"
    run = arena(bot_file(tmp_path, body), "simple", "--timeout", timeout, "--jobs", "1", "--json")
    assert (run.exit_code, run.stdout) == (1, "")
    for text in ("bot.py failed in match 1 of seed 0, hand 1, move", "tiles: ", "legal: ", *says):
        assert text in run.stderr
    assert "arena_run" not in run.stderr


@pytest.mark.parametrize(
    ("source", "says"), [("def choose(view)", "SyntaxError"), ("pick = 1", "must define choose")]
)
def test_a_file_that_is_no_bot_is_told_so(tmp_path, source, says):
    (file := tmp_path / "bot.py").write_text(source)
    run = arena(str(file), "simple")
    assert run.exit_code == 1
    assert "bot.py failed as it was loaded" in run.stderr
    assert says in run.stderr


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
        (["missing.py", "simple"], "no file missing.py"),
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
