"""The bots that play every set of shared deals, so that its first person has a field."""

from collections.abc import Sequence
from random import Random
from typing import Literal, TypeAlias

from dobleseis.engine.bots.club import club
from dobleseis.engine.bots.simple import simple
from dobleseis.engine.rules.duplicate import FixedHand, net_points, played_out
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.tiles import Move
from dobleseis.engine.rules.view import seat_view

FieldBot: TypeAlias = Literal["random", "simple", "learner", "regular", "club"]

CARELESSNESS: dict[FieldBot, float] = {
    "random": 1,
    "simple": 0,
    "learner": 0.6,
    "regular": 0.3,
    "club": 0,
}
"""How often each moves at random. Otherwise all but `simple` move as `club` does."""


def points_of(
    bot: FieldBot, rules: Rules, hands: Sequence[FixedHand], seat: int
) -> tuple[int, ...]:
    """Its net points in each hand, in the person's seat and with `club` in the others."""
    chance = Random(f"{bot}:{hands[0].seed}")

    def choose(match: Match) -> Move:
        assert match.turn is not None
        view = seat_view(match, match.turn)
        if match.turn != seat:
            return club(view)
        if chance.random() < CARELESSNESS[bot]:
            return chance.choice(view.legal)
        return simple(view) if bot == "simple" else club(view)

    return net_points(played_out(rules, hands, choose), seat)
