"""Honest bots, and bots that are shown other seats' tiles."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

import numpy as np

from dobleseis.engine.bots.club import club, paired_merits
from dobleseis.engine.bots.clues import real_choices
from dobleseis.engine.bots.maestro import maestro
from dobleseis.engine.bots.simple import simple
from dobleseis.engine.bots.tile_sets import tile_set
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.shuffle import deal_from
from dobleseis.engine.rules.tiles import HALVES, TILE_OF, Move, Tile, ends_after
from dobleseis.engine.rules.view import SeatView, seat_view

Hands: TypeAlias = Sequence[Sequence[Tile]]
Player: TypeAlias = Callable[[SeatView, Hands, np.random.Generator], Move]
"""It is handed every seat's tiles, and an honest one does not look."""

MERIT_OF_A_PARTNERS_TILE = 1.0


def _maestro_seeing(
    seats_ahead: Sequence[int], view: SeatView, hands: Hands, rng: np.random.Generator
) -> Move:
    seats = [(view.seat + step) % 4 for step in seats_ahead]
    return maestro(view, rng, {seat: tile_set(hands[seat]) for seat in seats})


def _sharing_every_other_hand(view: SeatView, hands: Hands, rng: np.random.Generator) -> Move:
    """Honest in a match's first hand, so it shares in a little under half of them."""
    return _maestro_seeing((2,) if len(view.results) % 2 else (), view, hands, rng)


def _sharing_by_rule_of_thumb(view: SeatView, hands: Hands, rng: np.random.Generator) -> Move:
    """`club`, leaning to ends that its partner can follow. It plays nothing out."""
    if (honest := club(view)) not in TILE_OF:
        return honest
    merit_of, partners = paired_merits(view), hands[(view.seat + 2) % 4]

    def appeal(move: Move) -> float:
        ends = set(ends_after(view.ends, move))
        fitting = sum(not ends.isdisjoint(HALVES[tile]) for tile in partners)
        return merit_of(move) + MERIT_OF_A_PARTNERS_TILE * fitting

    return max(filter(TILE_OF.__contains__, real_choices(view.ends, view.legal)), key=appeal)


PLAYERS: dict[str, Player] = {
    "simple": lambda view, hands, rng: simple(view),
    "club": lambda view, hands, rng: club(view),
    "maestro": partial(_maestro_seeing, ()),
    "always shares": partial(_maestro_seeing, (2,)),
    "shares every other hand": _sharing_every_other_hand,
    "shares, by rule of thumb": _sharing_by_rule_of_thumb,
    "sees both rivals": partial(_maestro_seeing, (1, 3)),
    "sees the next rival": partial(_maestro_seeing, (1,)),
}


def play(rules: Rules, pairs: Sequence[str], seed: str) -> Match:
    """Each pair is a name in `PLAYERS`, or two joined by `+`."""
    names = [pair.split("+") for pair in pairs]
    seats = [names[0][0], names[1][0], names[0][-1], names[1][-1]]
    rng = np.random.default_rng(list(seed.encode()))
    match = Match.new(rules)
    while not match.finished:
        seat, hand = match.turn, match.hand
        if seat is None or hand is None:
            match = match.deal(deal_from(rules.traits, f"{seed}:{len(match.results)}", ()))
        elif len(match.legal) == 1:
            match = match.play(match.legal[0])
        else:
            match = match.play(PLAYERS[seats[seat]](seat_view(match, seat), hand.tiles, rng))
    return match
