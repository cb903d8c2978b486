from collections import Counter
from itertools import chain, permutations

import pytest

from dobleseis.engine.rules import shuffle
from dobleseis.engine.rules.mode import PAIRS, Traits
from dobleseis.engine.rules.reading import read_record
from dobleseis.engine.rules.shuffle import commitment_to, deal_from
from dobleseis.engine.rules.tiles import full_set
from dobleseis.engine.rules.verification import verdicts
from tests.rules.playing import as_file, proved_record

SILENT = ("",) * 4
OTHER_SEED = "ab" * 32


def order(deal):
    return (*chain(*deal.tiles), *deal.stock)


def chi_square_in_deviations(counts, cells, freedom):
    expected = sum(counts.values()) / len(cells)
    statistic = sum((counts[cell] - expected) ** 2 / expected for cell in cells)
    return (statistic - freedom) / (2 * freedom) ** 0.5


@pytest.mark.parametrize(
    "inputs",
    [lambda n: (f"{n:064x}", SILENT), lambda n: (OTHER_SEED, ("", "", f"{n:016x}", ""))],
    ids=["over seeds", "over one seat's contributions"],
)
def test_every_tile_is_as_likely_in_every_place(inputs):
    counts = Counter()
    for n in range(8000):
        counts.update(enumerate(order(deal_from(Traits(PAIRS), *inputs(n)))))
    cells = [(place, tile) for place in range(28) for tile in full_set(6)]
    # A permutation's cells are tied by rows and columns, which leaves a mean of 28 x 27.
    assert abs(chi_square_in_deviations(counts, cells, 28 * 27)) < 4


def test_every_order_of_a_small_set_is_as_likely():
    traits = Traits((0, 1), hand_size=2, max_pip=2)
    counts = Counter(order(deal_from(traits, f"{n:064x}", ("", ""))) for n in range(20_000))
    assert abs(chi_square_in_deviations(counts, list(permutations(full_set(2))), 719)) < 4


def test_a_word_that_would_favour_low_places_is_skipped(monkeypatch):
    def deal_with(*words):
        monkeypatch.setattr(shuffle, "_words", lambda _: chain(words, range(100, 200)))
        return deal_from(Traits(PAIRS), OTHER_SEED, SILENT)

    first_skipped = 2**32 - 2**32 % 28
    assert deal_with(first_skipped) == deal_with() != deal_with(first_skipped - 1)


def verdicts_of(record):
    return verdicts(read_record(as_file(record)))


def swap_two_tiles(hand):
    hand["deal"][0][0], hand["deal"][1][0] = hand["deal"][1][0], hand["deal"][0][0]


def with_proof(**fields):
    return lambda hand: hand["proof"].update(fields)


@pytest.mark.parametrize(
    ("change", "verdict"),
    [
        (swap_two_tiles, "wrong_deal"),
        (lambda hand: hand["deal"][0].reverse(), "wrong_deal"),
        (lambda hand: hand["stock"].reverse(), "wrong_deal"),
        (with_proof(seed=OTHER_SEED), "wrong_seed"),
        (with_proof(commitment=commitment_to(OTHER_SEED)), "wrong_seed"),
        (with_proof(seed=OTHER_SEED, commitment=commitment_to(OTHER_SEED)), "wrong_deal"),
        (with_proof(contributions=SILENT), "wrong_deal"),
        (lambda hand: hand["proof"]["contributions"].reverse(), "wrong_deal"),
        (with_proof(contributions=["", ""]), "malformed"),
        (with_proof(contributions=["a:b", "", "", ""]), "malformed"),
        (with_proof(seed="7", commitment=commitment_to("7")), "malformed"),
        (with_proof(seed=None), "no_proof"),
        (lambda hand: hand.pop("proof"), "no_proof"),
    ],
)
def test_any_change_to_a_deal_or_its_proof_fails_that_hand_alone(change, verdict):
    record = proved_record(mode="duplas", dorme=True)
    first, second, *others = verdicts_of(record)
    assert {first, second, *others} == {"verified"}
    change(record["hands"][1])
    assert verdicts_of(record) == (first, verdict, *others)


def test_a_contribution_from_a_bot_fails():
    record = proved_record(mode="duplas")
    record["players"] = [{"name": "Ana"}, {"bot": "simple"}, {"name": "Caio"}, {"name": "Dora"}]
    assert set(verdicts_of(record)) == {"verified"}
    record["players"][2] = {"bot": "simple"}
    assert set(verdicts_of(record)) == {"malformed"}


def test_a_seed_that_an_earlier_hand_revealed_proves_nothing():
    record = proved_record()
    record["hands"][1] = record["hands"][0]
    assert verdicts_of(record)[:2] == ("verified", "seed_reused")
