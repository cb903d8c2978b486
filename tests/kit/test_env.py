from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from dobleseis.env import env, move_for, observe
from dobleseis.game import MODES, Game

# It advises against a dict of observation and mask, except in those of its own games that have one.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")


@pytest.mark.parametrize("mode", MODES)
def test_it_passes_pettingzoos_own_tests(mode):
    api_test(env(mode), num_cycles=20)
    seed_test(lambda: env(mode), num_cycles=10)


def test_the_mask_is_exactly_the_legal_moves_of_every_game():
    rng, offered = Random(0), set()
    for mode in MODES:
        game = Game(mode, seed=mode)
        while not game.finished and len(game.result.hands) < 6:
            if game.turn is None:
                game.deal()
                continue
            view = game.view()
            allowed = [move_for(view, n) for n in np.flatnonzero(observe(view)["action_mask"])]
            assert sorted(allowed) == sorted(view.legal)
            offered.update(allowed)
            game.play(rng.choice(allowed))
    assert {"pass", "draw", "cede", "9-8 L"} < offered


def test_the_winning_side_is_rewarded_and_an_illegal_action_loses():
    table, rewards = env("duplas", goal=1, render_mode="ansi"), {}
    table.reset(seed=1)
    for agent in table.agent_iter():
        seen, rewards[agent], ended, _, _ = table.last()
        table.step(None if ended else int(seen["action_mask"].argmax()))
    sign = -1 if table.unwrapped.game.result.winner else 1
    assert [rewards[agent] * sign for agent in table.possible_agents] == [1, -1, 1, -1]

    table.reset(seed=1)
    assert "player_3: " in table.render()
    offender = table.agent_selection
    table.step(int(table.last()[0]["action_mask"].argmin()))
    assert (table.rewards[offender], all(table.terminations.values())) == (-1, True)


def test_a_seed_in_the_wrong_place_is_told_where_it_goes():
    with pytest.raises(ValueError, match="to reset"):
        env(seed=1)
