"""Adds replays, reviews and the check for shared tiles to a node."""

from dobleseis.features.analysis.fairplay import feature as fairplay
from dobleseis.features.analysis.replays import Replays
from dobleseis.features.analysis.reviews import Reviews
from dobleseis.features.analysis.routes import routes
from dobleseis.features.history.records import Records
from dobleseis.infra.node import Node
from dobleseis.infra.workers import LowestPriorityWorker


def install(node: Node, records: Records) -> None:
    worker = node.add(LowestPriorityWorker())
    fairplay.install(node, records, worker)
    replays = node.add(Replays())
    reviews = node.add(Reviews(node.store, records, node.rate_limiter, worker))
    node.routes += routes
    node.on_stop += [worker.close, reviews.close, replays.close]
