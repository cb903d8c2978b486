import pytest

from dobleseis.bench.figures import Stretch, figures_of
from dobleseis.bench.load import Timings


def stretch(moves, server_s, generator_s=0.1, latency=0.001, late=None):
    timings = Timings([latency] * moves, [] if late is None else [late] * moves)
    return Stretch(timings, seconds=2, server_s=server_s, redis_s=0.02, generator_s=generator_s)


def test_cpu_is_the_median_rounds_and_latency_is_every_rounds():
    rounds = [stretch(20, 1.8, latency=0.5), stretch(1000, 0.2), stretch(480, 0.048)]
    figures = figures_of(rounds)
    assert figures.rounds_us == [90_000, 200, 100]
    assert (figures.server_us_a_move, figures.redis_us_a_move) == (200, 20)
    assert (figures.moves, figures.moves_a_second) == (1500, 500)
    assert (figures.p50_ms, figures.p99_ms, figures.max_ms) == (1, 500, 500)


@pytest.mark.parametrize(
    ("run", "bound"),
    [
        (stretch(10, server_s=1.9, generator_s=1.0), False),
        (stretch(10, server_s=0.8, generator_s=1.0), True),
        (stretch(10, server_s=2.5, generator_s=1.9), True),
        (stretch(10, 0.1, latency=0.050, late=0.040), True),
        (stretch(10, 0.1, latency=0.050, late=0.005), False),
        (stretch(10, 0.1, latency=0.0015, late=0.001), False),
    ],
)
def test_it_says_when_the_generator_is_the_bottleneck(run, bound):
    assert figures_of([run]).generator_bound is bound
