"""Adds accounts to a node."""

from dobleseis.features.accounts.deletions import Deletions
from dobleseis.features.accounts.logins import Logins
from dobleseis.features.accounts.public_names import PublicNames
from dobleseis.features.accounts.routes import routes
from dobleseis.features.accounts.screening.service import NameFilter
from dobleseis.features.accounts.service import Accounts
from dobleseis.infra.node import Node


def install(node: Node) -> None:
    names = node.add(NameFilter(node.store, node.settings.site_name, node.rate_limiter))
    accounts = node.add(Accounts(node.store, node.settings, node.rate_limiter, names))
    node.add(Logins(node.store, node.rate_limiter, names))
    node.add(PublicNames(node.store))
    node.every(5, node.add(Deletions(node)).finish_abandoned)
    node.routes += routes
    node.on_export.append(accounts.export)
