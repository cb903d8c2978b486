import json
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.rules.record import Record, recorded_hands
from dobleseis.engine.rules.shuffle import Proof, commitment_to, deal_from
from dobleseis.features.history.entries import RecordedMatch, key_of
from dobleseis.features.history.record_blob import pack, unpack
from dobleseis.features.history.upgrade import OLD_RECORD
from dobleseis.infra.journal.storage import JournalStore, new_entry
from tests.harness.postgres import on_both_databases
from tests.history.ending import end, four_accounts, people_of, record_of
from tests.history.finishes import finish_of
from tests.rules.playing import proved_record, random_rules

FORMAT_1 = Path(__file__).with_name("record_format_1.json")


def partida(rng):
    """Four simple bots, each contributing to every deal."""
    match, proofs = Match.new(parse_rules({"mode": "dominicano"})), []
    while not match.finished:
        seed, given = rng.randbytes(32).hex(), tuple(rng.randbytes(16).hex() for _ in range(4))
        proofs.append(Proof(commitment_to(seed), seed, given))
        match = match.deal(deal_from(match.rules.traits, seed, given))
        while match.turn is not None:
            match = match.play(match.legal[0])
    return Record(rules=match.rules, hands=recorded_hands(match, proofs), result=match.result())


@on_both_databases
async def test_a_stored_match_reads_back_as_its_record(store, idle_node, records):
    ana, beto, *_ = people_of(await four_accounts(store))
    finish = finish_of((ana, beto, None, None), "rapida")
    record = record_of(finish, partida(Random(1)))
    assert await records.record(finish.match) is None
    await end(store, finish, record)
    assert await records.record(finish.match) == record
    await idle_node.journal.drain()
    assert await idle_node.journal.entries.entry(key_of(finish.match)) is None
    assert await records.record(finish.match) == record


@pytest.mark.parametrize("seed", range(20))
def test_a_record_under_any_rules_survives_packing(seed):
    record = proved_record(seed, **random_rules(Random(seed), highest_goal=20).model_dump())
    assert unpack(pack(record)) == record


@pytest.mark.parametrize(
    "proof",
    [None, {"commitment": "not the hash", "seed": "AB", "contributions": ["abc", "", "0g", "00"]}],
)
def test_an_unusual_proof_is_kept_as_it_was(proof):
    record = proved_record(goal=1)
    record["hands"][0]["proof"] = proof
    assert unpack(pack(record)) == record


def test_a_blob_of_format_1_is_read_for_ever():
    kept = json.loads(FORMAT_1.read_text())
    assert unpack(bytes.fromhex(kept["blob"])) == kept["record"]


def test_a_blob_of_a_later_format_is_not_misread():
    with pytest.raises(ValueError, match="format 2"):
        unpack(b"\x02" + pack(proved_record(goal=1))[1:])


async def test_a_record_outlives_its_rules(store, records):
    record = proved_record(goal=1) | {"rules": {"mode": "retired", "goal": 1}}
    entry = new_entry(OLD_RECORD, RecordedMatch("old", []), {}, key_of("old"))
    await JournalStore(store).append(entry, pack(record))
    assert await records.document("old") == record


async def test_a_partida_packs_into_2_kb_and_leaves_under_50_bytes_in_redis(store, idle_node):
    async def bytes_in_redis():
        keys = await store.call("KEYS", "*")
        return sum([await store.call("MEMORY USAGE", key, "SAMPLES", 0) for key in keys])

    people, rng = people_of(await four_accounts(store)), Random(2)
    played = [partida(rng) for _ in range(40)]
    before = await bytes_in_redis()
    for record in played:
        finish = finish_of(people)
        await end(store, finish, record_of(finish, record))
    await idle_node.journal.drain()
    assert fmean(len(record.hands) for record in played) > 8.3
    assert fmean(len(pack(record.model_dump(mode="json"))) for record in played) < 2048
    assert (await bytes_in_redis() - before) / len(played) < 50
