from copy import deepcopy
from random import Random

import pytest
from pydantic import TypeAdapter, ValidationError

from dobleseis.encoding import encode
from dobleseis.engine.rules.errors import BadRecord
from dobleseis.engine.rules.notation import read_move
from dobleseis.engine.rules.reading import read_record
from dobleseis.engine.rules.referee import referee
from dobleseis.engine.rules.results import MatchResult
from dobleseis.features.analysis.bodies import refusal_of, replay_of
from tests.rules.playing import as_file, proved_record
from tests.rules.record_files import BROKEN, KEPT, NAMES, RECORD, TEXT, changed

PLAIN = read_record(as_file(RECORD))
ODD_VALUES = [
    *(None, True, -1, 0, 1.5, 10**30, float("nan")),
    *("", "6-6", "pass", "\ud800", "\x1b[31m\n", "x" * 5000, "٦-٦"),
    *([], [[]], [None], ["6-6"] * 4, {}, {"\ud800\n": 1}, {"name": {}}),
]


def fault_in(data):
    with pytest.raises(BadRecord) as raised:
        referee(read_record(data))
    return raised.value


@pytest.mark.parametrize("form", KEPT)
def test_a_record_reads_the_same_however_it_was_kept(form):
    record = read_record(KEPT[form])
    assert form == "plain" or KEPT[form] != KEPT["plain"]
    assert (record.rules, record.hands) == (PLAIN.rules, PLAIN.hands)
    assert [player.name.title() for player in record.players] == NAMES
    assert not replay_of(record).disputed


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_file_is_refused_by_place_and_cause(name):
    data, reason, start = BROKEN[name]
    fault = fault_in(data)
    assert (fault.reason, str(fault)[: len(start)]) == (reason, start)


@pytest.mark.parametrize(
    ("written", "move"),
    [("[9|12]r", "12-9 R"), ("2 - 6 left", "6-2 L"), (" DRAW", "draw"), ("0:0", "0-0")]
    + [(text, None) for text in ("62", "16-2", "6-2 X", "[6|2", "6-2-1", "6-2 L R", "-6-2", "")],
)
def test_a_move_is_read_only_where_it_is_unambiguous(written, move):
    assert read_move(written) == move


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_anywhere_is_called_cut_short(encoding):
    data = TEXT.encode(encoding)
    cuts = [*range(8, len(data), 97), *range(len(data) - 200, len(data))]
    assert {fault_in(data[:cut]).reason for cut in cuts} == {"cut_short"}


@pytest.mark.parametrize(
    "field", ["players", "started_at", "ended_at", "match", "queue", "result", "comment"]
)
def test_an_optional_field_in_another_shape_does_not_spoil_a_record(field):
    for value in [*ODD_VALUES, "2026-01-31T20:00:00Z", [1, None, {"name": 2}, "\ud800"]]:
        replay = replay_of(read_record(changed(field, to=value)))
        assert (replay.result, replay.disputed) == (PLAIN.result, False)
        assert encode(replay)


def test_a_result_full_of_faults_is_given_up_at_the_first_of_each_list():
    hand = RECORD["result"]["hands"][0] | {"bonuses": [None] * 50, "score": [None] * 50}
    result = RECORD["result"] | {"hands": [hand] * 50, "score": [None] * 50}
    with pytest.raises(ValidationError) as raised:
        TypeAdapter(MatchResult).validate_python(result)
    assert raised.value.error_count() == 3


def test_players_may_be_plain_names():
    assert [each.name for each in read_record(changed("players", to=NAMES)).players] == NAMES


def test_one_record_is_not_picked_silently_from_several():
    assert fault_in(as_file(RECORD) + b"\n" + as_file(RECORD)).reason == "several_records"


def test_the_longest_match_there_can_be_is_within_the_limits():
    record = proved_record(mode="duplas", goal=1000, scoring="wins", many_doubles="regional")
    assert len(read_record(as_file(record)).hands) == len(record["hands"]) > 1500


def answers_cleanly(data):
    """Whether it was accepted. Either answer must be fit to print and to send."""
    try:
        return bool(encode(replay_of(read_record(data))))
    except BadRecord as fault:
        assert str(fault).isprintable()  # noqa: PT017
        assert len(str(fault)) < 500  # noqa: PT017
        return not encode(refusal_of(fault).error())


def test_no_mangling_of_a_records_values_gets_past_the_reader():
    rng, accepted = Random(1), set()
    whole = proved_record(mode="compra") | {"players": [{"name": "Ana"}, {"name": "Luis"}]}
    for _ in range(3000):
        record = parent = deepcopy(whole)
        while True:
            key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
            if not (parent[key] and isinstance(parent[key], dict | list)) or rng.random() < 0.2:
                break
            parent = parent[key]
        if rng.random() < 0.15:
            del parent[key]
        else:
            parent[key] = rng.choice(ODD_VALUES)
        if rng.random() < 0.05 and isinstance(record.get("rules"), dict):
            record["rules"][str(rng.choice(ODD_VALUES))] = 1
        accepted.add(answers_cleanly(as_file(record)))
    assert accepted == {True, False}


def test_no_mangling_of_a_records_bytes_gets_past_the_reader():
    rng, accepted = Random(1), set()
    text = as_file(proved_record(mode="compra")).decode()
    for _ in range(3000):
        data = bytearray(text.encode(rng.choice(["utf-8", "utf-8", "utf-16", "utf-32"])))
        for _ in range(rng.randint(1, 3)):
            start = rng.choice([0, *rng.choices(range(len(data)), k=9)])
            noise = rng.choice(
                [rng.randbytes(rng.randrange(4)), bytes(rng.sample(b'{}[]",:\\', 2))]
            )
            data[start : start + rng.randrange(4)] = noise
        accepted.add(answers_cleanly(bytes(data)))
    assert accepted == {True, False}
