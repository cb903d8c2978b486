"""The journal entry that keeps how far a person has come in a set of shared deals."""

from dobleseis.engine.table.duplicate import Attempt
from dobleseis.infra.journal.storage import new_entry

ATTEMPTED = "attempted"


def attempt_entry(attempt: Attempt) -> dict[str, object]:
    return new_entry(ATTEMPTED, attempt, {attempt.player: ""}, owner=attempt.player)
