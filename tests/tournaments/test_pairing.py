"""Pairing by standing, held against a search of every possibility."""

from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from dobleseis.features.tournaments.model import pairing, swiss
from dobleseis.features.tournaments.model.pairing import History
from tests.tournaments.desk import Desk


def matchings(people):
    if not people:
        yield []
    for other in people[1:]:
        for rest in matchings([each for each in people[1:] if each != other]):
            yield [(people[0], other), *rest]


def random_history(rng, size, density):
    def met():
        return Counter(pair for pair in combinations(range(size), 2) if rng.random() < density)

    return History([rng.choice([0, 0, 1]) for _ in range(size)], met(), met(), [0] * size)


def repeats(history, tables):
    partners = sum(history.partners[tuple(sorted(side))] for table in tables for side in table)
    across = (tuple(sorted(pair)) for table in tables for pair in product(*table))
    return partners, sum(history.opponents[pair] for pair in across)


def everyone_in(draw):
    return sorted([each for table in draw.tables for side in table for each in side] + draw.byes)


def test_with_no_repeat_in_the_way_first_meets_second_and_the_last_has_the_bye():
    draw = swiss.pair(History([0] * 7, Counter({(0, 6): 1}), Counter(), [0] * 7))
    assert (draw.tables, draw.byes) == ([([0], [1]), ([2], [3]), ([4], [5])], [6])


def test_the_top_gives_way_where_a_greedy_walk_would_strand_the_bottom():
    met = Counter([(2, 3), (2, 4), (2, 5)])
    tables = swiss.pair(History([0] * 6, met, Counter(), [0] * 6)).tables
    assert not any(met[one, other] for (one,), (other,) in tables)


def test_a_swiss_round_has_the_fewest_repeats_and_then_the_fairest_bye():
    rng, forced = Random(1), 0
    for _ in range(300):
        size = rng.randint(2, 9)
        history = random_history(rng, size, rng.choice([0.2, 0.5, 0.7]))
        best = min(
            (sum(history.opponents[pair] for pair in pairs), [(history.byes[n], -n) for n in bye])
            for bye in ([[n] for n in range(size)] if size % 2 else [[]])
            for pairs in matchings([n for n in range(size) if n not in bye])
        )
        draw = swiss.pair(history)
        assert everyone_in(draw) == list(range(size))
        resting = [(history.byes[n], -n) for n in draw.byes]
        assert (repeats(history, draw.tables)[1], resting) == best
        forced += best[0] > 0
    assert 20 < forced < 280


@pytest.mark.parametrize("size", [10, 42])
def test_individuals_sit_by_standing_with_first_and_third_as_partners(size):
    draw = pairing.individual(History([0] * (size - 1) + [1], Counter(), Counter(), [0] * size))
    assert draw.byes == [size - 3, size - 2]
    assert draw.tables[:-1] == [([n, n + 2], [n + 1, n + 3]) for n in range(0, size - 6, 4)]


def test_an_individual_round_has_the_fewest_repeated_partners_and_then_opponents():
    rng = Random(2)
    for _ in range(60):
        size = rng.randint(4, 11)
        history = random_history(rng, size, rng.choice([0.3, 0.7]))
        draw = pairing.individual(history)
        assert everyone_in(draw) == list(range(size))
        playing = [n for n in range(size) if n not in draw.byes]
        ways = (tables for pairs in matchings(playing) for tables in matchings(pairs))
        assert repeats(history, draw.tables) == min(repeats(history, way) for way in ways)


def test_the_method_for_large_fields_also_has_the_fewest_repeated_partners(monkeypatch):
    rng = Random(3)
    histories = [random_history(rng, 12, rng.choice([0.3, 0.8])) for _ in range(20)]
    best = [repeats(each, pairing.individual(each).tables)[0] for each in histories]
    monkeypatch.setattr(pairing, "LARGEST_EXACT_FIELD", 0)
    assert [repeats(each, pairing.individual(each).tables)[0] for each in histories] == best
    assert any(best)


def test_a_large_individual_field_meets_nobody_twice_when_there_is_room():
    history = random_history(Random(4), 64, 0.15)
    draw = pairing.individual(history)
    assert everyone_in(draw) == list(range(64))
    assert repeats(history, draw.tables) == (0, 0)


def can_be_completed(size, met, rounds):
    """By trying every round that repeats nothing."""
    fresh = (pairs for pairs in matchings(list(range(size))) if met.isdisjoint(pairs))
    return not rounds or any(can_be_completed(size, met | {*pairs}, rounds - 1) for pairs in fresh)


def gaps_in_wins(wins, pairs):
    """Their sum for each number of wins, from the top down."""
    levels = sorted(set(wins), reverse=True)
    return [sum(wins[a] - wins[b] for a, b in pairs if wins[a] == level) for level in levels]


def test_a_swiss_round_keeps_wins_closest_from_the_top_among_those_that_leave_no_rematch():
    rng, gave_way = Random(5), 0
    for _ in range(150):
        size, met = rng.choice([6, 8]), set()
        for _ in range(rng.randint(size - 4, size - 3) - rng.randrange(2)):
            met |= {*rng.choice([p for p in matchings(list(range(size))) if met.isdisjoint(p)])}
        left = size - 1 - len(met) // (size // 2)
        wins = sorted((rng.randrange(4) for _ in range(size)), reverse=True)
        fresh = [pairs for pairs in matchings(list(range(size))) if met.isdisjoint(pairs)]
        good = [pairs for pairs in fresh if can_be_completed(size, met | {*pairs}, left - 1)]
        if good:
            draw = swiss.pair(History([0] * size, Counter(met), Counter(), wins, rounds_left=left))
            pairs = [(one, other) for (one,), (other,) in draw.tables]
            best = min(gaps_in_wins(wins, each) for each in good)
            assert (pairs in good, gaps_in_wins(wins, pairs)) == (True, best)
            gave_way += best != min(gaps_in_wins(wins, each) for each in fresh)
    assert gave_way >= 3


def test_two_lone_leaders_meet():
    met = Counter([(0, 3), (1, 2), (4, 5), (1, 5), (0, 2), (3, 4)])
    draw = swiss.pair(History([0] * 6, met, Counter(), [2, 2, 0, 0, 1, 1], rounds_left=3))
    assert draw.tables[0] == ([0], [1])


@pytest.mark.parametrize("size", [5, 6, 7, 10])
def test_a_field_that_plays_all_the_rounds_it_has_opponents_for_has_no_rematch(size):
    for seed in range(3):
        rng, desk = Random(seed), Desk(size, seed, rounds=20)
        view = desk.play_out(lambda *_, rng=rng: rng.sample([200, rng.randrange(200)], 2))
        met = [frozenset(table.sides) for round_ in view.rounds for table in round_.tables]
        assert len(met) == len(set(met)) == size * (size - 1) // 2


def test_a_field_that_shrinks_ends_when_it_has_no_opponents_left():
    desk = Desk(6)
    desk.play_round()
    for gone in (2, 5):
        desk.change(desk.ids[gone], withdrawn=True)
    assert desk.view.planned_rounds == len(desk.play_out().rounds) == 3
