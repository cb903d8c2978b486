"""What a player can download."""

from dataclasses import dataclass, field

from dobleseis.features.analysis.fairplay.bodies import CheckedPair
from dobleseis.features.analysis.skill.bodies import MatchSkill
from dobleseis.features.clubs.bodies import ClubsData
from dobleseis.features.daily.bodies import KeptAttempt
from dobleseis.features.faces.bodies import Face
from dobleseis.features.friends.bodies import FriendsData
from dobleseis.features.groups.bodies import Group
from dobleseis.features.history.bodies import PartnerRecord, PastMatch, Profile, RatingPoint
from dobleseis.features.moderation.bodies import ModerationData
from dobleseis.features.moderation.ranked.bodies import KeptAddress
from dobleseis.features.pictures.bodies import SharedScore
from dobleseis.features.programs.bodies import ProgramToken
from dobleseis.features.push.bodies import PushSubscription
from dobleseis.features.puzzles.bodies import PuzzlesData
from dobleseis.features.rivals.bodies import Rivalry, Scorecard
from dobleseis.features.tournaments.bodies import MyTournament


@dataclass(frozen=True, slots=True, kw_only=True)
class MyData:
    """`GET /api/me/data`, as a download: all that is kept about a player but their secrets."""

    format: int = 1
    profile: Profile
    face: Face | None = None
    devices: tuple[int, ...]
    """When each device that is signed in did so."""
    tokens: tuple[ProgramToken, ...] = ()
    recovery_code_at: int | None = None
    cooldown_until: int | None
    matches: tuple[PastMatch, ...]
    partners: tuple[PartnerRecord, ...]
    ratings: dict[str, tuple[RatingPoint, ...]]
    contacts: FriendsData = field(default_factory=FriendsData)
    push: tuple[PushSubscription, ...] = ()
    clubs: ClubsData = field(default_factory=ClubsData)
    rivals: tuple[Rivalry, ...] = ()
    private_totals: Scorecard = field(default_factory=Scorecard)
    groups: tuple[Group, ...] = ()
    shared_scores: tuple[SharedScore, ...] = ()
    fair_play: tuple[CheckedPair, ...] = ()
    skill: tuple[MatchSkill, ...] = ()
    tournaments: tuple[MyTournament, ...] = ()
    daily: tuple[KeptAttempt, ...] = ()
    addresses: tuple[KeptAddress, ...] = ()
    moderation: ModerationData = field(default_factory=ModerationData)
    puzzles: PuzzlesData = field(default_factory=PuzzlesData)
