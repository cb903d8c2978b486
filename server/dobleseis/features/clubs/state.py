"""A club as it is stored, and every change to its roster and seasons. Nothing here does I/O."""

from collections.abc import Mapping, Set
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from dobleseis.engine.rules.modes import parse_rules
from dobleseis.errors import Refused
from dobleseis.features.clubs.bodies import Admission, ClubRefusal, ClubRole
from dobleseis.identity import Person, PlayerId
from dobleseis.infra.limits import APPLICANTS_A_CLUB, MEMBERS_A_CLUB, SEASONS_A_CLUB

RANKS: tuple[ClubRole | None, ...] = ("owner", "admin", "member", "applicant", None)
REMOVALS_REMEMBERED = 200


class Place(Struct, frozen=True):
    role: ClubRole
    since: int


class SeasonStart(Struct, frozen=True):
    name: str
    at: int


class ClubState(Struct, frozen=True, kw_only=True):
    """A stored format. It holds no player's name."""

    format: Literal[1] = 1
    id: str
    name: str
    description: str
    admission: Admission
    rules: dict[str, Any]
    turn_ms: int | None
    clock: bool
    roster: dict[PlayerId, Place]
    """In the order that they came."""
    removed: tuple[PlayerId, ...] = ()
    """They need an admin's approval to come back, even to an open club."""
    declined: tuple[PlayerId, ...] = ()
    """Applicants whom an admin refused, until they ask again or dismiss the news."""
    seasons: tuple[SeasonStart, ...]
    name_locked_until: int | None = 0
    """After a moderator has renamed it. None for no end."""

    def role_of(self, player: PlayerId | None) -> ClubRole | None:
        place = self.roster.get(player) if player else None
        return place.role if place else None

    def is_at_least(self, player: PlayerId | None, role: ClubRole) -> bool:
        return RANKS.index(self.role_of(player)) <= RANKS.index(role)

    def require(self, player: PlayerId | None, role: Literal["owner", "admin", "member"]) -> None:
        if not self.is_at_least(player, role):
            who = "owner" if role == "owner" else f"{role}s"
            raise Refused("not_allowed", f"only the club's {who} may", reason=f"not_club_{role}")

    def is_readable_by(self, player: PlayerId | None) -> bool:
        return self.admission == "open" or self.is_at_least(player, "member")

    @property
    def members(self) -> list[PlayerId]:
        return [player for player, place in self.roster.items() if place.role != "applicant"]

    @property
    def rules_suit_tournaments(self) -> bool:
        return parse_rules(self.rules).is_pairs_to_a_goal

    @property
    def admins(self) -> set[PlayerId]:
        """The owner is one."""
        return {player for player, place in self.roster.items() if place.role in ("owner", "admin")}

    @property
    def applicants(self) -> int:
        return len(self.roster) - len(self.members)


def over_limit(reason: ClubRefusal, what: str, most: int) -> Refused:
    return Refused("wrong_state", f"the limit is {most} {what}", reason=reason, most=most)


def joined(club: ClubState, player: PlayerId, now: int) -> ClubState:
    """Makes the player a member, or an applicant where an admin must let them in."""
    if club.is_at_least(player, "member"):
        return club
    club = replace(club, declined=_less(club.declined, player))
    if club.admission == "open" and player not in club.removed:
        return _admitted(club, player, now)
    if player in club.roster:
        return club
    if club.applicants >= APPLICANTS_A_CLUB:
        raise over_limit("too_many_applicants", "people waiting to join", APPLICANTS_A_CLUB)
    return replace(club, roster=club.roster | {player: Place("applicant", now)})


def with_role(club: ClubState, by: PlayerId, who: Person, role: ClubRole, now: int) -> ClubState:
    """Admins let applicants in. The owner names admins, and becomes one on naming another owner."""
    club.require(by, "admin")
    present = club.role_of(who.player)
    if present is None:
        raise not_on_roster()
    if present == role:
        return club
    if (present, role) != ("applicant", "member"):
        club.require(by, "owner")
    if present == "owner":
        raise _owner_stays()
    if role != "member" and not who.account:
        raise Refused("account_required", "an admin needs an account", reason="club_admin")
    if present == "applicant":
        club = _admitted(club, who.player, now)
    return _given(_given(club, by, "admin") if role == "owner" else club, who.player, role)


def without(club: ClubState, by: PlayerId, player: PlayerId) -> ClubState:
    """The player leaves or takes back their request, or an admin removes or refuses them."""
    present = club.role_of(player)
    if by != player:
        club.require(by, "owner" if present in ("owner", "admin") else "admin")
    if present == "owner":
        raise _owner_stays()
    removed, declined = club.removed, club.declined
    if by == player:
        declined = _less(declined, player)
    elif present == "applicant":
        declined = (*declined, player)[-REMOVALS_REMEMBERED:]
    elif present:
        removed = (*removed, player)[-REMOVALS_REMEMBERED:]
    roster = {other: place for other, place in club.roster.items() if other != player}
    return replace(club, roster=roster, removed=removed, declined=declined)


def forgetting(club: ClubState, player: PlayerId) -> ClubState:
    return replace(club, removed=_less(club.removed, player), declined=_less(club.declined, player))


def handed_to_account(club: ClubState, guest: PlayerId, account: PlayerId) -> ClubState:
    """The account takes the guest's place, unless it has a better one or was removed."""
    if guest not in club.roster or (account in club.removed and club.role_of(guest) != "owner"):
        return club
    places = (club.roster[each] for each in (account, guest) if each in club.roster)
    best = min(places, key=lambda place: RANKS.index(place.role))
    roster = {account if each == guest else each: place for each, place in club.roster.items()}
    return replace(forgetting(club, account), roster=roster | {account: best})


def with_leaders(
    club: ClubState, people: Mapping[PlayerId, Person], banned: Set[PlayerId]
) -> ClubState | None:
    """Drops whoever is not in `people`, and sees that someone can run the club. None if no member
    is left.

    A deleted owner's heir is the admin, or else the account, or else the guest, who has been there
    longest and is not banned. If every admin is banned, the first such account becomes one.
    """
    club = replace(club, roster={p: place for p, place in club.roster.items() if p in people})
    if not club.members:
        return None

    def turn(player: PlayerId) -> tuple[bool, int, bool]:
        return player in banned, RANKS.index(club.role_of(player)), not people[player].account

    heir = min(club.members, key=turn)
    if not any(place.role == "owner" for place in club.roster.values()):
        return _given(club, heir, "owner")
    if club.admins <= banned and heir not in banned and people[heir].account:
        return _given(club, heir, "admin")
    return club


def with_new_season(club: ClubState, name: str, number: int | None, now: int) -> ClubState:
    if number is not None and number <= len(club.seasons):
        return club
    if len(club.seasons) >= SEASONS_A_CLUB:
        raise over_limit("too_many_seasons", "seasons", SEASONS_A_CLUB)
    return replace(club, seasons=(*club.seasons, SeasonStart(name, now)))


def span_of(club: ClubState, season: int) -> tuple[int, int | None]:
    """When a season began, and when the next did."""
    if not 1 <= season <= len(club.seasons):
        raise Refused("not_found", "the club has no such season")
    later = club.seasons[season:]
    return club.seasons[season - 1].at, later[0].at if later else None


def not_on_roster() -> Refused:
    return Refused("not_found", "that player is not in the club, and has not asked to join")


def _admitted(club: ClubState, player: PlayerId, now: int) -> ClubState:
    if len(club.members) >= MEMBERS_A_CLUB:
        raise over_limit("club_full", "members", MEMBERS_A_CLUB)
    others = {other: place for other, place in club.roster.items() if other != player}
    return replace(forgetting(club, player), roster=others | {player: Place("member", now)})


def _less(players: tuple[PlayerId, ...], player: PlayerId) -> tuple[PlayerId, ...]:
    return tuple(other for other in players if other != player)


def _given(club: ClubState, player: PlayerId, role: ClubRole) -> ClubState:
    return replace(club, roster=club.roster | {player: Place(role, club.roster[player].since)})


def _owner_stays() -> Refused:
    message = "the owner must first hand the club over, or delete it"
    return Refused("wrong_state", message, reason="club_owner_stays")
