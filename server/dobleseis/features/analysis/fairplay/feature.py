"""Adds the check for shared tiles to a node. Its routes are among the moderators'."""

import logging

from dobleseis.features.analysis.fairplay import entries
from dobleseis.features.analysis.fairplay.checker import CHECK_EVERY_S, Checker
from dobleseis.features.analysis.fairplay.flags import SWEEP_EVERY_S, FairPlayFlags
from dobleseis.features.history.entries import FINISHED
from dobleseis.features.history.records import Records
from dobleseis.features.play.kernel_cache import NO_NUMBA, has_numba
from dobleseis.infra.node import Node
from dobleseis.infra.workers import LowestPriorityWorker

log = logging.getLogger(__name__)


def install(node: Node, records: Records, worker: LowestPriorityWorker) -> None:
    checker, flags = (
        node.add(Checker(node, records, worker)),
        node.add(FairPlayFlags(node.journal, node.clock)),
    )
    if not has_numba():
        log.warning("%s, so this node checks no match for shared tiles", NO_NUMBA)

    node.journal.on(FINISHED, entries.add_to_backlog)
    node.journal.on(entries.CHECKED, entries.count_checked)
    node.journal.on(entries.CLOSED, entries.close_flags)
    node.every(CHECK_EVERY_S, checker.check_backlog)
    node.every(SWEEP_EVERY_S, flags.remove_old)
    node.on_export.append(flags.export)
    node.metrics.counter(
        "fair_play_checks", "Matches checked here for shared tiles", lambda: checker.checked
    )
    node.metrics.gauge(
        "fair_play_backlog", "Matches waiting to be checked", lambda: checker.waiting
    )
