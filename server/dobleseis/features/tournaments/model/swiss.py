"""Pairing a Swiss round so that it, and the rounds still to come, can do without a rematch.

A worker process runs this. In an odd field the bye is one more entrant, numbered last.
"""

import heapq
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations, count, islice
from typing import TypeAlias

from dobleseis.features.tournaments.model.pairing import Draw, History, Pair, cheapest_matching

_Graph: TypeAlias = tuple[int, ...]
"""For each entrant, a bit for each whom they may still meet."""

MOST_CANDIDATES = 100
MOST_STEPS = 100_000
"""Of one search for a schedule. Fields of up to 12 need far fewer."""

# Each cost outweighs any sum of those before it, and all fit the matching's 128 bits.
_WINS = 1 << 27
_BITS_FOR_WINS = 66
_BYE = _WINS << _BITS_FOR_WINS + 8
_REMATCH = _BYE << 16


def pair(history: History) -> Draw:
    """The fewest rematches, now and later; then the bye to the lowest of those who have had
    fewest; then the smallest differences in wins, from the top down; then neighbours.
    """
    size = len(history.byes)
    pairs = _looking_ahead(history, size + size % 2, _costs(history))
    tables = [([one], [other]) for one, other in pairs if other != size]
    return Draw(tables, [one for one, other in pairs if other == size])


def _costs(history: History) -> Callable[[int, int], int]:
    bye, wins = len(history.byes), history.wins
    levels = sorted(set(wins))
    bits = _BITS_FOR_WINS // len(levels)
    weight = {level: _WINS << bits * n for n, level in enumerate(levels)}
    turn = {entrant: n for n, entrant in enumerate(history.next_to_rest())}

    def cost(one: int, other: int) -> int:
        if other == bye:
            return turn[one] * _BYE
        apart = abs(wins[one] - wins[other]) * weight[max(wins[one], wins[other])]
        return history.opponents[one, other] * _REMATCH + apart + (other - one) ** 2

    return cost


def _looking_ahead(history: History, size: int, cost: Callable[[int, int], int]) -> list[Pair]:
    bye = len(history.byes)
    fewest = min(history.byes)

    def unmet(one: int, other: int, second_byes: bool) -> bool:
        if other == bye:
            return second_byes or history.byes[one] == fewest
        return not history.opponents[one, other]

    # While everyone could still meet half the field, a round with no rematch always exists.
    most_met = max(_degrees(bye, [pair for pair, times in history.opponents.items() if times]))
    if size - 2 - most_met - (history.rounds_left - 1) >= size // 2:
        return cheapest_matching(size, cost)
    for rounds in range(history.rounds_left, 0, -1):
        for second_byes in (False, True) if size > bye else (False,):
            edges = [p for p in combinations(range(size), 2) if unmet(*p, second_byes)]
            planner = _Planner(size, edges, reusable=bye if second_byes else None)
            if found := planner.cheapest_first_round(rounds, cost):
                return found
    return cheapest_matching(size, cost)


def _degrees(size: int, pairs: Sequence[Pair]) -> list[int]:
    degrees = [0] * size
    for one, other in pairs:
        degrees[one] += 1
        degrees[other] += 1
    return degrees


class _GaveUp(Exception):
    pass


class _Planner:
    """Finds rounds that use each of `edges` once at most, but for those of `reusable`."""

    def __init__(self, size: int, edges: Sequence[Pair], reusable: int | None) -> None:
        self._size, self._edges, self._reusable = size, set(edges), reusable
        graph = [0] * size
        for one, other in edges:
            graph[one] |= 1 << other
            graph[other] |= 1 << one
        self._graph = tuple(graph)
        self._dead_ends: set[tuple[_Graph, int]] = set()
        self._steps = 0

    def cheapest_first_round(
        self, rounds: int, cost: Callable[[int, int], int]
    ) -> list[Pair] | None:
        def total(pairs: list[Pair]) -> int:
            return sum(cost(*pair) for pair in pairs)

        known = None
        for candidate in islice(self._cheapest_first(cost, total), MOST_CANDIDATES):
            if self._schedule(self._after(self._graph, candidate), rounds - 1) is not None:
                return candidate
            if (known := known or self._schedule(self._graph, rounds)) is None:
                return None
        return sorted(min(known, key=total)) if known else None

    def _cheapest_first(
        self, cost: Callable[[int, int], int], total: Callable[[list[Pair]], int]
    ) -> Iterator[list[Pair]]:
        """Every round that could be played, by Murty's method."""
        waiting: list[tuple[int, int, list[Pair], list[Pair], set[Pair]]] = []
        order = count()

        def solve(kept: list[Pair], allowed: set[Pair]) -> None:
            taken = {each for pair in kept for each in pair}
            usable = {*kept, *(pair for pair in allowed if taken.isdisjoint(pair))}
            pairs = cheapest_matching(self._size, lambda *p: cost(*p) if p in usable else None)
            if 2 * len(pairs) == self._size:
                heapq.heappush(waiting, (total(pairs), next(order), pairs, kept, allowed))

        solve([], self._edges)
        while waiting:
            _, _, pairs, kept, allowed = heapq.heappop(waiting)
            yield pairs
            free = [pair for pair in pairs if pair not in kept]
            for n, pair in enumerate(free):
                solve(kept + free[:n], allowed - {pair})

    def _schedule(self, graph: _Graph, rounds: int) -> list[list[Pair]] | None:
        self._steps = 0
        with suppress(_GaveUp):
            return self._search(graph, rounds)
        return None

    def _search(self, graph: _Graph, rounds: int) -> list[list[Pair]] | None:
        """Rounds may come in any order, so a meeting is either in the first or in none."""
        if rounds == 0:
            return []
        if (graph, rounds) in self._dead_ends:
            return None
        left, rests = graph, 0 if self._reusable is None else 1 << self._reusable
        tightest = min(range(self._size), key=lambda each: graph[each].bit_count())
        while left[tightest].bit_count() >= rounds or (rests and left[tightest]):
            other = left[tightest].bit_length() - 1
            first = (min(tightest, other), max(tightest, other))
            others = (1 << self._size) - 1 & ~(1 << tightest | 1 << other)
            for pairs in self._matchings(left, others):
                rest = self._search(self._after(left, [first, *pairs]), rounds - 1)
                if rest is not None:
                    return [[first, *pairs], *rest]
            left = _without(left, [first])
        self._dead_ends.add((graph, rounds))
        return None

    def _matchings(self, graph: _Graph, unpaired: int) -> Iterator[list[Pair]]:
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise _GaveUp
        if not unpaired:
            yield []
            return
        one = min(_members(unpaired), key=lambda each: (graph[each] & unpaired).bit_count())
        for other in _members(graph[one] & unpaired):
            for rest in self._matchings(graph, unpaired & ~(1 << one | 1 << other)):
                yield [(min(one, other), max(one, other)), *rest]

    def _after(self, graph: _Graph, pairs: Sequence[Pair]) -> _Graph:
        return _without(graph, [pair for pair in pairs if self._reusable not in pair])


def _without(graph: _Graph, pairs: Sequence[Pair]) -> _Graph:
    left = list(graph)
    for one, other in pairs:
        left[one] &= ~(1 << other)
        left[other] &= ~(1 << one)
    return tuple(left)


def _members(bits: int) -> list[int]:
    return [n for n in range(bits.bit_length()) if bits >> n & 1]
