"""The engine and a second referee agree on every turn of random matches."""

from collections import Counter
from dataclasses import asdict
from random import Random

import pytest

from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.modes import parse_rules
from tests.rules.plain_referee import Table
from tests.rules.playing import random_deal, random_rules

HANDS = 1500
MET = {
    "cubano": {"cede", "redeal", "void", "opener_wins", "salida", "capicua", "lisa"},
    "quinientos": {"blocker_wins", "capicua", "chuchazo", "block", "premio", "lisa"},
    "six_love": {"cede", "void", "bruk", "carried", "one_all", "key"},
}


def play_both(options, rng):
    match, plain = Match.new(parse_rules(options)), Table(**options)
    while not match.finished:
        assert plain.winner is None
        deal = random_deal(match.rules.traits, rng)
        match = match.deal(deal)
        plain.deal(deal.tiles)
        while match.turn is not None:
            assert (match.turn, list(match.legal)) == (plain.turn, plain.legal())
            # The last move is a `cede` or a `redeal` where there is one, and those are rare.
            move = match.legal[-1] if rng.random() < 0.3 else rng.choice(match.legal)
            match = match.play(move)
            plain.play(move)
        assert (asdict(match.results[-1]), None) == (plain.hands[-1], plain.turn)
    assert (match.winner, match.lisa) == (plain.winner, plain.is_lisa())
    return match


def situations_in(match):
    yield from ["lisa"] * match.lisa
    for result, hand in zip(match.results, match.ended, strict=True):
        count = hand.working
        yield from (*hand.moves[:1], result.ending, count.contest and count.contest.tie)
        yield from (each.kind for each in (*result.bonuses, *count.extras))
        yield from ["bruk"] * count.bruk


@pytest.mark.parametrize("mode", MET)
def test_two_referees_agree_at_the_defaults_and_under_any_options(mode):
    rng, met, hands = Random(1), Counter(), 0
    while hands < HANDS:
        options = random_rules(rng, 500, mode).model_dump() if rng.random() < 0.8 else {}
        match = play_both({"mode": mode} | options, rng)
        met.update(situations_in(match))
        hands += len(match.results)
    assert MET[mode] - set(met) == set()
