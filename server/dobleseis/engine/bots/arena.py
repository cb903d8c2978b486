"""Matches between policies on duplicate deals: each set of deals is played from both sides."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.shuffle import deal_from
from dobleseis.engine.rules.tiles import Move
from dobleseis.engine.rules.view import SeatView, seat_view

T = TypeVar("T")
Policy: TypeAlias = Callable[[SeatView], Move]
Team: TypeAlias = Sequence[Policy]
"""Its seats take these in turn: one policy for all, or one each for a mixed pair."""


class Bout(NamedTuple):
    winner: int | None
    """Which of the two teams."""
    hands_won: tuple[int, int]


def bouts(rules: Rules, teams: tuple[Team, Team], matches: int, seed: int) -> Iterator[Bout]:
    for number in range(matches):
        players = seated(rules, teams, number)
        yield bout_of(play_match(rules, players, deals_of(number, seed)), number)


def deals_of(number: int, seed: int) -> str:
    """The seed of a bout's deals. Bouts 0 and 1 share theirs, then 2 and 3, and so on."""
    return f"{seed}:{number // 2}"


def seated(rules: Rules, teams: tuple[Sequence[T], Sequence[T]], number: int) -> list[T]:
    """The teams take alternate seats. Partners change places from one set of deals to the next."""
    by_seat = [teams[_team_at(seat, number)] for seat in range(rules.seat_count)]
    return [team[(seat // 2 + number // 2) % len(team)] for seat, team in enumerate(by_seat)]


def bout_of(match: Match, number: int) -> Bout:
    won = [_team_at(hand.winner, number) for hand in match.results if hand.winner is not None]
    side = match.winner
    winner = None if side is None else _team_at(match.rules.traits.sides.index(side), number)
    return Bout(winner, (won.count(0), won.count(1)))


def _team_at(seat: int, number: int) -> int:
    return (seat + number) % 2


def play_match(rules: Rules, players: Sequence[Policy], seed: str) -> Match:
    """A player is asked even for a forced move, as it would be at a table."""
    match = Match.new(rules)
    while not match.finished:
        seat = match.turn
        if seat is None:
            match = match.deal(deal_from(rules.traits, f"{seed}:{len(match.results)}", ()))
        else:
            match = match.play(players[seat](seat_view(match, seat)))
    return match
