"""Adds accounts to a node."""

from functools import partial

from dobleseis.features.accounts import cookie, mirror
from dobleseis.features.accounts.events import Deleted
from dobleseis.features.accounts.expiry import Expiry
from dobleseis.features.accounts.logins import Logins
from dobleseis.features.accounts.public_names import CHANNEL, PublicNames
from dobleseis.features.accounts.routes import routes
from dobleseis.features.accounts.screening.service import NameFilter
from dobleseis.features.accounts.service import Accounts
from dobleseis.features.accounts.storage import GUESTS, People
from dobleseis.features.accounts.upgrade import upgrade_people
from dobleseis.infra.node import Node


def install(node: Node) -> None:
    node.add(People(node.store))
    names = node.add(NameFilter(node.store, node.settings.site_name, node.rate_limiter))
    accounts = node.add(Accounts(node.store, node.settings, node.rate_limiter, names))
    node.add(Logins(node.store, node.rate_limiter, names))
    public_names = node.add(PublicNames(node.store, node.tasks))
    node.pubsub.listen(CHANNEL, public_names.receive)
    node.on_resync.append(public_names.censor)
    node.every(3600, lambda: public_names.forget_the_deleted(node.clock.now()))
    expiry = node.add(Expiry(node.store, node.clock, node.settings.guest_ttl_ms))
    node.every(1, expiry.sweep, work_in=GUESTS)
    node.on_upgrade.append(partial(upgrade_people, node.store, node.journal))
    node.events.on(Deleted, lambda gone: node.journal.entries.erase(gone.player))
    node.journal.on(mirror.NAMED, mirror.store_names, once=False)
    node.routes += [*routes, *cookie.routes]
    node.on_export.append(accounts.export)
