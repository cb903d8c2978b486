"""The benchmark scores its resampled careers as the server scores a pair."""

import pytest

from benchmarks.fair_play import trial
from benchmarks.fair_play.matches import PairMatch
from dobleseis.features.analysis.fairplay.scores import DRIFT, Sums


def test_a_career_is_judged_by_its_highest_score_within_its_hands(monkeypatch):
    monkeypatch.setattr(trial, "CAREERS", 2)
    rising, falling = Sums(30, 400), Sums(-5, 100)
    highest = trial.highest_scores([PairMatch("club", 7, 6, rising, falling)], DRIFT)
    after_100_matches = Sums(100 * rising.total, 100 * rising.squares).score(600)
    assert highest.tolist() == [pytest.approx([after_100_matches, falling.score(6)])] * 2
