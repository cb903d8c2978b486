from random import Random

import pytest

from benchmarks.bots.sure_wins import keeps_the_win
from dobleseis.engine.bots.clues import real_choices
from dobleseis.engine.bots.proofs.sure_wins import sure_wins
from dobleseis.engine.rules.view import seat_view
from dobleseis.features.puzzles import collection
from tests.bots.positions import pairs_rules, random_turns


@pytest.mark.parametrize("mode", collection.PUZZLE_MODES)
def test_maestro_keeps_a_puzzles_sure_win_to_the_end(mode):
    for problem in list(collection.of_mode(mode).values())[:25]:
        assert set(keeps_the_win(problem)) == {True}


def test_a_sure_win_is_won_from_any_seat_however_the_others_play():
    rng, seats = Random(0), []
    for _ in range(60):
        for match in random_turns(pairs_rules(rng), rng):
            seat = match.turn
            if not proved(match):
                continue
            while match.turn is not None:
                match = match.play(rng.choice(proved(match) if match.turn == seat else match.legal))
            assert match.results[-1].winner in (seat, seat ^ 2)
            seats.append(seat)
    assert len(seats) > 60
    assert set(seats) == {0, 1, 2, 3}


def proved(match):
    return sure_wins(seat_view(match, match.turn), real_choices(match.hand.ends, match.legal))
