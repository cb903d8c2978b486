"""A round robin: its groups, and who meets whom in each step."""

from collections.abc import Iterator, Sequence

from dobleseis.features.tournaments.model.meetings import Meeting, Results
from dobleseis.features.tournaments.model.state import Groups

LARGEST_GROUP = 32


def groups_of(seeds: Sequence[str], count: int) -> Groups:
    """Deals the seeds to the groups, there and back, so that the groups are of like strength."""
    groups: Groups = [[] for _ in range(count)]
    for place, seed in enumerate(seeds):
        lap, step = divmod(place, count)
        groups[-1 - step if lap % 2 else step].append(seed)
    return groups


def steps_a_leg(group_size: int) -> int:
    return group_size + group_size % 2 - 1 if group_size > 1 else 0


def meetings(groups: Groups, legs: int, results: Results) -> list[Meeting]:
    """A pair that rests meets nobody. In the return leg the sides are the other way round."""
    steps = steps_a_leg(max(map(len, groups)))
    found = []
    for step in range(steps * legs):
        leg, turn = divmod(step, steps)
        pairs = (pair for group in groups for pair in _circle(group, turn))
        for place, pair in enumerate(pairs):
            one, other = ([each] if each else [] for each in (pair[::-1] if leg else pair))
            found.append(results.meeting(step, place, one, other))
    return found


def _circle(group: Sequence[str | None], turn: int) -> Iterator[tuple[str | None, str | None]]:
    """One pair stays put while the others move round a place each turn."""
    if turn >= steps_a_leg(len(group)):
        yield from ((each, None) for each in group)
        return
    fixed, *moving = [None, *group] if len(group) % 2 else group
    circle = [fixed, *moving[turn:], *moving[:turn]]
    for place in range(len(circle) // 2):
        yield circle[place], circle[-1 - place]
