import numpy as np
import pytest

from dobleseis.engine.bots.race import NOBODY, Race
from dobleseis.engine.rules.mode import PAIRS

SIX_LOVE = Race(6, PAIRS, stride=1.0, opening=0.2, bruk=True)


def chance(*result, race=SIX_LOVE):
    first, second = race.chances(np.array([result]))[0]
    assert first + second == pytest.approx(1)
    return first


def test_a_bruk_leaves_the_sides_level_whatever_the_hand_was_worth():
    assert chance(5, 1, 1) == chance(2, 6, 1) == chance(0, 0, 1) == chance(0, 0, NOBODY) == 0.5


def test_each_hand_of_a_run_is_worth_more_than_the_last():
    chances = [chance(points, 0, 0) for points in range(7)]
    assert (chances[5], chances[6], chance(0, 7, 3)) == (pytest.approx(0.6 + 0.4 / 2), 1, 0)
    assert (np.diff(chances[1:], 2) > 0).all()


def test_a_void_hand_brings_the_leader_nearer_but_gives_up_the_opening():
    assert chance(4, 0, NOBODY) == chance(5, 0, NOBODY) == 0.75 < chance(5, 0, 0)
    assert chance(3, 0, NOBODY) < chance(3, 0, NOBODY, race=SIX_LOVE._replace(carried=1)) == 0.75
