from collections import Counter
from random import Random

import numpy as np
import pytest

from dobleseis.engine.bots.club import paired_merits
from dobleseis.engine.bots.clues import real_choices
from dobleseis.engine.bots.deals import PossibleDeals
from dobleseis.engine.bots.kernel.guessing import CAREFUL, SHARPNESS, SLIPS, try_moves, weigh_deals
from dobleseis.engine.bots.kernel.notation import action_of, actions_of, position_of, weights_for
from dobleseis.engine.bots.kernel.options import scoring_of
from dobleseis.engine.bots.kernel.position import IN_PLAY, actions, after
from dobleseis.engine.bots.kernel.scoring import NOBODY, settle
from dobleseis.engine.bots.kernel.search import leads_after
from dobleseis.engine.bots.network import style_of
from dobleseis.engine.bots.simple import simple
from dobleseis.engine.bots.tile_sets import INDEX, tile_set
from dobleseis.engine.rules.hand import Deal
from dobleseis.engine.rules.tiles import PASS, REDEAL, full_set
from dobleseis.engine.rules.view import seat_view
from tests.bots.positions import pairs_rules, random_turns, replayed_on, turns_under


def turns(seed, matches):
    rng = Random(seed)
    for _ in range(matches):
        yield from random_turns(pairs_rules(rng), rng)


def position(match):
    return position_of(seat_view(match, match.turn), [tile_set(held) for held in match.hand.tiles])


def as_dealt(match):
    hand = match.hand
    deals = np.array([[tile_set(held) for held in hand.deal.tiles]])
    return deals, hand.opening.seat, actions_of(move for _, move in hand.moves)


def verdict(match):
    winner = match.results[-1].winner
    return NOBODY if winner is None else winner, match.score


def test_every_move_does_in_the_kernel_what_it_does_under_the_referee():
    seen = Counter()
    for match in turns(3, 250):
        at, scoring = position(match), scoring_of(match.rules, match.results)
        choices = [m for m in real_choices(match.hand.ends, match.legal) if m not in (PASS, REDEAL)]
        if match.hand.moves:
            assert actions(at) == sum(1 << action_of(move) for move in choices)
        for move in choices or [PASS]:
            then, refereed = after(at, action_of(move), scoring.bonuses), match.play(move)
            if refereed.turn is None:
                assert then.ending != IN_PLAY
                assert settle(then, scoring) == verdict(refereed)
                contest = refereed.ended[-1].working.contest
                seen.update([refereed.results[-1].batida, contest and contest.tie])
            else:
                assert then == position(refereed)
            seen.update(bonus.kind for bonus in refereed.hand.bonuses)
    rare = {"salida", "paso_corrido", "capicua", "cruzada", "la_e_lo", "blocker_wins", "void"}
    assert rare | {"blocker_loses", "recount"} <= set(seen)


def test_a_compiled_play_out_of_careless_seats_ends_as_four_simple_bots_do():
    for match in list(turns(2, 150))[::5]:
        move = match.legal[0]
        order = np.zeros((1, 28), np.float32)
        for held in match.hand.tiles:
            order[0, [INDEX[tile] for tile in held]] = np.arange(len(held)) / 10
        deals, opener, moves = as_dealt(match)
        results = np.empty((1, 1, 3), np.int64)
        try_moves(
            weights_for("pips"), deals, np.array([0b1111]), order, opener, moves, match.score,
            actions_of([move]), scoring_of(match.rules, match.results), results,
        )  # fmt: skip
        while match.turn is not None:
            match = match.play(simple(seat_view(match, match.turn)))
        *score, winner = results[0, 0]
        assert (winner, tuple(score)) == verdict(match)


def test_the_kernel_expects_a_careful_seat_to_weigh_moves_as_club_does():
    checked = 0
    for match in turns(3, 20):
        choices = real_choices(match.hand.ends, match.legal)
        if len(choices) < 2 or REDEAL in choices:
            continue
        merits = np.array(list(map(paired_merits(seat_view(match, match.turn)), choices)))
        shares = np.exp(SHARPNESS * merits) / np.exp(SHARPNESS * merits).sum()
        deals, opener, moves = as_dealt(match.play(choices[0]))
        odds, last_only = np.ones((1, 4, 2)), (np.arange(len(moves)) + 1) // len(moves)
        weigh_deals(weights_for(style_of(match.rules)), deals, opener, moves, last_only, odds)
        expected = (1 - SLIPS) * shares[0] + SLIPS * odds[0, match.turn, 1 - CAREFUL]
        assert odds[0, match.turn, CAREFUL] == pytest.approx(expected, abs=1e-4)
        checked += 1
    assert checked > 300


def test_the_exact_search_agrees_with_minimax_under_the_referee():
    def lead(match, side):
        if match.turn is None:
            return match.score[side] - match.score[1 - side]
        best = max if match.turn % 2 == side else min
        return best(lead(match.play(move), side) for move in match.legal)

    endings = [match for match in turns(4, 60) if 9 <= sum(map(len, match.hand.tiles)) <= 14]
    for match in endings[::6]:
        scoring = scoring_of(match.rules, match.results)
        expected = [lead(match.play(move), match.turn % 2) for move in match.legal]
        assert leads_after(position(match), actions_of(match.legal), scoring) == expected
    assert len(endings) > 300


@pytest.mark.parametrize("options", [{"mode": "dominicano"}, {"mode": "duplas", "dorme": True}])
def test_sampled_deals_agree_with_every_move_and_cover_all_that_do(options):
    rng = np.random.default_rng(0)
    match = next(
        match
        for match in turns_under(options, seed=5, hands=5)
        if match.results
        and PASS not in match.legal
        and len(match.hand.moves) >= 15
        and any(move == PASS and seat != match.turn for seat, move in match.hand.moves)
    )
    possible = PossibleDeals(seat_view(match, match.turn))
    deals = possible.draw(len(possible), rng)
    assert len({tuple(deal) for deal in deals}) == len(possible)
    assert as_dealt(match)[0][0].tolist() in deals.tolist()
    for deal in deals[:: len(deals) // 200 + 1]:
        hands = tuple(tuple(t for t in full_set(6) if held >> INDEX[t] & 1) for held in deal)
        asleep = tuple(t for t in full_set(6) if not any(t in held for held in hands))
        assert replayed_on(match, Deal(hands, asleep))
