"""Adds puzzles to a node."""

from dobleseis.features.puzzles import collection
from dobleseis.features.puzzles.routes import routes
from dobleseis.features.puzzles.service import Puzzles
from dobleseis.infra.node import Node


def install(node: Node) -> None:
    puzzles = node.add(Puzzles(node.journal, node.clock))
    # The rest are read when first asked for: most sites' players never meet them.
    for mode in set(node.settings.queue_games).intersection(collection.PUZZLE_MODES):
        collection.of_mode(mode)
    node.routes += routes
    node.on_export.append(puzzles.export)
