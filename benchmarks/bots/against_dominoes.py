"""Plays maestro against the `dominoes` package's search player, under that package's referee.

Each deal is played twice, with the sides swapped. The holder of 6-6 opens with it.
"""

import argparse
import json
import random
from collections.abc import Callable
from statistics import fmean, stdev
from time import process_time

import dominoes

from dobleseis.cli.arena_run import policy_named
from dobleseis.cli.progress import progress_of
from dobleseis.engine.bots.arena import Policy
from dobleseis.engine.bots.standings import Z_95, win_interval
from dobleseis.engine.rules.hand import Deal
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.rules.tiles import HALVES, PASS, TILE_OF, Move, Tile
from dobleseis.engine.rules.view import seat_view

RULES = parse_rules(
    {
        "mode": "dominicano",
        "goal": 1000,
        "count": "all",
        "block_winner": "team",
        "salida_bonus": 0,
        "paso_corrido_bonus": 0,
        "capicua_bonus": 0,
    }
)
"""The package's scoring, but for a tied block, which is void there."""


def tile_of(domino: dominoes.Domino) -> Tile:
    return f"{max(domino)}-{min(domino)}"


def points_won(ours: Policy, theirs: list[Callable[[dominoes.Game], None]], side: int) -> int:
    """By our side, in one hand dealt from the `random` module's state; negative for a loss."""
    game = dominoes.Game.new()
    deal = Deal(tuple(tuple(map(tile_of, hand)) for hand in game.hands), ())
    match = Match.new(RULES).deal(deal)
    game.turn = game.starting_player = match.turn
    game.valid_moves = ((dominoes.Domino(6, 6), True),)
    while game.result is None:
        while match.legal == (PASS,):
            match = match.play(PASS)
        assert match.turn == game.turn
        if game.turn % 2 == side:
            move = ours(seat_view(match, game.turn))
        else:
            for player in theirs:
                player(game)
            domino, left = game.valid_moves[0]
            move = move_of(domino, left, opening=not game.moves)
        game.make_move(dominoes.Domino(*HALVES[TILE_OF[move]]), move[-1] != "R")
        match = match.play(move)
    return int(game.result.points) * (1 - 2 * side)


def move_of(domino: dominoes.Domino, left: bool, opening: bool) -> Move:
    return tile_of(domino) + ("" if opening else " L" if left else " R")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=150)
    parser.add_argument("--samples", type=int, default=16, help="deals that its search tries")
    parser.add_argument("--start", type=int, default=8, help="before this move it plays heavy")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()

    ours, heaviest = policy_named("maestro", RULES, given.seed), dominoes.players.bota_gorda
    search = dominoes.players.probabilistic_alphabeta(given.start, given.samples, heaviest)
    points, started = [], process_time()
    with progress_of("hands") as show:
        for hand in range(2 * given.deals):
            random.seed(f"{given.seed}:{hand // 2}")
            points.append(points_won(ours, [heaviest, search], hand % 2))
            show(hand + 1, 2 * given.deals)

    shares = [0.5 if won == 0 else float(won > 0) for won in points]
    by_deal = [fmean(points[first : first + 2]) for first in range(0, len(points), 2)]
    outcome = {
        "hands": len(points),
        "share": round(fmean(shares), 4),
        "interval": [round(end, 4) for end in win_interval(shares)],
        "points_a_hand": round(fmean(points), 1),
        "points_margin": round(Z_95 * stdev(by_deal) / len(by_deal) ** 0.5, 1),
        "cpu_s": round(process_time() - started),
    }
    print(json.dumps(outcome))


if __name__ == "__main__":
    main()
