"""What holds in every match, whatever its mode and options."""

from itertools import chain
from random import Random

import pytest

from dobleseis.engine.rules.errors import IllegalMove
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.reading import read_record
from dobleseis.engine.rules.record import Record, recorded_hands
from dobleseis.engine.rules.referee import referee
from dobleseis.engine.rules.tiles import HALVES, TILE_OF, full_set, pips
from tests.rules.figures import measure
from tests.rules.playing import random_deal, random_rules

MOST_HANDS = 1000


def line_of(hand):
    """The halves on the table from left to right, laid here without the engine's help."""
    line = []
    for move in (move for _, move in hand.moves if move in TILE_OF):
        high, low = HALVES[TILE_OF[move]]
        if not line:
            line = [high, low]
        elif move.endswith("L"):
            line = ([low, high] if line[0] == high else [high, low]) + line
        else:
            line += [high, low] if line[-1] == high else [low, high]
    return line


def check_position(match):
    hand, traits = match.hand, match.rules.traits
    line = line_of(hand)
    assert line[1:-1:2] == line[2::2], "touching halves match"
    assert hand.ends == ((line[0], line[-1]) if line else None)
    off_line = [*chain(*hand.tiles), *hand.stock]
    laid = [TILE_OF[move] for _, move in hand.moves if move in TILE_OF]
    assert sorted(laid + off_line) == sorted(full_set(traits.max_pip))
    assert sum(line) + pips(off_line) == pips(full_set(traits.max_pip))
    if match.turn is not None and line:
        fitting = [
            f"{tile} {side}"
            for tile in hand.tiles[match.turn]
            for side, end in (("L", line[0]), ("R", line[-1]))
            if end in HALVES[tile]
        ]
        stuck = ["draw" if hand.stock and traits.draws else "pass"]
        assert [move for move in match.legal if move != "redeal"] == (fitting or stuck)


def check_score(match):
    sides, score = match.rules.traits.sides, [0] * len(match.score)
    for hand, ended in zip(match.results, match.ended, strict=True):
        for bonus in hand.bonuses:
            score[sides[bonus.seat]] += bonus.points
        if ended.working.bruk:
            assert (hand.points, bool(score[1 - sides[hand.winner]])) == (0, True)
            score = [0, 0]
        elif hand.winner is None:
            assert hand.points == 0
        else:
            score[sides[hand.winner]] += hand.points
        for seat, loss in enumerate(ended.working.losses):
            score[seat] -= loss
        assert hand.score == tuple(score)
    assert match.score == tuple(score)


def states_of(rules, rng):
    match = Match.new(rules)
    while not match.finished:
        assert len(match.results) < MOST_HANDS, "every match ends"
        yield (match := match.deal(random_deal(rules.traits, rng)))
        while match.turn is not None:
            yield (match := match.play(rng.choice(match.legal)))


@pytest.mark.parametrize("seed", range(10))
def test_random_matches_keep_their_tiles_and_scores_end_and_replay(seed):
    rng = Random(seed)
    for _ in range(25):
        rules = random_rules(rng)
        states = list(states_of(rules, rng))
        for state in states:
            check_position(state)
            tiles = full_set(rules.traits.max_pip)
            move = rng.choice(
                ["pass", "draw", "cede", "redeal", rng.choice(tiles) + rng.choice(["", " L", " R"])]
            )
            if move not in state.legal:
                with pytest.raises(IllegalMove):
                    state.play(move)
        last = states[-1]
        check_score(last)
        if rules.goal is not None:
            assert last.score[last.winner] == max(last.score)
        for match in (last, rng.choice(states)):
            file = Record(rules=rules, hands=recorded_hands(match)).model_dump_json().encode()
            assert referee(read_record(file)) == match


def test_simple_bots_reproduce_the_reference_figures():
    reference = {
        "hands": 8.56,
        "block": 0.237,
        "capicua": 0.124,
        "salida": 0.047,
        "paso_corrido": 0.089,
        "lisa": 0.077,
    }
    for name, (mean, error) in measure(2000).items():
        assert mean == pytest.approx(reference[name], abs=3.5 * error), name
