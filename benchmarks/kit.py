"""Random hands a second through `dobleseis.game`, beside OpenSpiel's `python_team_dominoes`.

Install `open_spiel` first. Both deal, play and score each hand, in alternating rounds of CPU time.
"""

import argparse
from collections.abc import Callable
from functools import partial
from importlib import import_module
from random import Random
from statistics import median
from time import process_time
from typing import Any

from dobleseis.game import Game


def ours(rng: Random, with_views: bool = False) -> object:
    game = Game("dominicano", seed=rng.getrandbits(64))
    game.deal()
    while game.turn is not None:
        game.play(rng.choice(game.view().legal if with_views else game.legal))
    return game.result


def theirs(game: Any, rng: Random) -> object:
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            # Its outcomes are equally likely, and this is the quickest way to draw one.
            state.apply_action(rng.choice(state.chance_outcomes())[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
    return state.returns()


def rate(hand: Callable[[], object], seconds: float) -> float:
    started, hands = process_time(), 0
    while (spent := process_time() - started) < seconds:
        hand()
        hands += 1
    return hands / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=0.5, help="for each, in a round")
    given = parser.parse_args()
    import_module("open_spiel.python.games.team_dominoes")
    rng = Random(0)
    hands = {
        "python_team_dominoes": partial(
            theirs, import_module("pyspiel").load_game("python_team_dominoes"), rng
        ),
        "dobleseis.game": partial(ours, rng),
        "dobleseis.game, with a view for each move": partial(ours, rng, with_views=True),
    }
    rounds = [[rate(hand, given.seconds) for hand in hands.values()] for _ in range(given.rounds)]
    for place, name in enumerate(hands):
        ratios = sorted(rates[place] / rates[0] for rates in rounds)
        print(
            f"{name}: {median(rates[place] for rates in rounds):,.0f} hands a second,"
            f" {median(ratios):.1f}× ({ratios[0]:.1f} to {ratios[-1]:.1f})"
        )


if __name__ == "__main__":
    main()
