"""Accounts and moderators without the cost of hashing a password."""

from dobleseis.client import Api
from dobleseis.features.moderation.roles import Roles
from dobleseis.infra.node import Node
from tests.history.ending import new_account

HOUR_MS = 3_600_000


def core_of(node) -> Node:
    return node.server.node


async def moderator_on(node, name="Marta"):
    """Their `Api`, with their id as `player`."""
    account = await new_account(node.store, name)
    await Roles(node.store).set_moderator(account.person.player, True)
    api = Api(node.url, account.token)
    api.player = account.person.player
    return api


async def connected_account(connect, node, name):
    return await connect(node=node, token=(await new_account(node.store, name)).token)
