"""From timings and CPU clocks to the figures that are reported."""

import time
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass, field
from statistics import median_low

from dobleseis.bench.load import Timings
from dobleseis.bench.processes import Process
from dobleseis.engine.bots.standings import percentile

SATURATED = 0.9
"""Of one core."""
MOST_LATE_S = 0.002
"""A timer is up to a millisecond late even on an idle machine."""


@dataclass(frozen=True, slots=True)
class Stretch:
    """Some seconds of play, and the CPU seconds that they took."""

    timings: Timings
    seconds: float
    server_s: float
    redis_s: float
    generator_s: float


@dataclass(frozen=True, slots=True)
class Figures:
    moves: int
    moves_a_second: float
    server_us_a_move: float
    redis_us_a_move: float
    generator_us_a_move: float
    p50_ms: float
    p99_ms: float
    max_ms: float
    generator_late_p99_ms: float | None
    generator_bound: bool
    """Whether the generator, not the server, set the rate or most of the p99."""
    rounds_us: list[float] = field(default_factory=list)
    """The server's CPU a move in each round."""


async def metered(
    play: Awaitable[Timings], servers: Sequence[Process], redis: Process | None = None
) -> Stretch:
    def clocks() -> list[float]:
        server_s = sum(server.cpu_s() for server in servers)
        return [time.perf_counter(), server_s, redis.cpu_s() if redis else 0, time.process_time()]

    before = clocks()
    timings = await play
    return Stretch(timings, *(now - then for now, then in zip(clocks(), before, strict=True)))


def figures_of(rounds: Sequence[Stretch]) -> Figures:
    """Latencies are those of all rounds. Rate and CPU are the median round's by server CPU."""
    latencies = [value for stretch in rounds for value in stretch.timings.latencies]
    lateness = [value for stretch in rounds for value in stretch.timings.lateness]
    costs = [stretch.server_s / len(stretch.timings.latencies) for stretch in rounds]
    middle = rounds[costs.index(median_low(costs))]
    moves, p99 = len(middle.timings.latencies), percentile(latencies, 99)
    late = percentile(lateness, 99) if lateness else None
    if late is None:
        bound = middle.generator_s > min(middle.server_s, SATURATED * middle.seconds)
    else:
        bound = late > max(MOST_LATE_S, p99 / 2)
    return Figures(
        moves=len(latencies),
        moves_a_second=round(moves / middle.seconds, 1),
        server_us_a_move=_us(middle.server_s / moves),
        redis_us_a_move=_us(middle.redis_s / moves),
        generator_us_a_move=_us(middle.generator_s / moves),
        p50_ms=_ms(percentile(latencies, 50)),
        p99_ms=_ms(p99),
        max_ms=_ms(max(latencies)),
        generator_late_p99_ms=None if late is None else _ms(late),
        generator_bound=bound,
        rounds_us=[_us(cost) for cost in costs],
    )


def _us(seconds: float) -> float:
    return round(seconds * 1e6, 1)


def _ms(seconds: float) -> float:
    return round(seconds * 1e3, 2)
