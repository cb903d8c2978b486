"""The pages on rules, records and deals say what the code does."""

import re
import runpy
import sys
from pathlib import Path
from random import Random

import pytest

from dobleseis.engine.rules.presets import PRESETS
from dobleseis.engine.rules.reading import read_record
from dobleseis.engine.rules.referee import referee
from tests.rules.playing import MODES, as_file, proved_record, random_rules

DOCS = Path(__file__).parents[2] / "docs"


def example(page, language):
    return re.search(f"```{language}\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)[1]


@pytest.fixture
def check(tmp_path, monkeypatch):
    script, file = tmp_path / "check.py", tmp_path / "partida.json"
    script.write_text(example("playing/fair-deals.md", "python"))
    monkeypatch.setattr(sys, "argv", [str(script), str(file)])

    def check(record):
        file.write_bytes(as_file(record))
        runpy.run_path(str(script))

    return check


def test_the_checker_is_twenty_lines_and_its_own():
    code = example("playing/fair-deals.md", "python")
    assert len([line for line in code.splitlines() if line]) <= 20
    assert "dobleseis" not in code


def test_the_checker_accepts_the_deals_of_any_rules(check, capsys):
    for seed in range(30):
        check(record := proved_record(seed, **random_rules(Random(seed)).model_dump()))
        assert capsys.readouterr().out.count(": ok\n") == len(record["hands"])


@pytest.mark.parametrize("part", ["deal", "seed", "commitment", "contributions"])
def test_the_checker_catches_any_change(check, part):
    record = proved_record()
    hand = record["hands"][1]
    holder = hand if part in hand else hand["proof"]
    holder[part] = holder[part][::-1]
    with pytest.raises(SystemExit, match="hand 2"):
        check(record)


def test_the_example_record_is_legal():
    assert referee(read_record(example("programs/records.md", "json").encode())).hand.ends == (6, 2)


def test_every_option_choice_and_preset_is_on_the_rules_page():
    page = (DOCS / "reference/rule-options.md").read_text()
    options = [option for mode in MODES for option in mode.options]
    words = [choice for option in options for choice in option.choices if isinstance(choice, str)]
    names = [*PRESETS, *(option.name for option in options), *words]
    assert [name for name in names if f"`{name}`" not in page] == []
