"""A match that is played move by move, by the server's own referee."""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import cache
from hashlib import shake_128
from os import PathLike
from pathlib import Path
from random import getrandbits
from struct import unpack

from dobleseis.engine.rules.errors import IllegalMove
from dobleseis.engine.rules.hand import Deal
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.rules.reading import read_record
from dobleseis.engine.rules.record import Record, recorded_hands
from dobleseis.engine.rules.referee import hand_by_hand
from dobleseis.engine.rules.results import MatchResult
from dobleseis.engine.rules.shuffle import cut
from dobleseis.engine.rules.tiles import Move, Tile, full_set
from dobleseis.engine.rules.view import seat_view
from dobleseis.game.views import Bot, View, public_view


class Game:
    """One match of `mode`, with any of its options. The same `seed` gives the same deals.

    Whatever the rules refuse raises `BadRules`, `BadDeal` or `IllegalMove`, and changes nothing.
    """

    def __init__(
        self, mode: str = "dominicano", *, seed: int | str | None = None, **options: object
    ) -> None:
        self._match = _unplayed(mode, options) if options else _usual(mode)
        self._seed = getrandbits(64) if seed is None else seed

    @property
    def rules(self) -> Rules:
        """The `mode` and its options, and the game's `traits`."""
        return self._match.rules

    @property
    def turn(self) -> int | None:
        """The seat to move. None between hands, and once the match is over."""
        return self._match.turn

    @property
    def legal(self) -> tuple[Move, ...]:
        """That seat's moves."""
        return self._match.legal

    @property
    def tiles(self) -> tuple[tuple[Tile, ...], ...]:
        """What every seat holds."""
        return self._match.hand.tiles if self._match.hand else ()

    @property
    def finished(self) -> bool:
        """Whether the match is over."""
        return self._match.finished

    @property
    def result(self) -> MatchResult:
        """The `score`, the `winner` and the `hands` so far, as in a record."""
        return self._match.result()

    def deal(
        self, tiles: Sequence[Sequence[Tile]] | None = None, stock: Sequence[Tile] | None = None
    ) -> None:
        """Begins a hand: a shuffled one, or with each seat's `tiles` and the rest as `stock`."""
        match, traits = self._match, self._match.rules.traits
        if tiles is None:
            if stock is not None:
                raise ValueError("a stock needs the seats' tiles too")
            dealt = cut(traits, _shuffled(traits.max_pip, f"{self._seed}:{len(match.results)}"))
        else:
            if stock is None:
                held = {tile for hand in tiles for tile in hand}
                stock = [tile for tile in full_set(traits.max_pip) if tile not in held]
            dealt = Deal(tuple(map(tuple, tiles)), tuple(stock))
        self._match = match.deal(dealt)

    def play(self, move: Move) -> None:
        """Makes the move for the seat whose turn it is."""
        self._match = self._match.play(move)

    def view(self, seat: int | None = None) -> View:
        """What that seat may know; by default, the seat to move."""
        match = self._match
        seat = match.turn if seat is None else seat
        if seat is None or match.hand is None:
            raise IllegalMove("no hand is in play; deal one", "hand_over")
        if seat not in range(match.rules.seat_count):
            raise ValueError(f"the seats are 0 to {match.rules.seat_count - 1}")
        return public_view(seat_view(match, seat), match.result() if match.finished else None)

    def play_out(self, *bots: Bot) -> MatchResult:
        """Deals and plays to the match's end. The seats take the bots in turn, round and round."""
        if not bots:
            raise ValueError("give at least one bot")
        while not self.finished:
            if self.turn is None:
                self.deal()
            else:
                self.play(bots[self.turn % len(bots)](self.view()))
        return self.result

    def copy(self) -> "Game":
        """A game that goes on by itself from here, with the same deals to come. It is cheap."""
        return copy(self)

    def record(self) -> Record:
        """The match so far. Its `model_dump_json()` is a record file."""
        return record_of(self._match)


def replay(record: Record | bytes | str | PathLike[str]) -> Iterator[Game]:
    """The game after each deal and move of a record, its JSON or its file. Raises `BadRecord`."""
    if isinstance(record, str) and record.lstrip().startswith("{"):
        record = record.encode()
    if not isinstance(record, Record):
        record = read_record(record if isinstance(record, bytes) else Path(record).read_bytes())
    start = Game(**record.rules.model_dump())
    for positions in hand_by_hand(record):
        for match in positions:
            game = start.copy()
            game._match = match
            yield game


def _shuffled(max_pip: int, seed: str) -> list[Tile]:
    """By random keys. Nobody has to check it by hand, and a table's shuffle is much slower."""
    tiles = full_set(max_pip)
    keys = unpack(f"<{len(tiles)}Q", shake_128(seed.encode()).digest(8 * len(tiles)))
    return sorted(tiles, key=dict(zip(tiles, keys, strict=True)).__getitem__)


def _unplayed(mode: str, options: dict[str, object]) -> Match:
    return Match.new(parse_rules({"mode": mode, **options}))


@cache
def _usual(mode: str) -> Match:
    """Checking the rules takes as long as several moves do."""
    return _unplayed(mode, {})


def record_of(match: Match) -> Record:
    return Record(
        rules=match.rules,
        hands=recorded_hands(match),
        timed_out=match.timed_out,
        result=match.result(),
    )
