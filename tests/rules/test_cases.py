import json
from dataclasses import asdict

import pytest

from dobleseis.engine.rules.reading import read_record
from dobleseis.engine.rules.referee import referee
from tests.rules.playing import as_file, cases

CASES = cases()


@pytest.mark.parametrize("name", CASES)
def test_a_case_replays_to_its_result(name):
    result = referee(read_record(as_file(CASES[name]["record"]))).result()
    assert json.loads(json.dumps(asdict(result))) == CASES[name]["result"]
