"""The audit is only worth running if it can fail."""

import json
from pathlib import Path

import pytest

from dobleseis.engine.rules.record import Record
from tests.faults.audit import check_moves
from tests.faults.ledger import Ledger

CASES = (Path(__file__).parents[1] / "cases" / "defaults.jsonl").read_text().splitlines()
CASE = next(case for case in map(json.loads, CASES) if case["result"]["finished"])
RECORD = Record.model_validate({**CASE["record"], "result": CASE["result"]})
MOVES = dict(enumerate((move for hand in RECORD.hands for move in hand.moves), 1))


def problems(match="played", moves=MOVES, last_ply=None, record=RECORD):
    ledger = Ledger()
    ledger.saw(match, moves)
    ledger.saw_end(match, last_ply or len(MOVES), RECORD.result.score)
    check_moves(ledger, {"played": record})
    return ledger.problems


def test_a_match_stored_as_it_was_seen_passes():
    assert problems() == []


@pytest.mark.parametrize(
    ("fault", "finding"),
    [
        ({"match": "lost"}, "never finished"),
        ({"moves": MOVES | {2: MOVES[1]}}, "is not in the record"),
        ({"last_ply": len(MOVES) - 1}, "was seen to end"),
        ({"record": RECORD.model_copy(update={"hands": RECORD.hands[:-1]})}, "does not replay"),
    ],
)
def test_a_lost_match_a_lost_move_or_an_extra_one_is_found(fault, finding):
    assert finding in problems(**fault)[0]
