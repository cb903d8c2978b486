"""Who need not be told of today's deals."""

from collections.abc import Sequence

from sqlalchemy import select

from dobleseis.features.daily.schema import attempts
from dobleseis.identity import PlayerId
from dobleseis.infra.days import today
from dobleseis.infra.node import Node


async def have_played(node: Node, players: Sequence[PlayerId]) -> set[PlayerId]:
    query = select(attempts.c.player).where(
        attempts.c.player.in_(players), attempts.c.day == today(node).isoformat()
    )
    return await node.journal.read(lambda connection: set(connection.scalars(query)))
