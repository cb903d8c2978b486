"""The lobby, and what a party's link shows before anyone joins."""

from dobleseis.engine.protocol.listings import PartyInvitation
from dobleseis.engine.protocol.lobby import Lobby
from dobleseis.features.accounts.callers import ViewerIfKnown
from dobleseis.features.matchmaking.lobby.storage import read_lobby
from dobleseis.features.matchmaking.service import Queues
from dobleseis.infra.http import Address
from dobleseis.infra.node import Node
from dobleseis.infra.routes import Routes

routes = Routes(public=True)


@routes.get("/api/lobby", lists_tables=True)
async def lobby(viewer: ViewerIfKnown, node: Node) -> Lobby:
    """How many are online, playing and searching, and the open tables that the caller may join."""
    return await read_lobby(node.store, viewer)


@routes.get("/api/parties/{code}")
async def party(code: str, address: Address, queues: Queues) -> PartyInvitation:
    """Who is in a party, before joining it."""
    return await queues.invitation(code, address)
