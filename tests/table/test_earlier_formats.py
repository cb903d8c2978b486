"""Tables of every kind, in mid-hand, as each release's own code stored them.

Each line of earlier_formats.jsonl.xz has a table's log and seat 0's snapshot. Those of a834f8d
also have its checkpoint, and the journal entry that the end of its match made.
"""

import json
import lzma
from pathlib import Path
from types import SimpleNamespace

import pytest

from dobleseis.encoding import encode
from dobleseis.engine.rules.referee import referee
from dobleseis.engine.table import kinds, views
from dobleseis.engine.table.change import rebuild
from dobleseis.engine.table.effects import effects_of
from dobleseis.engine.table.facts import Upgraded, read_checkpoint, read_entry
from dobleseis.features.history.entries import finish_entry, finished_match
from tests.table.driving import DrivenTable
from tests.table.test_fixtures import FIXTURE

with lzma.open(Path(__file__).with_name("earlier_formats.jsonl.xz")) as lines:
    STORED = list(map(json.loads, lines))

KINDS = {
    "private": kinds.Private(),
    "club": kinds.Club("c"),
    "practice": kinds.Practice(),
    "rapida": kinds.Queued("rapida"),
    "duo": kinds.Queued("duo"),
    "clasificatoria": kinds.Queued("clasificatoria"),
    "repeat": kinds.RepeatedOpponents(),
    "tournament": kinds.Tournament(FIXTURE, "m", walked_out=("dani",)),
}


def opened(log):
    return rebuild("t", [(head, read_entry(entry)) for head, entry in log])


def without_new_fields(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        return {field: without_new_fields(now[field], then[field]) for field in then}
    if isinstance(now, list) and isinstance(then, list):
        return [without_new_fields(*pair) for pair in zip(now, then, strict=True)]
    return now


def reading_of(journal_entry):
    return finished_match(SimpleNamespace(data=journal_entry["data"].encode()))


@pytest.mark.parametrize("stored", STORED, ids=lambda each: f"{each['release']}-{each['table']}")
def test_a_stored_table_keeps_its_kind_looks_the_same_and_plays_on(stored):
    table = DrivenTable("nobody")
    table.log, table.table = stored["log"], opened(stored["log"])
    assert table.setup.kind == KINDS[stored["table"]]
    shown = json.loads(encode(views.snapshot(table.table, 0, 0)))
    assert without_new_fields(shown, stored["snapshot"]) == stored["snapshot"]
    if stored["release"] == "a834f8d":
        assert read_checkpoint(stored["checkpoint"]) == table.table

    while table.setup.status == "playing":
        change = table.step()
    effects = effects_of(change, table.now)
    assert referee(effects.record).result() == table.play.match.result()
    assert opened(table.log) == table.table, "a log of two formats"
    if stored["release"] == "a834f8d":
        then = reading_of(stored["journal"])
        now = reading_of(finish_entry(effects.finish, effects.record)[0])
        assert (then.queue, then.club, then.checked) == (now.queue, now.club, now.checked)


def test_the_entry_with_which_format_2_fenced_a_log_still_reads():
    entry = read_entry(b'{"seq":3,"since":0,"deadline":null,"facts":[{"fact":"upgraded"}]}')
    assert entry.facts == [Upgraded()]
