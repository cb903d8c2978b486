"""Adds pictures to a node."""

from dobleseis.features.accounts.storage import People
from dobleseis.features.groups.service import Groups
from dobleseis.features.history.records import Records
from dobleseis.features.pictures.painter import Painter
from dobleseis.features.pictures.routes import routes
from dobleseis.features.pictures.service import Cards
from dobleseis.infra.node import Node


def install(node: Node, people: People, records: Records, groups: Groups) -> None:
    cards, painter = node.add(Cards(node, people, records, groups)), node.add(Painter(node))
    node.routes += routes
    node.on_export.append(cards.export)
    node.on_stop.append(painter.close)
    node.metrics.counter("pictures_drawn", "Pictures drawn for sharing", lambda: painter.drawn)
