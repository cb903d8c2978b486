"""Making, changing, reading and deleting clubs."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from dobleseis.encoding import encode
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.table.hosting import rules_from
from dobleseis.errors import Refused
from dobleseis.features.accounts.events import Deleted, Sanctioned
from dobleseis.features.accounts.names import tidy
from dobleseis.features.accounts.restrictions import check_name_lock, renamed_since
from dobleseis.features.accounts.screening.service import NameFilter
from dobleseis.features.accounts.storage import STAMPS, People, refusal
from dobleseis.features.clubs import state
from dobleseis.features.clubs.bodies import (
    Club,
    ClubMember,
    ClubRole,
    ClubSettings,
    ClubSummary,
    MyClubs,
    NewSeason,
    Season,
)
from dobleseis.features.clubs.people import KnownPerson, person_of
from dobleseis.features.clubs.state import RANKS, ClubState, Place, SeasonStart
from dobleseis.features.clubs.storage import CLUBS_KEPT, ClubStore, decoded, key_of
from dobleseis.identity import Person, PlayerId
from dobleseis.infra.ids import new_id
from dobleseis.infra.limits import CLUB_CHANGES, NEW_CLUBS
from dobleseis.infra.node import Node
from dobleseis.infra.writes import attempts


@dataclass(frozen=True)
class Loaded:
    """A club without its deleted players, and the rest as they are now."""

    state: ClubState
    people: Mapping[PlayerId, Person]
    _answers: dict[tuple[ClubRole | None, bool], bytes] = field(default_factory=dict)

    def encoded(self, viewer: PlayerId | None) -> bytes:
        """Its `Club`, which all who have one role share."""
        kind = self.state.role_of(viewer), viewer in self.state.declined
        if kind not in self._answers:
            self._answers[kind] = encode(_view(self, viewer))
        return self._answers[kind]

    @cached_property
    def as_people(self) -> list[KnownPerson]:
        members = (each for each in self.roster if each.role != "applicant")
        return [person_of(self.state.id, each.player, each.name, each.since) for each in members]

    @cached_property
    def roster(self) -> list[ClubMember]:
        places = ((self.people[player], place) for player, place in self.state.roster.items())
        members = (
            ClubMember(
                player=who.player, name=who.name, account=who.account, role=at.role, since=at.since
            )
            for who, at in places
        )
        return sorted(members, key=lambda member: RANKS.index(member.role))


class Clubs:
    def __init__(self, node: Node, store: ClubStore, names: NameFilter) -> None:
        self._store = store
        self._people = People(node.store)
        self._rate_limiter = node.rate_limiter
        self._clock = node.clock
        self._names = names
        self._redis = node.store
        self._kept: dict[str, tuple[list[bytes | None], Loaded]] = {}
        """Each with the stored club and the people's stamps that it was read after."""

    async def create(self, founder: Person, settings: ClubSettings) -> Club:
        if not founder.account:
            raise Refused("account_required", "founding a club needs an account")
        fields, now = _checked(settings.model_dump()), self._clock.now()
        await self._names.check(fields["name"], "title", by=founder.player)
        if fields["description"]:
            await self._people.require_no("muted", founder.player)
        await self._rate_limiter.spend(NEW_CLUBS, founder.player)
        roster = {founder.player: Place("owner", now)}
        club = ClubState(id=new_id(), roster=roster, seasons=(SeasonStart("", now),), **fields)
        async for _ in attempts():
            if await self._store.write(None, b"", club):
                break
            await self._require_present(founder.player)
        return _view(await self.load(club.id), founder.player)

    async def state(self, club: str) -> ClubState:
        """Cheaper than `load`, which reads every member."""
        return (await self._read(club))[0]

    async def load(self, club: str) -> Loaded:
        return await self._change(club, lambda loaded: loaded.state)

    async def readable(self, club: str, viewer: PlayerId | None) -> ClubState:
        """`state`, for someone who wants to see more than the club's name."""
        found = await self.state(club)
        if not found.is_readable_by(viewer):
            found.require(viewer, "member")
        return found

    async def current(self, club: str) -> Loaded:
        """`load`, which is done again only once the club or anybody's name has changed."""
        if not (club.isascii() and club.isalnum()):
            raise NoSuchClub
        basis = await self._redis.ask("MGET", key_of(club), *STAMPS)
        kept = self._kept.pop(club, None)
        if kept is None or kept[0] != basis:
            kept = basis, await self.load(club)
            # It changed meanwhile, and could yet change back to those bytes.
            if basis[0] is None or kept[1].state != decoded(basis[0]):
                return kept[1]
        self._kept[club] = kept
        if len(self._kept) > CLUBS_KEPT:
            del self._kept[next(iter(self._kept))]
        return kept[1]

    async def members_as_people(self, club: str) -> list[KnownPerson]:
        return (await self.current(club)).as_people

    async def of_player(self, player: PlayerId) -> MyClubs:
        found = [await self._store.read(club) for club in await self._store.naming(player)]
        summaries = [_summary(stored[0], player) for stored in found if stored]
        summaries.sort(key=lambda summary: summary.name.casefold())
        return MyClubs(
            clubs=tuple(each for each in summaries if each.role),
            declined=tuple(each for each in summaries if each.declined),
        )

    async def configure(self, club: str, by: PlayerId, changes: ClubSettings) -> Club:
        fields, before = _checked(changes.model_dump(exclude_unset=True)), await self.state(club)
        if fields.get("name", before.name) != before.name:
            await self._names.check(fields["name"], "title", by=by)
        if fields.get("description", "") not in ("", before.description):
            await self._people.require_no("muted", by)

        def configured(loaded: Loaded) -> ClubState:
            loaded.state.require(by, "admin")
            if fields.get("name", loaded.state.name) != loaded.state.name:
                check_name_lock(loaded.state.name_locked_until, self._clock.now())
            return replace(loaded.state, **fields)

        return await self._act(club, by, configured)

    async def impose_name(self, club: str, old: str, new: str, locked_until: int | None) -> None:
        """For a moderator. Refused if the club is no longer called `old`."""

        def renamed(loaded: Loaded) -> ClubState:
            if loaded.state.name != old:
                raise renamed_since()
            return replace(loaded.state, name=new, name_locked_until=locked_until)

        await self._change(club, renamed)

    async def join(self, club: str, player: PlayerId) -> Club:
        now = self._clock.now()
        return await self._act(club, player, lambda loaded: state.joined(loaded.state, player, now))

    async def set_role(self, club: str, by: PlayerId, player: PlayerId, role: ClubRole) -> Club:
        def changed(loaded: Loaded) -> ClubState:
            loaded.state.require(by, "admin")
            if player not in loaded.people:
                raise state.not_on_roster()
            return state.with_role(loaded.state, by, loaded.people[player], role, self._clock.now())

        return await self._act(club, by, changed)

    async def remove(self, club: str, by: PlayerId, player: PlayerId) -> Club:
        return await self._act(club, by, lambda loaded: state.without(loaded.state, by, player))

    async def begin_season(self, club: str, by: PlayerId, season: NewSeason) -> Club:
        await self._names.check(tidy(season.name), "label", by=by)
        if tidy(season.name):
            await self._people.require_no("muted", by)

        def begun(loaded: Loaded) -> ClubState:
            loaded.state.require(by, "admin")
            name, now = tidy(season.name), self._clock.now()
            return state.with_new_season(loaded.state, name, season.season, now)

        return await self._act(club, by, begun)

    async def delete(self, club: str, by: PlayerId) -> None:
        def nothing(loaded: Loaded) -> None:
            loaded.state.require(by, "owner")

        await self._commit(club, nothing)

    async def delete_again(self, clubs: Iterable[str]) -> None:
        """For those that an older copy of Redis has brought back."""
        for club in clubs:
            with suppress(NoSuchClub):
                await self._commit(club, lambda _: None)

    async def hand_to_account(self, guest: Person, account: Person) -> None:
        """A club that the account has no room for stays the guest's."""
        if guest.account or not account.account:
            raise Refused("not_allowed", "only a guest's clubs pass, and only to an account")
        for club in await self._store.of_player(guest.player):
            try:
                await self._change(
                    club, lambda it: state.handed_to_account(it.state, guest.player, account.player)
                )
            except Refused as refused:
                if refused.code not in ("not_found", "wrong_state"):
                    raise

    async def forget(self, event: Deleted) -> None:
        """Takes a deleted player out of every club. Loading one drops them from its roster."""
        player = event.player
        for club in await self._store.naming(player):
            with suppress(NoSuchClub):
                await self._change(club, lambda loaded: state.forgetting(loaded.state, player))

    async def follow_sanction(self, event: Sanctioned) -> None:
        """Loading a club gives it an admin if all of its own are banned."""
        for club in await self._store.of_player(event.player):
            with suppress(NoSuchClub):
                await self.load(club)

    async def _read(self, club: str) -> tuple[ClubState, bytes]:
        if found := await self._store.read(club):
            return found
        raise NoSuchClub

    async def _act(self, club: str, by: PlayerId, decide: Callable[[Loaded], ClubState]) -> Club:
        await self._rate_limiter.spend(CLUB_CHANGES, by)
        return _view(await self._change(club, decide), by)

    async def _change(self, club: str, decide: Callable[[Loaded], ClubState]) -> Loaded:
        changed = await self._commit(club, decide)
        assert changed
        if changed.state.roster.keys() <= changed.people.keys():
            return changed
        return await self.load(club)

    async def _commit(
        self, club: str, decide: Callable[[Loaded], ClubState | None]
    ) -> Loaded | None:
        """Stores what `decide` returns, or deletes the club for None. A lost race decides again."""
        async for _ in attempts():
            before, stored = await self._read(club)
            known = await self._people.several(list(before.roster))
            people = {each.player: each.person for each in known if each}
            banned = {each.player for each in known if each and each.banned}
            living = state.with_leaders(before, people, banned)
            after = decide(Loaded(living, people)) if living else None
            for newcomer in after.roster.keys() - people.keys() if after else ():
                await self._require_present(newcomer)
            if after == before or await self._store.write(before, stored, after):
                if living is None:
                    break
                return Loaded(after, people) if after else None
        raise NoSuchClub

    async def _require_present(self, player: PlayerId) -> None:
        if await self._people.one(player) is None:
            raise refusal("bad_token")


class NoSuchClub(Refused):
    def __init__(self) -> None:
        super().__init__("not_found", "there is no such club")


def _checked(fields: dict[str, Any]) -> dict[str, Any]:
    """Fields of `ClubSettings` as they are stored."""
    texts = {name: tidy(fields[name]) for name in ("name", "description") if name in fields}
    if texts.get("name") == "":
        raise Refused("bad_message", "a club needs a name", reason="club_name")
    if "rules" in fields:
        return fields | texts | {"rules": rules_from(fields["rules"]).model_dump(mode="json")}
    return fields | texts


def _summary(club: ClubState, viewer: PlayerId | None) -> ClubSummary:
    return ClubSummary(
        club=club.id,
        name=club.name,
        members=len(club.members),
        role=club.role_of(viewer),
        applicants=club.applicants if club.is_at_least(viewer, "admin") else 0,
        declined=viewer in club.declined,
    )


def _view(loaded: Loaded, viewer: PlayerId | None) -> Club:
    club, readable = loaded.state, loaded.state.is_readable_by(viewer)
    sees_applicants = club.is_at_least(viewer, "admin")
    roster = (each for each in loaded.roster if sees_applicants or each.role != "applicant")
    seasons = [
        Season(season=n, name=start.name, started_at=start.at, ended_at=state.span_of(club, n)[1])
        for n, start in enumerate(club.seasons, 1)
    ]
    return Club(
        **asdict(_summary(club, viewer)),
        description=club.description,
        admission=club.admission,
        rules=parse_rules(club.rules),
        rules_suit_tournaments=club.rules_suit_tournaments,
        turn_ms=club.turn_ms,
        clock=club.clock,
        created_at=club.seasons[0].at,
        readable=readable,
        roster=tuple(roster) if readable else (),
        seasons=tuple(seasons) if readable else (),
    )
