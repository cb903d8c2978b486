"""Adds replays, reviews and the check for shared tiles to a node."""

from dobleseis.features.analysis.fairplay import feature as fairplay
from dobleseis.features.analysis.replays import Replays
from dobleseis.features.analysis.reviews import Reviews
from dobleseis.features.analysis.routes import routes
from dobleseis.features.history.records import Records
from dobleseis.infra.node import Node
from dobleseis.infra.workers import LowestPriorityWorker


def install(node: Node) -> None:
    fairplay.install(node)
    replays = node.add(Replays())
    worker = node.get(LowestPriorityWorker)
    reviews = node.add(Reviews(node.store, node.get(Records), node.rate_limiter, worker))
    node.routes += routes
    node.on_stop += [reviews.close, replays.close]
