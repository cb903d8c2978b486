"""The matches won at a table, counted for each pairing of sides and for each pair."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from dobleseis.engine.protocol.seating import PairTally, Sitter, Tally
from dobleseis.engine.rules.value import put
from dobleseis.engine.table.state import Setup

MOST_TALLIES = 12
MOST_PAIRS = 24

Sides: TypeAlias = tuple[tuple[Sitter, ...], ...]


def after_match(setup: Setup, winner: int | None, lisa: bool) -> tuple[Tally, ...]:
    """The table's tallies with its match counted. That pairing comes first."""
    sides, tallies = _sides(setup), shown(setup)
    nothing = (0,) * len(sides)
    tally = next((tally for tally in tallies if tally.current), Tally(sides, nothing, nothing))
    wins, lisas = tally.wins, tally.lisas
    if winner is not None:
        wins, lisas = put(wins, winner, wins[winner] + 1), put(lisas, winner, lisas[winner] + lisa)
    others = (tally for tally in tallies if not tally.current)
    return (Tally(sides, wins, lisas), *others)[:MOST_TALLIES]


def pairs_after_match(setup: Setup, winner: int | None, lisa: bool) -> tuple[PairTally, ...]:
    """The pairs' tallies with the table's match counted. Sides of bots alone have none."""
    if not setup.policy.hosted or winner is None:
        return setup.pairs
    earlier = {_key(pair.players): pair for pair in setup.pairs}
    counted = []
    for side, players in enumerate(_sides(setup)):
        if any(sitter.player for sitter in players):
            old, won = earlier.pop(_key(players), PairTally(players)), side == winner
            wins, losses, lisas = old.wins + won, old.losses + (not won), old.lisas + (won and lisa)
            counted.append(PairTally(players, wins, losses, lisas))
    return (*counted, *earlier.values())[:MOST_PAIRS]


def pairs_shown(setup: Setup) -> tuple[PairTally, ...]:
    return tuple(sorted(setup.pairs, key=lambda pair: (-pair.wins, -pair.lisas, pair.losses)))


def shown(setup: Setup) -> tuple[Tally, ...]:
    """The tallies, with the present pairing's marked and turned to the table's order of sides."""
    if not setup.tallies:
        return ()
    sides = _sides(setup)
    present = _keys(sides)

    def turned(tally: Tally) -> Tally:
        keys = _keys(tally.sides)
        if sorted(keys) != sorted(present):
            return tally
        order = [keys.index(key) for key in present]
        wins, lisas = (tuple(counts[at] for at in order) for counts in (tally.wins, tally.lisas))
        return replace(tally, sides=sides, wins=wins, lisas=lisas, current=True)

    return tuple(map(turned, setup.tallies))


def _sides(setup: Setup) -> Sides:
    """Of the match, or of the seats before one has begun. A free seat counts as a bot's."""
    people = [holder and holder.person for holder in setup.entrants or setup.seats]
    sitters = [Sitter(who.player, who.name) if who else Sitter(None, "Bot") for who in people]
    sides = setup.rules.traits.sides
    return tuple(
        tuple(sitter for sitter, its in zip(sitters, sides, strict=True) if its == side)
        for side in sorted(set(sides))
    )


def _key(side: Sequence[Sitter]) -> str:
    return ",".join(sorted(sitter.player or "" for sitter in side))


def _keys(sides: Sequence[Sequence[Sitter]]) -> list[tuple[str, int]]:
    """What identifies each side: its people and, among sides of bots alone, its turn."""
    people = [_key(side) for side in sides]
    return [(key, people[:place].count(key)) for place, key in enumerate(people)]
