"""Who meets whom in a round that is paired by standing. Entrants are their ranks, from 0.

A Swiss round is paired in swiss.py, and an individual one here. A worker process runs both, so they
import nothing else of the server's.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import TypeAlias

Pair: TypeAlias = tuple[int, int]
"""The lower number first."""
Four: TypeAlias = tuple[int, int, int, int]
"""The first and the third are partners."""

LARGEST_EXACT_FIELD = 16
"""Up to this many people, every way to seat an `individual` round is weighed."""
_REPEAT = 10**9
"""Outweighs any sum of squared distances in the standings."""
_REPEATED_PARTNER = 10**4 * _REPEAT


@dataclass(frozen=True, slots=True)
class History:
    byes: Sequence[int]
    """How many each entrant has had."""
    opponents: Counter[Pair]
    partners: Counter[Pair]
    wins: Sequence[int]
    no_shows: Set[int] = frozenset()
    """Those who did not come to their last match."""
    rounds_left: int = 1
    """This one included."""

    def next_to_rest(self) -> list[int]:
        """The lowest of those who have had fewest byes; but a bye is no prize for staying away."""
        everyone = range(len(self.byes))
        return sorted(everyone, key=lambda rank: (rank in self.no_shows, self.byes[rank], -rank))


@dataclass(frozen=True, slots=True)
class Draw:
    tables: list[tuple[list[int], list[int]]]
    byes: list[int]


def individual(history: History) -> Draw:
    """As few repeated partners as may be, then few repeated opponents, then fours by standing."""
    everyone = range(len(history.byes))
    byes = history.next_to_rest()[: len(everyone) % 4]
    playing = [rank for rank in everyone if rank not in byes]
    seating = _Seating(history, playing)
    fours = seating.best() if len(playing) <= LARGEST_EXACT_FIELD else seating.good()
    tables = [
        ([playing[first], playing[third]], [playing[second], playing[fourth]])
        for first, second, third, fourth in sorted(fours)
    ]
    return Draw(tables, sorted(byes))


def cheapest_matching(size: int, cost: Callable[[int, int], int | None]) -> list[Pair]:
    """Pairs off 0 to `size` - 1 at the least total cost, or as many as can be. None forbids two."""
    import rustworkx  # It brings numpy, which a node need not load.

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    costs = [
        (*pair, each) for pair in combinations(range(size), 2) if (each := cost(*pair)) is not None
    ]
    ceiling = max((each for _, _, each in costs), default=0) + 1
    graph.add_edges_from([(one, other, ceiling - each) for one, other, each in costs])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in matching)


class _Seating:
    """Seats people at tables of four. They are numbered by their rank among those who play."""

    def __init__(self, history: History, playing: Sequence[int]) -> None:
        self._size = len(playing)
        self._partnered = _by_place(history.partners, playing)
        self._opposed = _by_place(history.opponents, playing)

    def best(self) -> list[Four]:
        table = cache(self._table)

        @cache
        def seat(left: tuple[int, ...]) -> tuple[int, tuple[Four, ...]]:
            choices = []
            for others in combinations(left[1:], 3):
                cost, four = table((left[0], *others))
                rest_cost, rest = seat(tuple(each for each in left[1:] if each not in others))
                choices.append((cost + rest_cost, (four, *rest)))
            return min(choices, default=(0, ()))

        return list(seat(tuple(range(self._size)))[1])

    def good(self) -> list[Four]:
        """The fewest repeated partners there can be, and repeated opponents that no exchange of
        two people would lessen.
        """

        def partner_cost(one: int, other: int) -> int:
            natural = other == one ^ 2
            return self._partnered[one][other] * _REPEAT + (0 if natural else (other - one) ** 2)

        pairs = cheapest_matching(self._size, partner_cost)

        def meeting_cost(one: int, other: int) -> int:
            return self._cost((pairs[one][0], pairs[other][0], pairs[one][1], pairs[other][1]))

        meetings = cheapest_matching(len(pairs), meeting_cost)
        tables = [self._table(pairs[one] + pairs[other]) for one, other in meetings]
        while sum(self._mend(tables, place) for place in range(len(tables))):
            pass
        return [four for _, four in tables]

    def _mend(self, tables: list[tuple[int, Four]], place: int) -> bool:
        """Makes the nearest exchange that rids a table of a repeat, if it has one and one does."""
        cost, four = tables[place]
        if cost < _REPEAT:
            return False
        for other in sorted(range(len(tables)), key=lambda other: abs(other - place))[1:]:
            other_cost, other_four = tables[other]
            for one, two in ((one, two) for one in four for two in other_four):
                here = self._table(two if each == one else each for each in four)
                there = self._table(one if each == two else each for each in other_four)
                if (here[0] + there[0]) // _REPEAT < (cost + other_cost) // _REPEAT:
                    tables[place], tables[other] = here, there
                    return True
        return False

    def _table(self, people: Iterable[int]) -> tuple[int, Four]:
        """The best way for four people to sit, and its cost."""
        a, b, c, d = sorted(people)
        ways = ((a, b, c, d), (a, b, d, c), (a, c, b, d))
        return min((self._cost(four) + place, four) for place, four in enumerate(ways))

    def _cost(self, four: Four) -> int:
        a, b, c, d = four
        partners = self._partnered[a][c] + self._partnered[b][d]
        opposed = self._opposed
        opponents = opposed[a][b] + opposed[a][d] + opposed[c][b] + opposed[c][d]
        # The sum of the six squared distances between them.
        spread = 4 * (a * a + b * b + c * c + d * d) - (a + b + c + d) ** 2
        return partners * _REPEATED_PARTNER + opponents * _REPEAT + spread


def _by_place(times: Counter[Pair], playing: Sequence[int]) -> list[list[int]]:
    return [[times[min(one, other), max(one, other)] for other in playing] for one in playing]
