"""The turns of a match at which a seat had two or more different moves."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from dobleseis.engine.bots.clues import real_choices
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.tiles import Move
from dobleseis.engine.rules.view import SeatView, seat_view


class Choice(NamedTuple):
    hand: int
    move: int
    before: Match
    view: SeatView
    played: Move
    choices: list[Move]


def choices_in(hands: Sequence[Sequence[Match]]) -> Iterator[Choice]:
    for hand, states in enumerate(hands, 1):
        for move, (before, after) in enumerate(pairwise(states), 1):
            assert before.turn is not None
            assert after.hand is not None
            view = seat_view(before, before.turn)
            choices = real_choices(view.ends, view.legal)
            if len(choices) > 1:
                played = after.hand.moves[-1].move
                if played not in choices:
                    choices[choices.index(f"{played[:-1]}L")] = played
                yield Choice(hand, move, before, view, played, choices)
