"""All that follows from a table's kind. Other code asks the policy."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import assert_never

from dobleseis.engine.protocol.terms import RANKED, Queue
from dobleseis.engine.rules.duplicate import FixedHand
from dobleseis.engine.table import kinds
from dobleseis.identity import MatchId


@dataclass(frozen=True, slots=True, kw_only=True)
class Policy:
    queue: Queue | None = None
    """The queue that its matches are from."""
    club: str | None = None
    """The club for which its matches count."""
    group: str | None = None
    """The group in whose tally its matches count."""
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
    rematch_as: kinds.Kind | None = None
    """The kind that the table becomes for a rematch, if that is another."""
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
    match_id: MatchId | None = None
    """The id of its match, if that is settled beforehand."""
    ends_at: int | None = None
    """From then on no hand is dealt, unless the score is level."""
    fixed_hands: tuple[FixedHand, ...] = ()
    """The hands of its one match. With none, each is a fresh shuffle that the players stir."""
    recorded: bool = True
    """Its matches leave a record. Not where others have yet to play the same deals."""
    repeatable_bots: bool = False
    """The same moves always get the same replies, on any node and under any load."""
    programs: bool = False
    """Only programs and bots sit at it, so nothing is slowed for people to follow."""

    @property
    def people_only(self) -> bool:
        return self.ranked and not self.programs

    @property
    def checked(self) -> bool:
        """Its finished matches are checked for shared tiles."""
        return self.people_only or self.arranged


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
_DUPLICATE = replace(
    _PRIVATE,
    hints=False,
    newcomers=False,
    hosted=False,
    recorded=False,
    repeatable_bots=True,
)
# A rematch is unrated: four people who could pick each other again and again could farm ratings.
_UNRATED = replace(
    _CASUAL,
    queue=RANKED,
    ranked=True,
    hints=False,
    quiet_hands=True,
    rematch_as=kinds.Queued("rapida"),
)
_PROGRAMS = replace(_UNRATED, listed=False, programs=True)
_OF_QUEUE: dict[Queue, Policy] = {
    "rapida": replace(_CASUAL, queue="rapida", drop_ins=True),
    "duo": replace(_CASUAL, queue="duo"),
    RANKED: replace(_UNRATED, rated=True),
}


@lru_cache(maxsize=4096)
def policy_of(kind: kinds.Kind) -> Policy:
    match kind:
        case kinds.Private():
            return _PRIVATE
        case kinds.Club():
            return replace(_PRIVATE, club=kind.club)
        case kinds.Group():
            return replace(_PRIVATE, group=kind.group)
        case kinds.Practice():
            return _PRACTICE
        case kinds.Queued():
            return _OF_QUEUE[kind.queue]
        case kinds.RepeatedOpponents():
            return _UNRATED
        case kinds.Programs():
            return replace(_PROGRAMS, rated=kind.rated)
        case kinds.Tournament():
            return replace(_TOURNAMENT, match_id=kind.match, ends_at=kind.fixture.ends_at)
        case kinds.Duplicate():
            return replace(_DUPLICATE, fixed_hands=kind.hands, match_id=kind.match)
        case _:
            assert_never(kind)
