"""Any game as a PettingZoo environment. It needs the extra `rl`."""

from functools import cache
from random import Random
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from dobleseis.engine.rules.tiles import (
    CEDE,
    DRAW,
    ON_LEFT,
    ON_RIGHT,
    PASS,
    REDEAL,
    TILE_OF,
    Move,
    full_set,
)
from dobleseis.game import Game, View, lacking

__all__ = ["Dominoes", "env", "move_for", "observe"]

RENDER_MODES = ("ansi", "human")

Observation: TypeAlias = dict[str, NDArray[Any]]
Env: TypeAlias = AECEnv[str, Observation, int | None]


def env(mode: str = "dominicano", render_mode: str | None = None, **options: Any) -> Env:
    """An episode is a match, whose winners get 1 and losers -1. `unwrapped.game` is its `Game`.

    As in PettingZoo's own games, an illegal action ends it, with -1 for that agent.
    """
    made: Env = Dominoes(mode, render_mode, **options)
    made = wrappers.TerminateIllegalWrapper(made, illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(made))


def observe(view: View) -> Observation:
    """The `observation` and `action_mask` of a view, so that a trained policy can be a bot.

    Seats count on from the viewer's own. The observation is, in order: the tiles held; the tiles
    that each seat has laid; the left end and the right; the numbers that each seat lacks; each
    seat's count and the stock's, as shares of the set; and each seat's share of the goal.
    """
    traits, you = view.traits, view.you or 0
    place, seats, numbers = _places(traits.max_pip), len(traits.sides), traits.max_pip + 1
    order = [(you + step) % seats for step in range(seats)]
    tiles, shown = np.zeros((1 + seats, len(place))), np.zeros((2 + seats, numbers))
    tiles[0, [place[tile] for tile in view.tiles]] = 1
    for made in view.moves:
        if made.move in TILE_OF:
            tiles[1 + order.index(made.seat), place[TILE_OF[made.move]]] = 1
    if view.ends:
        shown[(0, 1), view.ends] = 1
    for seat, lacked in enumerate(lacking(view)):
        shown[2 + order.index(seat), list(lacked)] = 1
    counts = np.array([*(view.counts[seat] for seat in order), view.stock_count]) / len(place)
    scores = np.array([view.result.score[traits.sides[seat]] for seat in order])
    shares = np.clip(scores / (view.rules.goal or 1), -1, 1)

    actions = _actions(traits.max_pip)
    mask = np.zeros(len(actions), np.int8)
    mask[[actions[ON_LEFT.get(move, move)] for move in view.legal]] = 1
    parts = [tiles.ravel(), shown.ravel(), counts, shares]
    return {"observation": np.concatenate(parts, dtype=np.float32), "action_mask": mask}


def move_for(view: View, action: int) -> Move:
    """The move that an action stands for.

    Of the tiles 0-0, 1-0, 1-1, 2-0 and so on, action `2n` opens with the nth or lays it on the
    left, and `2n + 1` lays it on the right. The last four are pass, draw, cede and redeal.
    """
    move = list(_actions(view.traits.max_pip))[action]
    return move.removesuffix(" L") if view.ends is None else move


class Dominoes(Env):  # type: ignore[misc]  # PettingZoo does not say that it is typed.
    """What `env` wraps."""

    metadata = {  # noqa: RUF012
        "name": "dobleseis_v0",
        "render_modes": list(RENDER_MODES),
        "is_parallelizable": False,
    }

    def __init__(
        self, mode: str = "dominicano", render_mode: str | None = None, **options: Any
    ) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError("render_mode must be ansi, human or None")
        if "seed" in options:
            raise ValueError("give the seed to reset")
        self.render_mode = render_mode
        self._rules = {"mode": mode, **options}
        self._seeds = Random()
        self.game = self._new_game()
        """The match in play, which has every seat's tiles and the record."""
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.rules.seat_count)]
        sample = observe(self.game.view(0))
        self.action_spaces = {
            agent: spaces.Discrete(len(sample["action_mask"])) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, sample["observation"].shape, np.float32),
                action_mask=spaces.Box(0, 1, sample["action_mask"].shape, np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        self.game = self._new_game()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game.turn or 0]

    def observe(self, agent: str) -> Observation:
        return observe(self.game.view(self.possible_agents.index(agent)))

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        assert action is not None, "only an agent that is done takes None"
        game = self.game
        game.play(move_for(game.view(), action))
        _deal_until_a_turn(game)
        if game.turn is None:
            winner = game.result.winner
            for agent, side in zip(self.agents, game.rules.traits.sides, strict=True):
                self.rewards[agent] = 0 if winner is None else 1 if side == winner else -1
                self.terminations[agent] = True
            self._accumulate_rewards()
        else:
            self.agent_selection = self.agents[game.turn]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        view = self.game.view(0)
        held = (f"player_{seat}: {' '.join(tiles)}" for seat, tiles in enumerate(self.game.tiles))
        text = "\n".join([f"score {view.result.score}, ends {view.ends}", *held])
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def _new_game(self) -> Game:
        """Not one that the deals alone decide, since an episode must have a step."""
        while True:
            game = Game(**self._rules, seed=self._seeds.getrandbits(64))
            _deal_until_a_turn(game)
            if not game.finished:
                return game


def _deal_until_a_turn(game: Game) -> None:
    while game.turn is None and not game.finished:
        game.deal()


@cache
def _places(max_pip: int) -> dict[str, int]:
    return {tile: place for place, tile in enumerate(full_set(max_pip))}


@cache
def _actions(max_pip: int) -> dict[Move, int]:
    laid = [side[tile] for tile in full_set(max_pip) for side in (ON_LEFT, ON_RIGHT)]
    return {move: action for action, move in enumerate([*laid, PASS, DRAW, CEDE, REDEAL])}
