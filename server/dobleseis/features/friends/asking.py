"""What asking someone to be a friend does."""

from typing import Literal, NamedTuple, TypeAlias

from dobleseis.errors import Refused
from dobleseis.identity import PlayerId
from dobleseis.infra import limits
from dobleseis.infra.writes import Write

News: TypeAlias = list[tuple[str, ...]]
"""Whom to send their `friends` frame, each with its cause's reason and player if it has one."""


class Relation(NamedTuple):
    """Between the one who asks and the other: see lua/lib/relation.lua."""

    both_exist: bool
    has_blocked: bool
    is_blocked: bool
    are_friends: bool
    was_asked: bool
    has_asked: bool
    request_arrived: bool
    friends_full: bool
    their_friends_full: bool
    requests_full: bool
    their_oldest_asker: str
    """Empty while the other has room for one more request."""


def no_such_player() -> Refused:
    return Refused("not_found", "there is no such player", reason="player")


def ask(
    write: Write, player: PlayerId, other: PlayerId, relation: Relation, now: int
) -> tuple[Literal["asked", "friends"], News]:
    """Asks, or accepts if the other has asked."""
    if not relation.both_exist:
        raise no_such_player()
    if relation.has_blocked:
        raise Refused("not_allowed", "you have blocked that player", reason="blocked")
    if relation.are_friends:
        return "friends", []
    if relation.friends_full:
        raise full("too_many_friends", "you may have {} friends", limits.FRIENDS_A_PLAYER)
    if not relation.was_asked or relation.is_blocked:
        return "asked", _request(write, player, other, relation, now + limits.FRIEND_REQUEST_MS)
    if relation.their_friends_full:
        message = "that player already has {} friends"
        raise full("their_list_is_full", message, limits.FRIENDS_A_PLAYER)
    for one, another in ((player, other), (other, player)):
        write.do("ZREM", f"requests:sent:{one}", another)
        write.do("ZREM", f"requests:received:{one}", another)
        write.do("ZADD", f"friends:{one}", now, another)
    return "friends", [(player,), (other, "accepted", player)]


def full(reason: str, message: str, most: int) -> Refused:
    return Refused("not_allowed", message.format(most), reason=reason, most=most)


def _request(
    write: Write, player: PlayerId, other: PlayerId, relation: Relation, lapses_at: int
) -> News:
    if relation.has_asked and (relation.is_blocked or relation.request_arrived):
        return []
    if relation.requests_full and not relation.has_asked:
        message = "you may have {} requests unanswered"
        raise full("too_many_requests", message, limits.REQUESTS_A_PLAYER)
    write.do("ZADD", f"requests:sent:{player}", lapses_at, other)
    # It stays on the asker's side only, where it looks like one that has not been answered.
    if relation.is_blocked:
        return [(player,)]
    news: News = [(player,), (other, "asked", player)]
    # The oldest makes room, so that a flood of requests cannot shut a real one out.
    if oldest := relation.their_oldest_asker:
        write.do("ZREM", f"requests:received:{other}", oldest)
        write.do("ZREM", f"requests:sent:{oldest}", other)
        news.append((oldest,))
    write.do("ZADD", f"requests:received:{other}", lapses_at, player)
    return news
