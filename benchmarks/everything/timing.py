"""Runs a case on a site, and says what it cost."""

import resource
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from benchmarks.everything.cases import Case, Inputs
from benchmarks.everything.site import Site, cpu_s

HOLD_SAMPLES = 3


@dataclass(frozen=True)
class Cost:
    """In milliseconds."""

    cpu: float
    hold: float
    first_hold: float
    """The first time, which may load a library or fill a cache."""


def is_command(case: Case) -> bool:
    return case.name.startswith("dobleseis ")


async def costs_of(case: Case, sites: Sequence[Site], samples: int) -> list[Cost]:
    """The sites take turns, since a machine's speed drifts. Timing the loop takes CPU itself, so
    holds are sampled apart.
    """

    async def medians(count: int, watched: bool) -> list[float]:
        rounds = [[await _sample(case, site, watched) for site in sites] for _ in range(count)]
        return list(map(median, zip(*rounds, strict=True)))

    if is_command(case):
        return [Cost(cpu, 0, 0) for cpu in await medians(1, watched=False)]
    samples = 1 if case.slow else samples
    first = await medians(1, watched=True)
    cpu = await medians(samples, watched=False)
    return list(map(Cost, cpu, await medians(min(samples, HOLD_SAMPLES), watched=True), first))


async def _sample(case: Case, site: Site, watched: bool) -> float:
    """The events and journal entries that follow from it count as its own."""
    async with site.sockets, case.prepared(site) as inputs:
        await site.settle()
        if watched:
            await site.order("watch")
        processes = site.processes()
        before, commands_s = cpu_s(processes), _ended_children_s()
        await _act(case, site, dict(inputs))
        await site.settle()
        if watched:
            return 1000 * await site.order("stop")
        after = cpu_s(processes)
        commands_s = _ended_children_s() - commands_s
        return 1000 * (commands_s + sum(after[pid] - before[pid] for pid in after))


async def _act(case: Case, site: Site, inputs: Inputs) -> None:
    then = inputs.pop("then", None)
    if is_command(case):
        await site.run(*case.subject.split()[1:], *inputs.pop("arguments"), **inputs)
    elif " /" in case.subject:
        await site.call(case.subject, **inputs)
    else:
        await inputs.pop("by").send(case.subject, **inputs)
    if then:
        await then()


def _ended_children_s() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
