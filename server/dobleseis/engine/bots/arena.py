"""Matches between policies on duplicate deals: each set of deals is played from both sides."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.shuffle import deal_from
from dobleseis.engine.rules.tiles import Move
from dobleseis.engine.rules.view import SeatView, seat_view

Policy: TypeAlias = Callable[[SeatView], Move]
Team: TypeAlias = Sequence[Policy]
"""Its seats take these in turn: one policy for all, or one each for a mixed pair."""


class Bout(NamedTuple):
    winner: int | None
    """Which of the two teams."""
    hands_won: tuple[int, int]


def bouts(rules: Rules, teams: tuple[Team, Team], matches: int, seed: int) -> Iterator[Bout]:
    """The teams take alternate seats. Bouts 0 and 1 share their deals, then 2 and 3, and so on."""
    for number in range(matches):
        deals, swapped = divmod(number, 2)
        team_of = [(seat + swapped) % 2 for seat in range(rules.seat_count)]
        # Partners change places from one set of deals to the next.
        players = [
            teams[team][(seat // 2 + deals) % len(teams[team])] for seat, team in enumerate(team_of)
        ]
        match = play_match(rules, players, f"{seed}:{deals}")
        won = [team_of[hand.winner] for hand in match.results if hand.winner is not None]
        side = match.winner
        winner = None if side is None else team_of[rules.traits.sides.index(side)]
        yield Bout(winner, (won.count(0), won.count(1)))


def play_match(rules: Rules, players: Sequence[Policy], seed: str) -> Match:
    match = Match.new(rules)
    while not match.finished:
        seat = match.turn
        if seat is None:
            match = match.deal(deal_from(rules.traits, f"{seed}:{len(match.results)}", ()))
        elif len(match.legal) == 1:
            match = match.play(match.legal[0])
        else:
            match = match.play(players[seat](seat_view(match, seat)))
    return match
