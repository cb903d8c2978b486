"""`dobleseis replay` and `dobleseis verify`."""

import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from dobleseis.cli.main import app
from dobleseis.engine.rules.record import Record, recorded_hands
from tests.rules.playing import CASES, as_file, cases, proved_record
from tests.rules.positions import dealt, new
from tests.rules.record_files import BROKEN, KEPT, RECORD, changed


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command with each bytes argument saved as 1.json, 2.json and so on."""
    monkeypatch.chdir(tmp_path)

    def run(command, *arguments):
        words = []
        for number, argument in enumerate(arguments, 1):
            if isinstance(argument, bytes):
                (tmp_path / f"{number}.json").write_bytes(argument)
            words.append(f"{number}.json" if isinstance(argument, bytes) else str(argument))
        return CliRunner().invoke(app, [command, *words], catch_exceptions=False)

    return run


def results(output):
    return [json.loads(line) for line in output.splitlines()]


def test_json_is_one_result_a_line_with_exactly_the_contracts_fields(run):
    done = run("replay", *sorted(CASES.glob("*.jsonl")), "--json")
    assert (done.exit_code, done.stderr) == (0, "")
    assert results(done.stdout) == [case["result"] for case in cases().values()]


@pytest.mark.parametrize("form", KEPT)
def test_both_commands_read_a_record_however_it_was_kept(run, form):
    assert results(run("replay", KEPT[form], "--json").stdout) == [RECORD["result"]]
    done = run("verify", KEPT[form])
    assert (done.exit_code, done.stdout) == (0, run("verify", KEPT["plain"]).stdout)


@pytest.mark.parametrize("command", ["replay", "verify"])
@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_file_gets_one_line_naming_it_the_place_and_the_cause(run, command, name):
    data, _, start = BROKEN[name]
    done = run(command, data)
    assert (done.exit_code, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert done.stderr.startswith(f"1.json: {start}")


def test_files_that_fail_do_not_stop_the_others(run):
    done = run("replay", b"", "missing.json", ".", KEPT["plain"], "--json")
    assert (done.exit_code, results(done.stdout)) == (1, [RECORD["result"]])
    assert [line.split(":")[0] for line in done.stderr.splitlines()] == [
        "1.json",
        "missing.json",
        ".",
    ]


def test_a_fault_among_several_records_names_the_record(run):
    done = run("replay", b"\n".join([as_file(RECORD), BROKEN["a false pass"][0]]), "--json")
    assert (done.exit_code, results(done.stdout)) == (1, [RECORD["result"]])
    assert done.stderr.startswith("1.json: record 2, hand 2, move 1: ")


def test_the_score_sheet_shows_each_hand_with_its_working(run):
    record = proved_record(seed=3, goal=100) | {"players": ["José", "Ana", "Luis", "Rosa"]}
    assert run("replay", as_file(record)).stdout.splitlines() == [
        "1.json: dominicano, to 100",
        "Side 0: José and Luis",
        "Side 1: Ana and Rosa",
        "",
        "Hand  Side 0  Side 1",
        "   1       0      78  Rosa goes out: 18 points (11 + 3 + 4 pips)",
        "                        paso corrido: +30 for Rosa",
        "                        capicúa: +30 for Rosa",
        "   2       0     106  Rosa goes out: 28 points (10 + 11 + 7 pips)",
        "",
        "Side 1 (Ana and Rosa) wins, 106 to 0, a lisa.",
    ]


def test_every_kind_of_ending_has_words_on_the_score_sheet(run):
    sheets = run("replay", *CASES.glob("*.jsonl")).stdout
    for words in ("redealt", "nobody wins", "recounted", "doubled", "leftovers: -"):
        assert words in sheets
    assert sheets.count("\nHand  Side 0") == len(cases())


def test_a_hand_won_on_the_deal_is_on_the_score_sheet(run):
    match = dealt(new("duplas", many_doubles="regional"), "0-0 1-1 2-2 3-3 4-4 5-5", "6-6")
    record = Record(rules=match.rules, hands=recorded_hands(match))
    assert "seat 0 wins on the deal" in run("replay", record.model_dump_json().encode()).stdout


def test_an_unfinished_match_says_whose_move_it_is(run):
    hand = RECORD["hands"][0] | {"moves": ["6-6"]}
    sheet = run("replay", as_file({"rules": RECORD["rules"], "hands": [hand]})).stdout
    assert "to make move 2" in sheet
    assert sheet.endswith("Unfinished, 0 to 0.\n")


@pytest.mark.parametrize("command", ["replay", "verify"])
def test_a_result_that_the_moves_do_not_give_is_pointed_out(run, command):
    assert "claims another result" not in run(command, KEPT["plain"]).stdout
    assert "claims another result" in run(command, changed("result", "score", to=[1, 2])).stdout


def test_names_of_players_and_files_stay_text_in_a_terminal(run):
    name = "[red]\x1b]0;x\x07\n\u202e\x9b"
    done = run("replay", changed("players", 0, "name", to=name + "!"), name)
    for output in (done.stdout, done.stderr):
        assert r"[red]\x1b]0;x\x07\n\u202e\x9b" in output
        assert output.replace("\n", "").isprintable()


def test_verify_says_who_added_randomness_to_each_deal(run):
    lines = run("verify", KEPT["plain"]).stdout.splitlines()
    assert lines[1] == "  hand 1: ok, with randomness from seats 0, 2, 3"
    assert lines[-1].startswith("Verified")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (
            changed("hands", 1, "deal", 0, to=RECORD["hands"][1]["deal"][0][::-1]),
            "hand 2: the seed and",
        ),
        (changed("hands", 1, "proof", "seed", to="0" * 64), "hand 2: the seed does not hash"),
        (changed("hands", 1, "proof", "commitment", to="0" * 64), "hand 2: the seed does not hash"),
        (changed("hands", 1, "proof", "contributions", 1, to="0" * 16), "hand 2: the seed and"),
        (changed("hands", 1, "proof", to=None), "hand 2: no proof"),
        (as_file(cases()["defaults-1"]), "hand 1: no proof"),
        (changed("hands", to=[]), "the record has no hands"),
    ],
    ids=["deal", "seed", "commitment", "contribution", "one proof", "every proof", "no hands"],
)
def test_verify_fails_unless_every_deal_is_proved(run, data, cause):
    done = run("verify", data)
    assert (done.exit_code, "verified" in done.stdout.lower()) == (1, False)
    assert done.stderr.startswith(f"1.json: {cause}")


def test_replay_reads_a_pipe_and_writes_to_an_ascii_terminal_without_loading_the_server():
    program = "from dobleseis.cli.main import main; main()"
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-c", program, "replay", "-"],
        input=KEPT["utf-16"],
        capture_output=True,
        check=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert b"Side 0: Jos? and Ana" in done.stdout
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    assert imported & {"typer", "aiohttp", "redis", "numba", "numpy"} == {"typer"}
