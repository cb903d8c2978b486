from benchmarks.ratings import simulate


def test_ratings_recover_the_true_order_from_noisy_results():
    early, late = simulate(players=48, checkpoints=[10, 120], seed=1)
    assert early.rank_correlation < late.rank_correlation
    assert late.rank_correlation > 0.8
    assert late.clear_gaps_in_order > 0.95
