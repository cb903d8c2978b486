"""Seeded positions for the bots' tests."""

from random import Random

from msgspec.structs import replace

from dobleseis.engine.bots.names import maestro_plays
from dobleseis.engine.rules.hand import Deal
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.rules.tiles import full_set
from tests.rules.playing import random_deal, random_rules


def pairs_rules(rng):
    while not maestro_plays(rules := random_rules(rng, highest_goal=200)):
        pass
    return rules


def random_turns(rules, rng, hands=3):
    """Every state of a match of random moves in which a seat is to move."""
    match = Match.new(rules)
    while not match.finished and len(match.results) < hands:
        match = match.deal(random_deal(rules.traits, rng))
        while match.turn is not None:
            yield match
            match = match.play(rng.choice(match.legal))


def turns_under(options, seed=0, hands=1):
    return list(random_turns(parse_rules(options), Random(seed), hands))


def staged(options, deal, moves=""):
    """A first hand. `deal` names each seat's tiles and may stop early; the rest is filled in."""
    rules = parse_rules(options)
    named = [held.split() for held in deal] + [[]] * (rules.seat_count - len(deal))
    rest = [t for t in full_set(rules.traits.max_pip) if not any(t in held for held in named)]
    hands = [
        (*held, *(rest.pop() for _ in range(rules.traits.hand_size - len(held)))) for held in named
    ]
    match = Match.new(rules).deal(Deal(tuple(hands), tuple(rest)))
    for move in filter(None, moves.split(",")):
        match = match.play(move.strip())
    return match


def with_hidden_tiles_moved(match, rng):
    """The same moves played on another deal that the seat to move cannot tell from the real one.

    None if a few tries find no such deal.
    """
    hand, seat = match.hand, match.turn
    hidden = [*(t for s, held in enumerate(hand.tiles) if s != seat for t in held), *hand.stock]
    for _ in range(30):
        pair = rng.sample(hidden, 2) if len(hidden) > 1 else hidden * 2
        swap = dict(zip(pair, reversed(pair), strict=True))
        tiles = tuple(tuple(swap.get(t, t) for t in held) for held in hand.deal.tiles)
        deal = Deal(tiles, tuple(swap.get(t, t) for t in hand.deal.stock))
        twin = replayed_on(match, deal)
        if twin and list(map(set, twin.hand.tiles)) != list(map(set, hand.tiles)):
            return twin
    return None


def replayed_on(match, deal):
    score = match.results[-1].score if match.results else Match.new(match.rules).score
    twin = replace(match, turn=None, score=score).deal(deal)
    for seat, move in match.hand.moves:
        if twin.turn != seat or move not in twin.legal:
            return None
        twin = twin.play(move)
    return twin if (twin.turn, twin.score) == (match.turn, match.score) else None
