"""Requests about tournaments, and what other features may ask of them."""

import secrets
from collections.abc import Awaitable, Set
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from dobleseis.engine.protocol.requests import SitInTournament
from dobleseis.errors import Refused
from dobleseis.features.accounts.events import Deleted, Renamed, Sanctioned
from dobleseis.features.accounts.public_names import PublicNames
from dobleseis.features.accounts.screening.service import NameFilter
from dobleseis.features.accounts.storage import People
from dobleseis.features.presence.blocks import read_blocked_pairs
from dobleseis.features.presence.locations import read_locations
from dobleseis.features.tournaments import requests
from dobleseis.features.tournaments.bodies import (
    MyTournament,
    Participation,
    ScorePad,
    Tournament,
    TournamentAnnouncement,
    TournamentRole,
    TournamentSummary,
)
from dobleseis.features.tournaments.checks import Checks
from dobleseis.features.tournaments.clubs import ClubLink, NoClubs
from dobleseis.features.tournaments.listings import Listings, with_admins
from dobleseis.features.tournaments.model import entry, online, pads, rounds, settings, staff, views
from dobleseis.features.tournaments.model.edit import Edit, role_of
from dobleseis.features.tournaments.model.played import Played, played
from dobleseis.features.tournaments.model.refusals import bad_value, refusal
from dobleseis.features.tournaments.model.settle import settle
from dobleseis.features.tournaments.model.state import State
from dobleseis.features.tournaments.online_tables import OnlineTables
from dobleseis.features.tournaments.pairer import Pairer
from dobleseis.features.tournaments.repository import Copy, Decision, Repository
from dobleseis.features.tournaments.upkeep import Upkeep
from dobleseis.identity import Person, PlayerId
from dobleseis.infra import limits
from dobleseis.infra.node import Node
from dobleseis.infra.session import Session

MOST_UNFINISHED = 20
"""That one account has made."""


@dataclass
class Tournaments:
    _node: Node
    _people: People
    _names: NameFilter
    _public_names: PublicNames
    _repository: Repository
    _listings: Listings
    _checks: Checks
    _pairer: Pairer
    _tables: OnlineTables
    _upkeep: Upkeep
    clubs: ClubLink = field(default_factory=NoClubs)

    async def create(
        self, organiser: Person, body: requests.NewTournament, club: str | None = None
    ) -> Tournament:
        """Whoever gives a `club` has checked that the organiser may act for it.

        An admin's copy of a club's tournament is the club's too.
        """
        player = organiser.player
        if not organiser.account:
            raise Refused("account_required", "register to organise a tournament")
        copied = (await self._repository.read(body.copy_of)).state if body.copy_of else None
        if copied and not club and player in (await self._admins(copied) or ()):
            club = copied.club
        now = self._node.clock.now()
        chosen = settings.new_settings(body, now, copied.settings if copied else None)
        await self._names.check(chosen.name, "title", by=player)
        if chosen.description:
            await self._people.require_no("muted", player)
        theirs = [copy.summary for copy in await self._repository.live_of(player)]
        if (
            sum(s.organiser_player == player and not s.finished_at for s in theirs)
            >= MOST_UNFINISHED
        ):
            raise refusal("too_many_tournaments", most=MOST_UNFINISHED)
        await self._node.rate_limiter.spend(limits.NEW_TOURNAMENTS, player)
        state = staff.new_tournament(organiser, chosen, club, now, secrets.SystemRandom())
        return await (await self._repository.add(state)).view()

    async def read(self, tournament: str) -> Copy:
        return await self._censored(await self._repository.read(tournament))

    async def played(self, tournament: str) -> Played:
        """With every name as it is stored, withheld or not."""
        return played((await self._repository.read(tournament)).state)

    async def role(self, state: State, player: PlayerId) -> TournamentRole | None:
        return role_of(state, player, await self._admins(state))

    async def participation(self, copy: Copy, player: PlayerId) -> Participation:
        return with_admins(copy.participation(player), player, await self._admins(copy.state))

    async def summaries_of_club(self, club: str) -> list[TournamentSummary]:
        return await self._listings.of_club(club)

    async def of_player(self, player: PlayerId) -> list[MyTournament]:
        return await self._listings.of_player(player, self.clubs)

    async def export(self, player: PlayerId) -> dict[str, object]:
        return {"tournaments": tuple(await self._listings.all_of_player(player, self.clubs))}

    async def erase(self, event: Deleted) -> None:
        """From those in Redis. SQL erases them from the rest."""

        async def erase(edit: Edit) -> None:
            staff.erase(edit, event.player)
            if await self._has_nobody_to_run_it(edit.state):
                staff.wind_up(edit)

        for copy in await self._repository.live_of(event.player):
            copy = await self._repository.change(copy.state.id, erase)
            if not copy.state.rounds and await self._has_nobody_to_run_it(copy.state):
                await self._repository.remove(await self._upkeep.attend(copy.state.id) or copy)

    async def exclude_if_banned(self, event: Sanctioned) -> None:
        if await self._pairer.banned_among([event.player]):
            await self._change_theirs(event.player, partial(entry.exclude, player=event.player))

    async def rename(self, event: Renamed) -> None:
        """Gives a player their present name in every unfinished tournament."""

        async def rename(edit: Edit) -> None:
            if found := await self._people.one(event.player):
                staff.rename(edit, found.person)

        await self._change_theirs(event.player, rename)

    async def impose_name(
        self, tournament: str, old: str, new: str, locked_until: int | None
    ) -> None:
        decide = partial(settings.impose_name, old=old, new=new, locked_until=locked_until)
        await self._repository.change(tournament, decide)

    async def enter(
        self, tournament: str, person: Person, body: requests.TournamentEntry
    ) -> Participation:
        added: list[str] = []

        def add_names(edit: Edit) -> None:
            added[:] = entry.add_names(edit, [body.names or []], True, [body.roster])

        async def enter(edit: Edit) -> None:
            if await self._has_nobody_to_run_it(edit.state):
                raise refusal("entry_closed")
            entry.enter(edit, person, await self._party_partner(person.player), body)
            mine = edit.state.entrant_of(person.player)
            pair = edit.state.players_of(mine) if mine else []
            # A block is not given away.
            if body.partner and await self._pairer.blocks_among(pair):
                raise entry.no_such_partner()

        if body.names is None:
            copy = await self.change(tournament, person.player, enter)
        else:
            copy = await self.act(tournament, person.player, add_names)
        me = await self.participation(copy, person.player)
        return replace(me, entrant=added[0]) if added else me

    async def change(
        self, tournament: str, actor: PlayerId, decide: Decision, look_first: bool = False
    ) -> Copy:
        """Makes a change that anyone may ask for, and then whatever follows from it.

        With `look_first`, `decide` sees every online table as it is this instant: for a change
        that depends on whether one has begun or ended.
        """
        state = (await self._repository.read(tournament)).state
        admins = await self._admins(state)
        is_staff = role_of(state, actor, admins)
        limit = limits.TOURNAMENT_ACTS if is_staff else limits.ENTRY_CHANGES
        await self._node.rate_limiter.spend(limit, actor)

        async def prepared(edit: Edit) -> None:
            # The log names an admin who has never acted here.
            unknown = is_staff and edit.state.person_of(actor) is None
            if unknown and (admin := await self._people.one(actor)):
                edit.add_player(admin.person)
            if look_first and (news := await self._tables.look(edit.state)):
                online.take_in(edit, news)
                settle(edit)
            if deciding := decide(edit):
                await deciding

        check = partial(self._checks.check, clubs=self.clubs)
        copy = await self._repository.change(tournament, prepared, actor, admins, check)
        # The change is made. If this fails, the tournament comes due and another node tries.
        with suppress(Refused):
            copy = await self._upkeep.attend(tournament) or copy
        return await self._censored(copy)

    async def act(
        self, tournament: str, actor: PlayerId, decide: Decision, look_first: bool = False
    ) -> Copy:
        """`change` for the organiser and helpers."""

        def as_staff(edit: Edit) -> Awaitable[None] | None:
            edit.require_staff()
            return decide(edit)

        return await self.change(tournament, actor, as_staff, look_first)

    async def next_round(self, tournament: str, actor: PlayerId, body: requests.NextRound) -> Copy:
        # Whichever of two requests comes second must not start a further round, even if the
        # first's round is over at once because every table in it is a walkover.
        meant = body.round or len((await self.read(tournament)).state.started_rounds) + 1

        async def go_on(edit: Edit) -> None:
            next_number = len(edit.state.started_rounds) + 1
            if meant < next_number and body.round:
                return
            if meant != next_number:
                raise refusal("round_unfinished")
            if not edit.state.paired_rounds:
                await self._pairer.pair(edit)
                if not body.start:
                    edit.log("round_paired", round=meant)
            if body.start:
                rounds.start(edit)

        return await self.act(tournament, actor, go_on, look_first=True)

    async def delete(self, tournament: str, actor: PlayerId) -> None:
        def empty(edit: Edit) -> None:
            edit.require_organiser()
            rounds.empty(edit)

        copy = await self.act(tournament, actor, empty, look_first=True)
        if copy.state.retired or copy.state.rounds or not await self._repository.remove(copy):
            raise Refused("stale", "the tournament changed just then; try again")

    async def add_helper(self, tournament: str, actor: PlayerId, body: requests.NewHelper) -> Copy:
        if (body.player is None) == (body.username is None):
            raise bad_value("player", "give either a player or a username")

        async def add(edit: Edit) -> None:
            if body.username is not None:
                found = await self._people.named(body.username)
            else:
                found = await self._people.one(PlayerId(body.player or ""))
            if not found or found.banned or await self._pairer.blocks_among([actor, found.player]):
                raise Refused("not_found", "there is no such player")
            staff.add_helper(edit, found.person)

        return await self.act(tournament, actor, add)

    async def announce(self, tournament: str, actor: PlayerId, text: str) -> Copy:
        """It is sent to nobody who has a block with its author."""
        await self._node.rate_limiter.spend(limits.ANNOUNCEMENTS, actor)
        copy = await self.act(tournament, actor, partial(staff.announce, typed=text))
        state = copy.state
        entered = (n for entrant in state.entrants if not entrant.withdrawn for n in entrant.people)
        people = (state.people[n] for n in (state.organiser, *state.helpers, *entered))
        hearers = {each.player for each in people if each.player} - {actor}
        blocked = await read_blocked_pairs(self._node.store, [actor], hearers)
        frame = TournamentAnnouncement(
            tournament=state.id, name=state.settings.name, text=settings.lines_of(text)
        )
        await self._node.notify([actor, *(p for p in hearers if {actor, p} not in blocked)], frame)
        return copy

    async def pad(self, pad: str, sheet: requests.PadSheet | None = None) -> ScorePad:
        """Reads a score pad, after writing `sheet` on it if that is given."""
        copy = await self._repository.read(pads.tournament_of(pad))
        address = pads.address_of(copy.state, pad)
        if sheet:
            await self._node.rate_limiter.spend(limits.PAD_WRITES, f"{copy.state.id}:{address}")
            write = partial(pads.write, pad=pad, sheet=sheet)
            copy = await self._repository.change(copy.state.id, write)
        return views.score_pad((await self._censored(copy)).state, address, self._node.clock.now())

    async def sit(self, session: Session, request: SitInTournament) -> None:
        state = (await self._repository.read(request.tournament)).state
        if not await self._tables.sit(session, state, request):
            copy = await self._upkeep.attend(state.id)
            if not (copy and await self._tables.sit(session, copy.state, request)):
                raise refusal("no_table")

    async def _admins(self, state: State) -> Set[PlayerId] | None:
        return await self.clubs.admins(state.club) if state.club else None

    async def _has_nobody_to_run_it(self, state: State) -> bool:
        """An online one whose rounds start by themselves needs nobody."""
        if state.finished_at or state.helpers or state.people[state.organiser].player:
            return False
        return not (staff.runs_itself(state) or await self._admins(state))

    async def _change_theirs(self, player: PlayerId, decide: Decision) -> None:
        for copy in await self._repository.live_of(player):
            if not copy.state.finished_at:
                await self._repository.change(copy.state.id, decide)

    async def _censored(self, copy: Copy) -> Copy:
        return copy.censored(await self._public_names.censor())

    async def _party_partner(self, player: PlayerId) -> Person | None:
        (location,) = await read_locations(self._node.store, [player])
        other = next((member for member in location.party_members if member != player), None)
        found = await self._people.one(other) if other else None
        return found.person if found and not found.banned else None
