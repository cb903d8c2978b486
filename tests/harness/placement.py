"""Which node has whose sockets."""

from contextlib import suppress

from dobleseis.app.keepalive import Keepalive
from dobleseis.features.presence.service import ConnectedPlayers
from tests.faults.line import Line


def nodes_with(nodes, player):
    found = []
    for node in nodes:
        with suppress(KeyError):
            node.server.node.get(ConnectedPlayers).location(player)
            found.append(node)
    return found


async def node_behind(url, nodes, table=None):
    """Where the proxy sends a socket that names `table`."""
    line = await (await Line.open(url, table=table)).hello()
    (node,) = nodes_with(nodes, line.welcome["player"])
    await line.socket.close()
    return node


async def introduce(nodes):
    """Has each notice the others now, and not within a second."""
    for node in nodes:
        await node.server.node.get(Keepalive).count_nodes()
