"""Whatever organisers do, in any order, all that is shown follows from the results.

EVENINGS=200 pytest tests/tournaments/test_any_evening.py runs that many of each format.
"""

import os

import pytest

from tests.tournaments.evening import FORMATS, Evening

EVENINGS = int(os.environ.get("EVENINGS", 1))
STEPS = 90


@pytest.mark.timeout(180 + EVENINGS * 5)
@pytest.mark.parametrize("format", FORMATS)
def test_a_recount_agrees_and_every_control_works_after_each_act(format):
    played = 0
    for seed in range(EVENINGS):
        evening = Evening(format, seed)
        try:
            played += len(evening.run(STEPS).matches())
        except Exception as fault:
            fault.add_note(
                f"seed {seed}, step {len(evening.history)}, after {evening.history[-4:]}"
            )
            raise
    assert played >= 3 * EVENINGS
