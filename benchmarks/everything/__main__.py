"""Times every route, socket message and command at two sizes, and prints the worst first.

    python -m benchmarks.everything [--database postgresql] [PATTERN...]

It needs Linux. It fails if any case is refused.
"""

import argparse
import re
import sys

from benchmarks.everything.cases import Case
from benchmarks.everything.catalogue import all_cases, routes
from benchmarks.everything.keeping import filled, site_of
from benchmarks.everything.sizes import LARGE, USUAL
from benchmarks.everything.timing import Cost, costs_of, is_command
from dobleseis.bench.failure import BenchFailure
from dobleseis.cli.bench_run import run_to_the_end

DATABASES = ("sqlite", "postgresql")
HEADING = "CPU in ms: usual    large  ratio    hold  at first"
_DOWNLOADS = {"GET /api/me/data", *(str(route) for route in routes() if route.file)}


def section_of(case: Case) -> str:
    if is_command(case):
        return "Commands"
    if " /" not in case.subject:
        return "Messages"
    is_read = case.subject.startswith("GET") and case.subject not in _DOWNLOADS
    return "Reads" if is_read else "Changes and downloads"


def report(costs: dict[Case, list[Cost]]) -> None:
    """The holds are those of the large site."""
    for section in sorted(set(map(section_of, costs))):
        print(f"\n{HEADING}  {section}")
        for case, (usual, large) in sorted(costs.items(), key=lambda item: -item[1][1].cpu):
            if section_of(case) == section:
                holds = "" if is_command(case) else f"{large.hold:8.1f}{large.first_hold:10.1f}"
                cpu = f"{usual.cpu:16.1f}{large.cpu:9.1f}{large.cpu / usual.cpu:7.2f}"
                print(f"{cpu}{holds:18}  {case.name}")


async def measure(options: argparse.Namespace) -> bool:
    """False if any case failed."""
    patterns, failed = options.patterns or [""], False
    cases = [case for case in all_cases() if any(re.search(p, case.name) for p in patterns)]
    for size in (USUAL, LARGE):
        await filled(size, options.fill)
    for database in [options.database] if options.database else DATABASES:
        costs = {}
        async with site_of(USUAL, database) as usual, site_of(LARGE, database) as large:
            for case in cases:
                try:
                    costs[case] = await costs_of(case, (usual, large), options.samples)
                except BenchFailure as failure:
                    print(f"{case.name}: {failure}", file=sys.stderr)
                    failed = True
        print(f"\nOn {database}")
        report(costs)
    return not failed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("patterns", nargs="*", help="regular expressions that pick cases by name")
    parser.add_argument("--database", choices=DATABASES, help="both by default")
    parser.add_argument("--samples", type=int, default=7, help="of which the median is given")
    parser.add_argument("--fill", action="store_true", help="even if today's sites are kept")
    sys.exit(not run_to_the_end(measure(parser.parse_args())))
