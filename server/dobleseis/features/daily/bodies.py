"""What the routes of shared deals answer. None of it holds a tile."""

from dataclasses import dataclass

from dobleseis.engine.bots.field import FieldBot
from dobleseis.identity import MatchId, PlayerId


@dataclass(frozen=True, slots=True, kw_only=True)
class TablesWith:
    points: int
    down_to: int
    """Less than `points` where many results are grouped."""
    tables: int
    bots: tuple[FieldBot, ...]
    """Those among the tables."""
    original: bool
    """Whether the match that the hands are from is among them."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ComparedHand:
    points: int
    """What the player's side gained, less what its best rival did."""
    percent: float
    """The share of the other tables that this beats. A tie counts as half."""
    others: tuple[TablesWith, ...]
    """The best first: up to five rows above the player's own result, and five below."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DealsResult:
    hands: tuple[ComparedHand, ...]
    """Those that the player has finished."""
    finished: bool
    percent: float | None
    """Once finished, the mean of the hands' shares, from 0 to 100."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DealsPlace:
    place: int
    """Equal percentages share one."""
    percent: float
    player: PlayerId | None = None
    name: str = ""
    bot: FieldBot | None = None
    original: bool = False
    """This is the match that the hands are from."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DealsRanking:
    """Of those who have finished."""

    place: int | None
    """The caller's."""
    of: int
    leaders: tuple[DealsPlace, ...]
    """The first ten."""
    club: str | None = None
    club_name: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class DealsTable:
    mode: str
    hands: int
    players: int
    """The people who have finished."""
    mine: DealsResult | None
    """The caller's first try. Null without a token, or before playing."""
    everyone: DealsRanking
    """It includes the bots."""
    friends: DealsRanking | None
    """Null if none of the caller's friends has finished."""
    clubs: tuple[DealsRanking, ...]
    """Those of the caller's clubs in which somebody has finished."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DayResult:
    day: str
    percent: float | None
    """Null unless the caller finished that day's set on the day."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Daily(DealsTable):
    day: str
    """As YYYY-MM-DD, in the site's time zone."""
    today: bool
    ends_at: int
    practice: DealsResult | None
    """The caller's latest try at it after the day was over."""
    streak: int
    """Days in a row, up to today or yesterday, on which the caller finished a set of any mode."""
    week: tuple[DayResult, ...]
    """The seven days before this one, the latest first."""


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchHands(DealsTable):
    match: MatchId
    seat: int
    player: PlayerId | None
    """Who sat there. Null for a bot, or someone deleted."""
    name: str


@dataclass(frozen=True, slots=True, kw_only=True)
class KeptAttempt:
    """In a player's download."""

    name: str
    """`MODE:DAY`, or `MATCH:SEAT`."""
    practice: bool
    moves: tuple[str, ...]
    """Every seat's, as far as the player has played."""
    points: tuple[int, ...]
    percent: float | None
    program: bool = False
    """A program took part, so it has no place."""
