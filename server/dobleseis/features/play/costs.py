"""The stored bytes that a match is charged to the address that asks for it.

Whoever asks pays for all of it at once, so that no move is ever refused.
"""

from math import ceil

from dobleseis.engine.protocol import requests
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.table.hosting import rules_from
from dobleseis.features.play.rooms import Rooms
from dobleseis.infra.limits import MATCH_BYTES

LOWEST_USUAL_GOAL = 50
"""For a game that usually has no goal, and ends with its first hand."""


async def first_match_bytes(request: requests.CreateTable) -> int:
    return _match_bytes(rules_from(request.rules)) if request.bot else 0


async def next_match_bytes(rooms: Rooms, request: requests.Start | requests.Rematch) -> int:
    async with rooms.at(request.table) as room:
        return _match_bytes(room.table.play.setup.rules)


def _match_bytes(rules: Rules) -> int:
    usual_goal = type(rules).model_fields["goal"].default or LOWEST_USUAL_GOAL
    return MATCH_BYTES * ceil((rules.goal or usual_goal) / usual_goal)
