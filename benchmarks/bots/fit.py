"""Fits the bots' weights by self-play, and writes them into the package."""

import argparse
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from dobleseis.engine import bots
from dobleseis.engine.bots.network import UNIT, written
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.features.play.kernel_cache import choose_kernel_cache

GAMES = {"pips": ("dominicano", 60.0), "batidas": ("duplas", 1.6)}
"""For each style, the mode that is played and about how many points a hand swings."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("style", choices=GAMES)
    parser.add_argument("--hands", type=int, default=3_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="instead of the package's own file")
    given = parser.parse_args()

    choose_kernel_cache()
    import numpy as np

    from dobleseis.engine.bots.fitting import fit

    mode, stride = GAMES[given.style]
    rng = np.random.default_rng(given.seed)
    with Progress(console=Console(stderr=True)) as progress:
        bar = progress.add_task("hands", total=given.hands)
        network = fit(
            parse_rules({"mode": mode}),
            stride,
            given.hands,
            rng,
            lambda played: progress.update(bar, completed=played),
        )
    command = (
        f"python benchmarks/bots/fit.py {given.style} --hands {given.hands} --seed {given.seed}"
    )
    out = given.out or Path(bots.__file__).parent / "weights" / f"{given.style}.json"
    out.write_text(written(np.rint(network * UNIT).astype(int).tolist(), command))


if __name__ == "__main__":
    main()
