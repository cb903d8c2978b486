"""Reviews the games that `maestro` plays, with its kernel."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import Final

import numpy as np

from dobleseis.engine.bots.imagination import race_of
from dobleseis.engine.bots.kernel.compiling import Floats
from dobleseis.engine.bots.kernel.notation import actions_of, position_of
from dobleseis.engine.bots.kernel.options import scoring_of
from dobleseis.engine.bots.kernel.search import MOST_TILES, leads_after
from dobleseis.engine.bots.tile_sets import tile_set
from dobleseis.engine.bots.trials import CLEARLY_WORSE, Trials
from dobleseis.engine.grading.choices import Choice
from dobleseis.engine.grading.grading import Cost, cost_against
from dobleseis.engine.grading.hidden_tiles import FirstLook, mean_leads
from dobleseis.engine.grading.luck import luck_of
from dobleseis.engine.protocol.review import Marks
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.tiles import TILE_OF, Move
from dobleseis.engine.rules.view import seat_view

FURTHER_DEALS: Final = 384
"""After the first look, unless that shows the move played to be clearly the best."""
MOST_ROUNDS: Final = 3
ROUNDS_A_MATCH: Final = 700
"""A very long match is looked at less closely, and its noise margins say so."""
LEAST_SPREAD: Final = 1e-9
"""Moves whose chances are closer than this differ only by rounding."""


class PairsGames:
    has_hindsight = True

    def __init__(
        self, rules: Rules, choices: int, on_look: Callable[[FirstLook], None] = lambda look: None
    ) -> None:
        """`on_look` lets the check for shared tiles use each choice's first play-outs."""
        self.race = race_of(rules)
        self._rounds = max(1, min(MOST_ROUNDS, ROUNDS_A_MATCH // max(1, choices)))
        self._on_look = on_look

    def cost_of(self, choice: Choice) -> Cost:
        look = FirstLook(choice)
        self._on_look(look)
        rng, seat = np.random.default_rng([choice.hand, choice.move]), choice.view.seat
        played = choice.choices.index(choice.played)
        played_out = look.played_out
        if not _clearly_best(played, look.imagination.trials(played_out)):
            more = look.imagination.play_out(choice.choices, FURTHER_DEALS, rng)
            played_out = played_out.plus(more)
        trials = look.imagination.trials(played_out)
        chances = trials.means()
        best = int(chances.argmax())
        if chances[best] - chances[played] < LEAST_SPREAD:
            best, cost = played, Cost(choice.played, "best", float(chances[played]), 0.0, 0.0)
        else:
            better = choice.choices[best]
            cost = cost_against(better, choice.played, look.imagination, self._rounds, rng)
        leads = mean_leads(played_out, self.race, seat)
        return cost._replace(marks=self._marks(trials, leads, played, best))

    def luck_in(self, hands: Sequence[Sequence[Match]]) -> tuple[float, ...]:
        return tuple(round(luck_of(states), 2) for states in hands)

    def open_hand_leads(self, match: Match, choices: Sequence[Move]) -> dict[Move, int]:
        assert match.hand is not None
        assert match.turn is not None
        if sum(map(len, match.hand.tiles)) > MOST_TILES:
            return {}
        at = position_of(seat_view(match, match.turn), list(map(tile_set, match.hand.tiles)))
        lays = [move for move in choices if move in TILE_OF]
        leads = leads_after(at, actions_of(lays), scoring_of(match.rules, match.results))
        return dict(zip(lays, leads, strict=True))

    def _marks(self, trials: Trials, leads: Floats, played: int, best: int) -> Marks:
        """Chances rank the moves. Points weigh the choice, so a match that is lost still counts."""
        chances = trials.means()
        spread, gap = float(np.ptp(chances)), float(chances[best] - chances[played])
        if spread < LEAST_SPREAD:
            return Marks(1.0, 0.0, 0.0)
        # One standard error is forgiven, or good players would pay for the sample's luck.
        lost = max(0.0, gap - float(trials.errors_against(best)[played]))
        points = max(0.0, float(leads[best] - leads[played])) * lost / gap if lost else 0.0
        # By the root, so that a few large choices do not drown the rest.
        weight = sqrt(float(np.ptp(leads)) / self.race.stride)
        return Marks(round(1 - lost / spread, 3), round(weight, 3), round(points, 2))


def _clearly_best(move: int, trials: Trials) -> bool:
    means = trials.means()
    return bool(np.all(means[move] - means >= CLEARLY_WORSE * trials.errors_against(move)))
