from itertools import permutations
from random import Random

import pytest

from dobleseis.engine.bots.odds import counted, estimated, odds
from dobleseis.engine.bots.tile_sets import suits_of, tile_set
from dobleseis.engine.bots.whereabouts import whereabouts
from dobleseis.engine.rules.hand import Deal
from dobleseis.engine.rules.tiles import DRAW, HALVES, PASS
from dobleseis.engine.rules.view import seat_view
from tests.bots.positions import random_turns, replayed_on, staged, turns_under
from tests.rules.playing import random_rules


def holds(tiles, number):
    return any(number in HALVES[tile] for tile in tiles)


@pytest.mark.parametrize(("unseen", "percent"), [(1, 33), (2, 57), (3, 73), (4, 83), (5, 90)])
def test_the_rivals_chances_at_the_start_of_the_draw_game(unseen, percent):
    blanks = [f"{high}-0" for high in range(7 - unseen)]
    match = staged({"mode": "compra"}, [" ".join(blanks)])
    blank = odds(seat_view(match, 0))[0]
    assert (blank.unseen, blank.chances[0], round(100 * blank.chances[1])) == (unseen, 1, percent)


def test_of_a_rivals_tiles_only_the_one_just_drawn_can_fit():
    deal = ["6-6 6-5 5-5 6-4 4-4 5-4 3-3", "0-0 1-0 1-1 2-0 2-1 2-2 3-0"]
    match = staged({"mode": "compra"}, deal, "6-6, draw")
    assert odds(seat_view(match, 0))[6].chances[1] == pytest.approx(4 / 14)
    while match.legal == (DRAW,):
        match = match.play(DRAW)
    assert odds(seat_view(match.play(match.legal[0]), 0))[6].chances[1] == 0


def test_whoever_opens_a_first_hand_of_duplas_holds_the_double_six():
    match = staged({"mode": "duplas"}, ["6-6 1-0"], "1-0")
    assert odds(seat_view(match, 1))[6].chances[0] == 1


@pytest.mark.parametrize(
    ("options", "seed"),
    [({"mode": "dominicano"}, 1), ({"mode": "duplas", "dorme": True, "goal": 50}, 2)],
)
def test_odds_are_the_share_of_the_deals_that_the_referee_allows(options, seed):
    def hidden(match):
        hand = match.hand
        others = [t for seat, held in enumerate(hand.tiles) if seat != match.turn for t in held]
        return [*others, *hand.stock]

    turns = turns_under(options, seed, hands=40)
    match = next(
        match
        for match in turns
        if match.results
        and len(hidden(match)) in (6, 7)
        and len(match.legal) > 1
        and any(move == PASS and seat != match.turn for seat, move in match.hand.moves)
    )
    deal, deals = match.hand.deal, {}
    for order in permutations(hidden(match)):
        swap = dict(zip(hidden(match), order, strict=True))
        *tiles, stock = (
            tuple(sorted(swap.get(t, t) for t in held)) for held in (*deal.tiles, deal.stock)
        )
        deals[Deal(tuple(tiles), stock)] = None
    twins = [twin.hand.tiles for deal in deals if (twin := replayed_on(match, deal))]
    assert 1 < len(twins) < len(deals)
    for number, (_, chances) in enumerate(odds(seat_view(match, match.turn))):
        shares = [sum(holds(t[seat], number) for t in twins) / len(twins) for seat in range(4)]
        assert chances == pytest.approx(shares)


def test_odds_come_true_as_often_as_they_say_in_every_mode():
    rng, bands = Random(1), [[] for _ in range(5)]
    for _ in range(80):
        for match in list(random_turns(random_rules(rng), rng, hands=1))[3::11]:
            for number, (_, chances) in enumerate(odds(seat_view(match, match.turn))):
                for chance, held in zip(chances, match.hand.tiles, strict=True):
                    if chance in (0, 1):
                        assert holds(held, number) == chance
                    else:
                        bands[int(5 * chance)].append(holds(held, number) - chance)
    for errors in bands:
        assert len(errors) > 100
        assert abs(sum(errors)) < 0.08 * len(errors)


def test_the_estimate_for_long_draw_games_is_close_to_the_count():
    gaps = []
    for seed in range(12):
        for match in turns_under({"mode": "compra", "max_pip": 9}, seed)[::4]:
            where = whereabouts(seat_view(match, 0))
            if (1, DRAW) in match.hand.moves and len(where.batches) <= 4:
                count, estimate = counted(where), estimated(where)
                suits = (suit & tile_set(where.unseen) for suit in suits_of(9))
                gaps += (abs(count(1, suit) - estimate(1, suit)) for suit in suits)
    assert len(gaps) > 300
    assert sum(gaps) / len(gaps) < 0.01
    assert max(gaps) < 0.1
