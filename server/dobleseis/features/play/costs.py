"""The stored bytes that a match is charged to the address that asks for it.

Whoever asks pays for all of it at once, so that no move is ever refused.
"""

from math import ceil

from dobleseis.engine.protocol import requests
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.modes import MODES, parse_rules
from dobleseis.engine.table.hosting import rules_from
from dobleseis.features.play.rooms import Rooms
from dobleseis.infra.limits import MATCH_BYTES

LOWEST_USUAL_GOAL = 50
"""For a game that usually has no goal, and ends with its first hand."""
USUAL_MATCHES_IN_ONE_THAT_BRUKS = 6
"""To its usual goal, it averages 50 hands against 9. Each point less halves that."""


async def first_match_bytes(request: requests.CreateTable) -> int:
    return match_bytes(rules_from(request.rules)) if request.bot else 0


async def next_match_bytes(rooms: Rooms, request: requests.Start | requests.Rematch) -> int:
    async with rooms.at(request.table) as room:
        return match_bytes(room.table.play.setup.rules)


async def queued_match_bytes(request: requests.JoinQueue | requests.Propose) -> int:
    """An unknown game is left for the queue to refuse."""
    return usual_match_bytes(request.mode) if request.mode in MODES else 0


def usual_match_bytes(mode: str) -> int:
    return match_bytes(parse_rules({"mode": mode}))


def match_bytes(rules: Rules) -> int:
    usual_goal: int = type(rules).model_fields["goal"].default or LOWEST_USUAL_GOAL
    goal, terms = rules.goal or usual_goal, rules.pairs_scoring()
    if terms and terms.bruk:
        return MATCH_BYTES * ceil(USUAL_MATCHES_IN_ONE_THAT_BRUKS * 0.5 ** (usual_goal - goal))
    return MATCH_BYTES * ceil(goal / usual_goal)
