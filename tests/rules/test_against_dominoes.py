"""The `dominoes` package is someone else's referee for one set of Dominican options."""

from collections import Counter
from random import Random

import dominoes

from tests.rules.playing import random_deal
from tests.rules.positions import after_hands, new

RULES = new("dominicano", count="all", block_winner="team")


def their_game(deal, opener):
    hands = [
        dominoes.Hand(dominoes.Domino(*map(int, tile.split("-"))) for tile in held)
        for held in deal.tiles
    ]
    openings = tuple((tile, True) for tile in hands[opener])
    return dominoes.Game(dominoes.Board(), hands, [], opener, openings, opener, None)


def in_our_notation(game, tile, left):
    name = f"{max(tile)}-{min(tile)}"
    return f"{name} {'L' if left else 'R'}" if len(game.board) else name


def our_choices(match):
    """They offer only the left of two equal ends."""
    equal = match.hand.ends and len(set(match.hand.ends)) == 1
    return {move for move in match.legal if not (equal and move.endswith("R"))}


def test_both_referees_agree_on_every_turn_choice_and_count():
    rng, seen = Random(1), Counter()
    for _ in range(1500):
        deal, opener = random_deal(RULES.rules.traits, rng), rng.randrange(4)
        match, game = after_hands(RULES, opener).deal(deal), their_game(deal, opener)
        while game.result is None:
            while match.legal == ("pass",):
                match = match.play("pass")
            choices = {in_our_notation(game, *move): move for move in game.valid_moves}
            assert (match.turn, our_choices(match)) == (game.turn, set(choices))
            move = rng.choice(list(choices))
            match = match.play(move)
            game.make_move(*choices[move])
        assert match.turn is None
        hand, contest = match.results[-1], match.ended[-1].working.contest
        assert hand.ending == ("out" if game.result.won else "block")
        assert match.hand.last_to_lay() == game.result.player
        tied = bool(contest and contest.tie)
        # They give nobody a tied block, and sign the points by side.
        assert game.result.points == (0 if tied else hand.points * (-1) ** hand.winner)
        seen["tied" if tied else hand.ending] += 1
    assert seen.keys() == {"out", "block", "tied"}
