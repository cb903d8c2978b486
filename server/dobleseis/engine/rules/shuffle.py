"""Deals that anyone can check: a function of the server's seed and the players' contributions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from struct import unpack

from dobleseis.engine.rules.hand import Deal
from dobleseis.engine.rules.mode import Traits
from dobleseis.engine.rules.tiles import Tile, full_set

SEED_BYTES = 32
WORDS = 2**32


@dataclass(frozen=True, slots=True)
class Proof:
    """All in lower-case hexadecimal. `contributions` has one entry a seat, empty if silent."""

    commitment: str
    seed: str
    contributions: tuple[str, ...]


def commitment_to(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


def deal_from(traits: Traits, seed: str, contributions: Sequence[str]) -> Deal:
    """A Fisher-Yates shuffle of the whole set, cut into hands and a stock."""
    words = _words(":".join([seed, *contributions]))
    tiles = list(full_set(traits.max_pip))
    for last in range(len(tiles) - 1, 0, -1):
        choices = last + 1
        # Words from the top of the range would favour low places, so they are skipped.
        limit = WORDS - WORDS % choices
        word = next(words)
        while word >= limit:
            word = next(words)
        other = word % choices
        tiles[last], tiles[other] = tiles[other], tiles[last]
    return cut(traits, tiles)


def cut(traits: Traits, tiles: Sequence[Tile]) -> Deal:
    """Seat 0 takes the first tiles, seat 1 the next, and the rest is the stock."""
    size, seats = traits.hand_size, len(traits.sides)
    hands = tuple(tuple(tiles[seat * size : (seat + 1) * size]) for seat in range(seats))
    return Deal(hands, tuple(tiles[seats * size :]))


def _words(material: str) -> Iterator[int]:
    for block in count():
        yield from unpack(">8I", sha256(f"{material}:{block}".encode()).digest())
