from random import Random

import pytest

from dobleseis.engine.rules.reading import read_record
from dobleseis.engine.rules.tiles import TILE_OF
from dobleseis.features.analysis.bodies import replay_of
from tests.rules.playing import as_file, cases, proved_record, random_rules


def check_as_a_viewer_would(record):
    """Follows the moves with no knowledge of the rules, and must arrive where the referee did."""
    replay = replay_of(read_record(as_file(record)))
    sides, score = replay.traits.sides, [0] * len(replay.result.score)
    for written, hand in zip(replay.record.hands, replay.hands, strict=True):
        tiles, stock, paid = [list(held) for held in written.deal], list(written.stock), []
        for step in (hand, *hand.moves):
            paid += step.bonuses
            for bonus in step.bonuses:
                score[sides[bonus.seat]] += bonus.points
            assert step.score == tuple(score)
        for step in hand.moves:
            if step.tile:
                assert step.tile == stock.pop(0)
                tiles[step.seat].append(step.tile)
            elif step.move in TILE_OF:
                tiles[step.seat].remove(TILE_OF[step.move])
        assert (hand.tiles, hand.stock) == (tuple(map(tuple, tiles)), tuple(stock))
        assert (hand.turn is None) == (hand.result is not None) == (hand.count is not None)
        if hand.result:
            assert hand.result.bonuses == tuple(paid)
            score = list(hand.result.score)
    assert replay.result.hands == tuple(hand.result for hand in replay.hands if hand.result)
    assert replay.result.score == tuple(score)
    return replay


def test_every_case_can_be_followed_without_the_rules():
    for case in cases().values():
        assert {hand.verdict for hand in check_as_a_viewer_would(case).hands} == {"no_proof"}


@pytest.mark.parametrize("seed", range(20))
def test_a_match_that_stops_in_the_middle_of_a_hand_can_be_followed(seed):
    record = proved_record(seed, **random_rules(Random(seed)).model_dump())
    del record["hands"][-1]["moves"][-1:]
    assert {hand.verdict for hand in check_as_a_viewer_would(record).hands} == {"verified"}
