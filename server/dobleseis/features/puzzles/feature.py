"""Adds puzzles to a node."""

from dobleseis.features.puzzles.routes import routes
from dobleseis.features.puzzles.service import Puzzles
from dobleseis.infra.node import Node


def install(node: Node) -> None:
    puzzles = node.add(Puzzles(node.journal, node.clock))
    node.routes += routes
    node.on_export.append(puzzles.export)
