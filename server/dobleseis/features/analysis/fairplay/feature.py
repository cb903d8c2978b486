"""Adds the check for shared tiles to a node. Its routes are among the moderators'."""

from dobleseis.features.analysis.fairplay import entries
from dobleseis.features.analysis.fairplay.flags import SWEEP_EVERY_S, FairPlayFlags
from dobleseis.infra.node import Node


def install(node: Node) -> None:
    flags = node.add(FairPlayFlags(node.journal, node.clock))
    node.journal.on(entries.CHECKED, entries.count_checked)
    node.journal.on(entries.CLOSED, entries.close_flags)
    node.every(SWEEP_EVERY_S, flags.remove_old)
    node.on_export.append(flags.export)
