"""Adds the site's page and the operator's figures to a node."""

from dobleseis.features.site import about
from dobleseis.features.site.capacity import Capacity
from dobleseis.features.site.gauges import Gauges
from dobleseis.features.site.service import Monitor
from dobleseis.infra.node import Node

CHECK_EVERY_S = 30


def install(node: Node) -> None:
    capacity = node.add(Capacity(node))
    monitor = node.add(Monitor(node, capacity))
    node.routes += about.routes
    node.metrics.on_scrape.append(Gauges(node, monitor).read)
    node.every(CHECK_EVERY_S, capacity.check)
