"""Where a table came from, and all that follows from that. Nothing else asks which queue it was."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Literal, NamedTuple

from dobleseis.engine.protocol.terms import RANKED, Queue


class Origin(NamedTuple):
    kind: Literal["private", "practice", "queue", "repeat", "tournament", "club"]
    """`repeat` is a Clasificatoria table of opponents who have met too often to be rated."""
    id: str | None = None
    """Which one of its kind: the queue's name, or the tournament's or club's id."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Policy:
    rated: bool
    """Its matches move ratings."""
    ranked: bool = False
    """Leaving one of its matches is a desertion."""
    counted: bool
    """Its matches go into players' totals and public histories."""
    listed: bool
    """Anyone can find it while it is in play."""
    hints: bool
    """A person alone with bots may ask for hints and odds."""
    free_chat: bool
    """People may type. Otherwise they have only the preset phrases."""
    quiet_hands: bool
    """Nothing that is said reaches the players during a hand."""
    rematch_in: Queue | None = None
    """The queue that a rematch counts as coming from, if not the table's own."""
    newcomers: bool
    """Someone may take over a seat once the match has begun."""
    drop_ins: bool = False
    """People who search may take bots' seats, if everyone at the table allows it."""
    while_searching: bool = False
    """Its player is in a queue, so it does not hold them. It lasts as long as their search."""
    hosted: bool
    """One of its people is the host, with a host's powers."""
    arranged: bool = False
    """It is there for one match, whose seats are given out. It stays open when everyone leaves."""

    @property
    def checked(self) -> bool:
        """Its finished matches are checked for shared tiles."""
        return self.ranked or self.arranged


_PRIVATE = Policy(
    rated=False,
    counted=False,
    listed=False,
    hints=True,
    free_chat=True,
    quiet_hands=False,
    newcomers=True,
    hosted=True,
)
_CASUAL = replace(
    _PRIVATE, counted=True, listed=True, free_chat=False, newcomers=False, hosted=False
)
_PRACTICE = replace(_PRIVATE, newcomers=False, hosted=False, while_searching=True)
_TOURNAMENT = replace(
    _PRIVATE, hints=False, quiet_hands=True, newcomers=False, hosted=False, arranged=True
)
_RAPIDA = replace(_CASUAL, drop_ins=True)
# A rematch is unrated: four people who could pick each other again and again could farm ratings.
_UNRATED = replace(_CASUAL, ranked=True, hints=False, quiet_hands=True, rematch_in="rapida")
_RATED = replace(_UNRATED, rated=True)

REPEAT = Origin("repeat")


@cache
def origin_of(queue: Queue | None) -> Origin:
    return Origin("queue", queue) if queue else Origin("private")


def club_of(origin: Origin | None) -> str | None:
    return origin.id if origin and origin.kind == "club" else None


def policy_of(origin: Origin) -> Policy:
    if origin.kind in ("private", "club"):
        return _PRIVATE
    if origin.kind == "practice":
        return _PRACTICE
    if origin.kind == "tournament":
        return _TOURNAMENT
    if origin.kind == "repeat":
        return _UNRATED
    return _RATED if origin.id == RANKED else _RAPIDA if origin.id == "rapida" else _CASUAL
