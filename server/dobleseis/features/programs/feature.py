"""Adds programs' tokens to a node."""

from dobleseis.features.accounts.logins import Logins
from dobleseis.features.accounts.storage import People
from dobleseis.features.history.service import Profiles
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.features.programs.routes import routes
from dobleseis.features.programs.service import Programs
from dobleseis.infra.node import Node


def install(
    node: Node, people: People, logins: Logins, profiles: Profiles, players: ConnectedPlayers
) -> None:
    programs = node.add(Programs(node.clock, people, logins, profiles, players))
    node.routes += routes
    node.on_export.append(programs.export)
