"""An answer that is sent piece by piece."""

from collections.abc import AsyncIterator, Mapping

from aiohttp import web

from dobleseis.errors import Refused
from dobleseis.infra.pacing import current_turn


async def streamed(
    request: web.Request, pieces: AsyncIterator[bytes], headers: Mapping[str, str], cost_ms: float
) -> web.StreamResponse:
    """A refusal before the first piece is an ordinary one. A later one cuts the connection, so
    that nobody takes a part for the whole.
    """
    piece = await anext(pieces, None)
    response = web.StreamResponse(headers=headers)
    await response.prepare(request)
    try:
        while piece is not None and request.method != "HEAD":
            await response.write(piece)
            if turn := current_turn.get():
                turn.let_go()
                await turn.lane.turn(cost_ms)
            piece = await anext(pieces, None)
    except (Refused, ConnectionError):
        if request.transport:
            request.transport.abort()
    return response
