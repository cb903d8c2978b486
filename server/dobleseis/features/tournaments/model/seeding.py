"""Where each seed starts in a bracket."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

Origin: TypeAlias = tuple[int, int]
"""A seed's group, and its rank in that group."""

_A_ROUND_SOONER = 1000
"""How much worse it is for two of one group to be able to meet one round sooner."""


def seed_order(places: int) -> list[int]:
    """The seed at each place: the best meets the worst, and the top two can meet only last."""
    order = [0]
    while len(order) < places:
        order = [seed for top in order for seed in (top, 2 * len(order) - 1 - top)]
    return order


def bracket_size(entrants: int, survivors: int) -> int:
    return max(1 << max(entrants - 1, 0).bit_length(), 2 * survivors)


def seeded_places(seeds: Sequence[str], size: int, origins: Sequence[Origin]) -> list[str | None]:
    """The top seeds get the byes. `origins` is empty unless the seeds come from groups."""
    order = _groups_apart(size, tuple(origins)) if origins else seed_order(size)
    return [seeds[seed] if seed < len(seeds) else None for seed in order]


@lru_cache(maxsize=64)
def _groups_apart(size: int, origins: tuple[Origin, ...]) -> tuple[int, ...]:
    """Seeds of the same rank change places while that lets those of one group meet later.

    The groups' winners stay where they are.
    """
    place = {seed: n for n, seed in enumerate(seed_order(size))}
    of_group, of_rank = defaultdict(list), defaultdict(list)
    for seed, (group, rank) in enumerate(origins):
        of_group[group].append(seed)
        of_rank[rank].append(seed)
    rounds = (size - 1).bit_length()

    def cost(seed: int, at: int) -> int:
        mates = (place[mate] for mate in of_group[origins[seed][0]] if mate != seed)
        return sum(int(_A_ROUND_SOONER ** (rounds - (at ^ mate).bit_length())) for mate in mates)

    def improve(seed: int) -> bool:
        here, now = place[seed], cost(seed, place[seed])
        for other in sorted(of_rank[origins[seed][1]], key=lambda other: abs(other - seed))[1:]:
            there = place[other]
            if (after := cost(seed, there)) < now and (
                after + cost(other, here) < now + cost(other, there)
            ):
                place[seed], place[other] = there, here
                return True
        return False

    movable = [seed for seed, (_, rank) in enumerate(origins) if rank > 0]
    while sum(map(improve, movable)):
        pass
    return tuple(sorted(place, key=place.__getitem__))
