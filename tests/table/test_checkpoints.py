"""checkpoint_format_2.jsonl is a checkpoint and then its archive, as store format 2 has them."""

from pathlib import Path

from dobleseis.engine.rules.referee import referee
from dobleseis.engine.rules.verification import verdicts
from dobleseis.engine.table.archive import (
    CHECKPOINT_EVERY,
    FIRST_CHECKPOINT,
    read_hand,
    wants_checkpoint,
)
from dobleseis.engine.table.effects import effects_of
from dobleseis.engine.table.facts import read_checkpoint
from tests.table.driving import DrivenTable


def test_a_stored_checkpoint_plays_on_to_a_whole_record():
    checkpoint, *hands = (
        Path(__file__).with_name("checkpoint_format_2.jsonl").read_bytes().splitlines()
    )
    table = DrivenTable("ana", seed=99)
    table.table, table.archive = read_checkpoint(checkpoint), list(map(read_hand, hands))
    assert table.play.archived == len(hands) > 0
    while table.setup.status != "finished":
        change = table.step()
    record = effects_of(change, table.now, archive=table.archive).record
    assert referee(record).result() == table.play.match.result()
    assert set(verdicts(record)) == {"verified"}


def test_only_a_long_match_is_checkpointed_however_many_its_table_has_seen():
    table = DrivenTable("ana", goal=100).dealt()
    while table.table.seq < 2 * FIRST_CHECKPOINT:
        over = table.setup.status == "finished"
        change = table.ask("ana", "table.rematch") if over else table.step()
        assert len(table.log) < FIRST_CHECKPOINT
        assert not wants_checkpoint(change)

    table = DrivenTable("ana", goal=1000).dealt()
    table.until(lambda: table.play.ply >= FIRST_CHECKPOINT)
    assert sum(wants_checkpoint(table.step()) for _ in range(2 * CHECKPOINT_EVERY)) == 2
