"""What a socket's message is charged to the sender's address, in time and in stored bytes."""

from math import ceil

from dobleseis.engine.protocol import requests
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.table.hosting import rules_from
from dobleseis.features.play.rooms import Rooms
from dobleseis.infra.limits import MATCH_BYTES

MESSAGE_MS = 0.15
"""Any message, and all of a move."""
REQUEST_MS = 0.3
"""More for any other request: the work of Redis and of a room, which is not metered."""

GUEST_BYTES = 1_200
NAME_BYTES = 200
LOWEST_USUAL_GOAL = 50
"""For a game that usually has no goal, and ends with its first hand."""


async def bytes_stored_by(request: requests.Request, rooms: Rooms) -> int:
    """Whoever asks for a match pays for all of it at once, so that no move is ever refused."""
    match request:
        case requests.Hello(token=None):
            return GUEST_BYTES
        case requests.Rename():
            return NAME_BYTES
        case requests.JoinQueue() | requests.Propose() | requests.Practise():
            return MATCH_BYTES
        case requests.PlayDaily() | requests.PlayHands():
            return MATCH_BYTES
        case requests.CreateTable() if request.bot:
            return _match_bytes(rules_from(request.rules))
        case requests.Start() | requests.Rematch():
            async with rooms.at(request.table) as room:
                return _match_bytes(room.table.play.setup.rules)
    return 0


def _match_bytes(rules: Rules) -> int:
    usual_goal = type(rules).model_fields["goal"].default or LOWEST_USUAL_GOAL
    return MATCH_BYTES * ceil((rules.goal or usual_goal) / usual_goal)
