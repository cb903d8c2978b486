"""HTTP bodies about players' results. Times are Unix milliseconds; pages count from 1."""

from dataclasses import dataclass, field

from dobleseis.engine.bots.names import BotName
from dobleseis.engine.protocol.terms import Queue
from dobleseis.identity import MatchId, PlayerId


@dataclass(frozen=True, slots=True, kw_only=True)
class Totals:
    """One player's queue matches in one mode. A deserted one counts from when it was left."""

    played: int
    wins: int
    """A lisa counts two."""
    losses: int
    lisas: int
    """Those won."""
    lisas_taken: int
    with_bots: int
    """How many matches began with a bot."""
    streak: int
    """Matches won in a row or, below zero, lost."""
    best_streak: int
    rating: int | None
    """Null until rated."""
    provisional: bool
    rank: int | None
    """The place on the leaderboard."""
    shared_rank: int | None = None
    """As in `Leader`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Profile:
    """`GET /api/players/{player}`. `modes` has every mode that the queues offer."""

    player: PlayerId
    name: str
    account: bool
    since: int
    modes: dict[str, Totals]
    program: bool = False
    """The player is a program's, so the ratings and ranks are among programs."""
    as_program: dict[str, Totals] = field(default_factory=dict)
    """For a person, each mode that a program has played for them."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PastSeat:
    player: PlayerId | None
    """Null for a bot, and for someone who deleted their account."""
    name: str
    """Empty for someone who deleted their account."""
    bot: str | None
    side: int
    program: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class PastMatch:
    match: MatchId
    mode: str
    queue: Queue | None
    """Null for a private table."""
    at: int
    seat: int
    """The player's own."""
    won: bool
    lisa: bool
    left: bool
    abandoned: bool
    """Everybody left, so there is no record to replay and `seats` is empty."""
    score: tuple[int, ...]
    seats: tuple[PastSeat, ...]
    rating_change: int | None
    """Null for a match that was not rated."""
    removed: bool = False
    """The host took the player out of the match, or gave their seat to someone else."""
    refunded: int = 0
    """The points that were given back, because a rival was barred for cheating."""


@dataclass(frozen=True, slots=True, kw_only=True)
class History:
    """`GET /api/players/{player}/matches?page=N`, newest first.

    Matches at private tables are listed only with that player's own bearer token.
    """

    matches: tuple[PastMatch, ...]
    page: int
    pages: int


@dataclass(frozen=True, slots=True, kw_only=True)
class PartnerRecord:
    player: PlayerId
    name: str
    """Empty for a banned player."""
    mode: str
    played: int
    wins: int
    """A lisa counts two."""
    losses: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Partners:
    """`GET /api/players/{player}/partners?page=N`: in queue matches, the most frequent first."""

    partners: tuple[PartnerRecord, ...]
    page: int
    pages: int


@dataclass(frozen=True, slots=True)
class RatingPoint:
    at: int
    rating: int


@dataclass(frozen=True, slots=True, kw_only=True)
class RatingHistory:
    """`GET /api/players/{player}/ratings/{mode}`: after each recent ranked match, oldest first."""

    points: tuple[RatingPoint, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Leader:
    rank: int
    shared_rank: int
    """The best `rank` among equal ratings, which is the one to show: 1, 1, 3."""
    player: PlayerId
    name: str
    rating: int
    provisional: bool
    games: int
    """Ranked matches rated."""


@dataclass(frozen=True, slots=True, kw_only=True)
class BotRating:
    bot: BotName
    rating: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Leaderboard:
    """`GET /api/leaderboards/{mode}?page=N`: settled ratings, best first, then provisional ones."""

    mode: str
    leaders: tuple[Leader, ...]
    page: int
    pages: int
    bots: tuple[BotRating, ...] = ()
    """On the programs' leaderboard, the fixed ratings of the server's own bots."""
