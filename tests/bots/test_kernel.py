from collections import Counter
from random import Random

import numpy as np
import pytest

from dobleseis.engine.bots.clues import lacked_numbers, real_choices
from dobleseis.engine.bots.deals import PossibleDeals
from dobleseis.engine.bots.imagination import PairsImagination, race_of
from dobleseis.engine.bots.kernel.guessing import try_moves
from dobleseis.engine.bots.kernel.notation import action_of, actions_of, position_of, story_of
from dobleseis.engine.bots.kernel.options import policy_for, scoring_of
from dobleseis.engine.bots.kernel.position import IN_PLAY, TILES, after, choices, first_action
from dobleseis.engine.bots.kernel.scoring import NOBODY, settle
from dobleseis.engine.bots.kernel.search import leads_after
from dobleseis.engine.bots.manners import MANNERS, Scales, chances_of_moves
from dobleseis.engine.bots.simple import simple
from dobleseis.engine.bots.tile_sets import INDEX, suits_of, tile_set
from dobleseis.engine.rules.hand import Deal
from dobleseis.engine.rules.tiles import CEDE, PASS, TILE_OF, full_set
from dobleseis.engine.rules.view import seat_view
from tests.bots.positions import pairs_rules, random_turns, replayed_on, turns_under


def turns(seed, matches):
    rng = Random(seed)
    for _ in range(matches):
        yield from random_turns(pairs_rules(rng), rng)


def position(match):
    return position_of(seat_view(match, match.turn), [tile_set(held) for held in match.hand.tiles])


def as_dealt(match):
    return np.array([[tile_set(held) for held in match.hand.deal.tiles]])


def story(match):
    return story_of(seat_view(match, match.turn))


def lays(match):
    return [move for move in real_choices(match.hand.ends, match.legal) if move in TILE_OF]


def verdict(match):
    winner = match.results[-1].winner
    return NOBODY if winner is None else winner, match.score


def with_any_bruk(rules, winner, score):
    """The kernel adds a hand's points even so."""
    return winner, (0, 0) if rules.pairs_scoring().bruk and all(score) else tuple(score)


def test_every_move_does_in_the_kernel_what_it_does_under_the_referee():
    seen = Counter()
    recounted = turns_under({"mode": "duplas"}, seed=86)
    carried = turns_under({"mode": "six_love", "bruk": False, "goal": 100}, hands=100)
    for match in [*turns(3, 400), *recounted, *carried]:
        at, scoring = position(match), scoring_of(match.rules, match.results)
        if match.hand.ends:
            open_to = choices(at)
            offered = [first_action(at, 1 << bit) for bit in range(64) if int(open_to) >> bit & 1]
            assert sorted(offered) == sorted(actions_of(lays(match)))
        for move in lays(match) or [PASS]:
            then, refereed = after(at, action_of(move), scoring.bonuses), match.play(move)
            if refereed.turn is None:
                assert then.ending != IN_PLAY
                assert with_any_bruk(match.rules, *settle(then, scoring)) == verdict(refereed)
                working = refereed.ended[-1].working
                seen.update([refereed.results[-1].batida, working.contest and working.contest.tie])
                seen.update(f"extra {extra.kind}" for extra in working.extras)
                seen.update(bonus.kind for bonus in refereed.results[-1].bonuses)
                seen.update(f"{match.rules.mode} {bonus.kind}" for bonus in refereed.hand.bonuses)
                seen.update(["bruk"] * working.bruk + [refereed.hand.moves[0].move])
            else:
                assert then == position(refereed)
    bonuses = {"salida", "paso_corrido", "capicua", "chuchazo", "premio", "block"}
    ties = {"blocker_wins", "blocker_loses", "opener_wins", "recount", "void"}
    extras = {f"extra {kind}" for kind in ("key", "carried", "one_all")} | {"cubano capicua"}
    assert bonuses | ties | extras | {"cruzada", "la_e_lo", "bruk", CEDE} <= set(seen)


def test_a_compiled_play_out_of_careless_seats_ends_as_four_simple_bots_do():
    tried = set()
    for number, match in enumerate(turns(2, 150)):
        if number % 5 and CEDE not in match.legal:
            continue
        move, rules = CEDE if CEDE in match.legal else match.legal[0], match.rules
        order = np.zeros((1, TILES), np.float32)
        for held in match.hand.tiles:
            order[0, [INDEX[tile] for tile in held]] = np.arange(len(held)) / 10
        results = np.empty((1, 1, 3), np.int64)
        try_moves(
            policy_for(rules), as_dealt(match), np.array([0b1111]), order, story(match),
            match.score, actions_of([move]), scoring_of(rules, match.results), results,
        )  # fmt: skip
        match = match.play(move)
        while match.turn is not None:
            match = match.play(simple(seat_view(match, match.turn)))
        *score, winner = results[0, 0]
        assert with_any_bruk(rules, winner, score) == verdict(match)
        tried |= {move, rules.traits.max_pip}
    assert {CEDE, 6, 9} <= tried


def test_a_move_is_weighed_by_its_merit_in_each_manner():
    checked = 0
    for match in turns(3, 20):
        view, moves = seat_view(match, match.turn), lays(match)
        # A careless seat favours the left end, which only the kernel allows for.
        if not 1 < len(moves) == len({TILE_OF[move] for move in moves}):
            continue
        alike = np.full((4, len(MANNERS)), 1 / len(MANNERS))
        merits = PairsImagination(view, alike, race_of(match.rules)).merits(moves)
        opener, before = story(match)
        told = story(match)._replace(moves=np.append(before, action_of(moves[-1])))
        last_only = np.append(0 * before, 1)
        odds = Scales(policy_for(match.rules), told, last_only).odds(as_dealt(match))
        manners = np.eye(len(MANNERS))
        expected = chances_of_moves(merits, manners, len(before) // 4)[:, -1]
        assert odds[0, (opener + len(before)) % 4] == pytest.approx(expected, abs=1e-4)
        checked += 1
    assert checked > 300


def test_remembering_hands_changes_no_weight():
    rng = np.random.default_rng(0)
    for match in turns_under({"mode": "dominicano"})[8::3]:
        deals = PossibleDeals(seat_view(match, match.turn)).draw(60, rng)
        told = policy_for(match.rules), story(match), np.ones(len(match.hand.moves), np.int64)
        one_by_one = [Scales(*told).odds(deal[None])[0] for deal in deals]
        for slots in (8, 1024):
            assert np.array_equal(Scales(*told, slots=slots).odds(deals), one_by_one)


def test_the_exact_search_agrees_with_minimax_under_the_referee():
    def lead(match, side):
        if match.turn is None:
            return match.score[side] - match.score[1 - side]
        best = max if match.turn % 2 == side else min
        return best(lead(match.play(move), side) for move in match.legal)

    endings = [match for match in turns(4, 80) if 9 <= sum(map(len, match.hand.tiles)) <= 14]
    endings = [match for match in endings if not match.rules.pairs_scoring().bruk]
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
    deals = possible.draw(int(possible.count), rng)
    assert len({tuple(deal) for deal in deals}) == possible.count
    assert as_dealt(match)[0].tolist() in deals.tolist()
    for deal in deals[:: len(deals) // 200 + 1]:
        hands = tuple(tuple(t for t in full_set(6) if held >> INDEX[t] & 1) for held in deal)
        asleep = tuple(t for t in full_set(6) if not any(t in held for held in hands))
        assert replayed_on(match, Deal(hands, asleep))


def test_with_55_tiles_each_unseen_one_is_dealt_evenly_and_no_pass_is_forgotten():
    rng, turns = np.random.default_rng(0), turns_under({"mode": "cubano"}, seed=2)
    first = seat_view(turns[0], turns[0].turn)
    deals = PossibleDeals(first).draw(4000, rng)
    unseen = np.array([1 << INDEX[tile] for tile in full_set(9) if tile not in first.tiles])
    # Only the opener can hold the highest double, which is the last of the set.
    shares = (deals[:, [(first.seat + 1) % 4]] & unseen[:-1] != 0).mean(axis=0)
    assert shares == pytest.approx(10 / 44, abs=0.03)
    for match in [*turns[::4], turns[-1]]:
        view = seat_view(match, match.turn)
        lacked = lacked_numbers(view.moves, 4)
        laid = tile_set(TILE_OF[move] for _, move in view.moves if move in TILE_OF)
        deals = PossibleDeals(view).draw(200, rng)
        assert (np.bitwise_count(deals) == 10).all()
        assert (np.bitwise_count(np.bitwise_or.reduce(deals, axis=1)) == 40).all()
        for seat, numbers in enumerate(lacked):
            assert not any((deals[:, seat] & ~laid & suits_of(9)[n]).any() for n in numbers)
    assert any(lacked)
