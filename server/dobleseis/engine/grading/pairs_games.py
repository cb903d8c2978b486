"""Reviews the games that `maestro` plays, with its kernel."""

from collections.abc import Sequence
from typing import Final

from dobleseis.engine.bots.kernel.notation import actions_of, position_of
from dobleseis.engine.bots.kernel.options import scoring_of
from dobleseis.engine.bots.kernel.search import leads_after
from dobleseis.engine.bots.maestro import PairsImagination, race_of
from dobleseis.engine.bots.manners import carefulness
from dobleseis.engine.bots.tile_sets import tile_set
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.tiles import REDEAL, Move
from dobleseis.engine.rules.view import SeatView, seat_view

MOST_ROUNDS: Final = 6
ROUNDS_A_MATCH: Final = 1000
"""A very long match is looked at less closely, and its noise margins say so."""


class PairsGames:
    has_hindsight = True

    def __init__(self, rules: Rules, choices: int) -> None:
        self.race = race_of(rules)
        self.rounds = max(1, min(MOST_ROUNDS, ROUNDS_A_MATCH // max(1, choices)))

    def imagination(self, view: SeatView) -> PairsImagination:
        return PairsImagination(view, carefulness(view), self.race)

    def open_hand_leads(self, match: Match, choices: Sequence[Move]) -> dict[Move, int]:
        assert match.hand is not None
        assert match.turn is not None
        at = position_of(seat_view(match, match.turn), list(map(tile_set, match.hand.tiles)))
        lays = [move for move in choices if move != REDEAL]
        leads = leads_after(at, actions_of(lays), scoring_of(match.rules, match.results))
        return dict(zip(lays, leads, strict=True))
