"""Adds faces to a node."""

from dobleseis.features.faces.routes import routes
from dobleseis.features.faces.service import ChosenFaces
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.infra.node import Node


def install(node: Node, players: ConnectedPlayers, rooms: Rooms) -> None:
    faces = node.add(ChosenFaces(node, players, rooms))
    node.routes += routes
    node.on_export.append(faces.export)
