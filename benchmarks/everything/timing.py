"""Runs a case on a site, and says what it cost."""

import resource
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


async def cost_of(case: Case, site: Site, samples: int) -> Cost:
    """Timing the loop takes CPU itself, so the two are sampled apart."""
    if is_command(case):
        return Cost(await _sample(case, site, watched=False), 0, 0)
    first = await _sample(case, site, watched=True)
    cpu = [await _sample(case, site, watched=False) for _ in range(1 if case.slow else samples)]
    count = 1 if case.slow else min(samples, HOLD_SAMPLES)
    holds = [await _sample(case, site, watched=True) for _ in range(count)]
    return Cost(median(cpu), median(holds), first)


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
