"""Requests about tournaments, and what other features may ask of them."""

import secrets
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from dobleseis.engine.protocol.requests import SitInTournament
from dobleseis.errors import Refused
from dobleseis.features.accounts.public_names import Censor, PublicNames
from dobleseis.features.accounts.screening.service import NameFilter
from dobleseis.features.accounts.storage import People
from dobleseis.features.presence.blocks import read_blocked_pairs
from dobleseis.features.presence.locations import Location
from dobleseis.features.presence.service import ConnectedPlayer, ConnectedPlayers, PlayerListener
from dobleseis.features.tournaments import requests as bodies
from dobleseis.features.tournaments.archive import Archive
from dobleseis.features.tournaments.bodies import (
    MyTournament,
    Participation,
    ScorePad,
    Tournament,
    TournamentAnnouncement,
    TournamentSummary,
)
from dobleseis.features.tournaments.model import entry, online, pads, rounds, settings, staff, views
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.refusals import bad_value, refusal
from dobleseis.features.tournaments.model.standings import standings
from dobleseis.features.tournaments.model.state import State
from dobleseis.features.tournaments.online_tables import OnlineTables
from dobleseis.features.tournaments.pairer import Pairer
from dobleseis.features.tournaments.repository import Copy, Decision, Repository
from dobleseis.features.tournaments.screening import screened
from dobleseis.features.tournaments.storage import TournamentStore
from dobleseis.features.tournaments.upkeep import Upkeep
from dobleseis.identity import Person, PlayerId
from dobleseis.infra import limits
from dobleseis.infra.node import Node
from dobleseis.infra.session import Session
from dobleseis.infra.sql.database import DatabaseUnavailable

MOST_UNFINISHED = 20
"""That one account organises."""
MOST_LISTED = 100
LISTED_FOR_MS = 2 * bodies.DAY_MS
"""From its start time or its last change, whichever is later."""
FINISHED_SHOWN = 20


class Tournaments(PlayerListener):
    def __init__(self, node: Node, store: TournamentStore) -> None:
        self._node = node
        self._store = store
        self._people = People(node.store)
        self._names = node.get(NameFilter)
        self._public_names = node.get(PublicNames)
        self._players = node.get(ConnectedPlayers)
        self._archive = node.get(Archive)
        self._repository = node.get(Repository)
        self._pairer = node.get(Pairer)
        self._tables = node.get(OnlineTables)
        self._upkeep = node.get(Upkeep)
        self.on_finish = self._upkeep.on_finish
        """Each is called with a `Tournament` that has finished, and again after any later change.

        A call may be repeated, on any node, and is repeated until it has returned without raising.
        """

    async def create(
        self, organiser: Person, body: bodies.NewTournament, club: str | None = None
    ) -> Tournament:
        """Whoever gives a `club` has checked that the organiser may act for it."""
        if not organiser.account:
            raise Refused("account_required", "register to organise a tournament")
        copied = None if body.copy_of is None else await self._repository.read(body.copy_of)
        now = self._node.clock.now()
        chosen = settings.new_settings(body, now, copied.state.settings if copied else None)
        await self._names.check(chosen.name, "title", by=organiser.player)
        theirs = [c.state for c in await self._live_of(organiser.player) if not c.state.finished_at]
        if sum(s.role_of(organiser.player) == "organiser" for s in theirs) >= MOST_UNFINISHED:
            raise refusal("too_many_tournaments", most=MOST_UNFINISHED)
        await self._node.rate_limiter.spend(limits.NEW_TOURNAMENTS, organiser.player)
        state = staff.new_tournament(organiser, chosen, club, now, secrets.SystemRandom())
        return (await self._repository.add(state)).view

    async def read(self, tournament: str) -> Copy:
        return await self._censored(await self._repository.read(tournament))

    async def listed(self) -> list[TournamentSummary]:
        found = await self._store.listed(self._node.clock.now() - LISTED_FOR_MS, MOST_LISTED)
        censor = await self._public_names.censor()
        return sorted((_censored(summary, censor) for summary in found), key=_in_order)

    async def summaries_of_club(self, club: str) -> list[TournamentSummary]:
        """The unfinished, the soonest first, and then the latest that have finished."""
        found = {summary.tournament: summary for summary in await self._store.of_club(club)}
        with suppress(DatabaseUnavailable):
            for summary in await self._archive.of_club(club, FINISHED_SHOWN, views.summary):
                found.setdefault(summary.tournament, summary)
        unfinished = sum(not summary.finished_at for summary in found.values())
        shown = sorted(found.values(), key=_in_order)[: unfinished + FINISHED_SHOWN]
        censor = await self._public_names.censor()
        return [_censored(summary, censor) for summary in shown]

    async def of_player(self, player: PlayerId) -> list[MyTournament]:
        """As `summaries_of_club`. While SQL is away, only those that Redis still has."""
        archived = []
        with suppress(DatabaseUnavailable):
            archived = await self._archive.of_player(player, FINISHED_SHOWN, partial(_mine, player))
        found = await self._with_live(player, archived)
        shown = found[: sum(not each.summary.finished_at for each in found) + FINISHED_SHOWN]
        censor = await self._public_names.censor()
        return [replace(each, summary=_censored(each.summary, censor)) for each in shown]

    async def export(self, player: PlayerId) -> dict[str, object]:
        archived = await self._archive.of_player(player, None, partial(_mine, player))
        return {"tournaments": tuple(await self._with_live(player, archived))}

    async def erase(self, player: PlayerId) -> None:
        """From those in Redis. The journal erases them from SQL."""
        for copy in await self._live_of(player):
            await self._repository.change(copy.state.id, partial(staff.erase, player=player))

    def moved(self, connected: ConnectedPlayer, old: Location) -> None:
        new = connected.location.person
        if new and old.person and new.name != old.person.name:
            self._node.tasks.spawn(self.rename(new.player))

    async def rename(self, player: PlayerId) -> None:
        """Gives a player their present name in every unfinished tournament."""

        async def rename(edit: Edit) -> None:
            if found := await self._people.one(player):
                staff.rename(edit, found.person)

        for copy in await self._live_of(player):
            await self._repository.change(copy.state.id, rename)

    async def impose_name(
        self, tournament: str, old: str, new: str, locked_until: int | None
    ) -> None:
        decide = partial(settings.impose_name, old=old, new=new, locked_until=locked_until)
        await self._repository.change(tournament, decide)

    async def enter(
        self, tournament: str, person: Person, body: bodies.TournamentEntry
    ) -> Participation:
        added: list[str] = []

        def add_names(edit: Edit) -> None:
            added[:] = entry.add_names(edit, [body.names or []], may_repeat=True)

        async def enter(edit: Edit) -> None:
            entry.enter(edit, person, await self._party_partner(person.player), body)
            mine = edit.state.entrant_of(person.player)
            pair = [edit.state.people[n].player for n in mine.people] if mine else []
            if body.partner and await read_blocked_pairs(self._node.store, [*filter(None, pair)]):
                raise entry.no_such_partner()

        if body.names is None:
            copy = await self.change(tournament, person.player, enter)
        else:
            copy = await self.act(tournament, person.player, add_names)
        me = copy.participation(person.player)
        return replace(me, entrant=added[0]) if added else me

    async def change(self, tournament: str, actor: PlayerId, decide: Decision) -> Copy:
        """Makes a change that anyone may ask for, and then whatever follows from it."""
        is_staff = (await self.read(tournament)).state.role_of(actor)
        limit = limits.TOURNAMENT_ACTS if is_staff else limits.ENTRY_CHANGES
        await self._node.rate_limiter.spend(limit, actor)
        copy = await self._repository.change(tournament, screened(decide, self._names), actor)
        # The change is made. If this fails, the tournament comes due and another node tries.
        with suppress(Refused):
            copy = await self._upkeep.attend(tournament) or copy
        return await self._censored(copy)

    async def act(
        self, tournament: str, actor: PlayerId, decide: Decision, look_first: bool = False
    ) -> Copy:
        """`change` for the organiser and helpers. With `look_first`, `decide` sees every online
        table as it is this instant: for an act that depends on whether one has begun or ended.
        """

        async def as_staff(edit: Edit) -> None:
            edit.require_staff()
            if look_first:
                online.take_in(edit, await self._tables.look(edit.state))
                rounds.settle(edit)
            if deciding := decide(edit):
                await deciding

        return await self.change(tournament, actor, as_staff)

    async def next_round(self, tournament: str, actor: PlayerId, body: bodies.NextRound) -> Copy:
        # Whichever of two requests comes second must not start a further round, even if the
        # first's round is over at once because every table in it is a walkover.
        meant = body.round or len((await self.read(tournament)).state.started_rounds) + 1

        async def go_on(edit: Edit) -> None:
            next_number = len(edit.state.started_rounds) + 1
            if meant < next_number and body.round:
                return
            if meant != next_number:
                raise refusal("round_unfinished")
            if not rounds.is_paired(edit.state):
                await self._pairer.pair(edit)
                if not body.start:
                    edit.log("round_paired", round=meant)
            if body.start:
                rounds.start(edit)

        return await self.act(tournament, actor, go_on, look_first=True)

    async def delete(self, tournament: str, actor: PlayerId) -> None:
        def empty(edit: Edit) -> None:
            edit.require_organiser()
            if edit.state.ever_finished or any(
                table.begun for round_ in edit.state.rounds for table in round_.tables
            ):
                raise refusal("has_results")
            while edit.state.rounds:
                rounds.take_back(edit, len(edit.state.rounds))

        copy = await self.act(tournament, actor, empty, look_first=True)
        if copy.state.retired or copy.state.rounds or not await self._repository.remove(copy):
            raise Refused("stale", "the tournament changed just then; try again")

    async def add_helper(self, tournament: str, actor: PlayerId, body: bodies.NewHelper) -> Copy:
        if (body.player is None) == (body.username is None):
            raise bad_value("player", "give either a player or a username")

        async def add(edit: Edit) -> None:
            if body.username is not None:
                found = await self._people.named(body.username)
            else:
                found = await self._people.one(PlayerId(body.player or ""))
            if found is None or found.banned:
                raise Refused("not_found", "there is no such player")
            staff.add_helper(edit, found.person)

        return await self.act(tournament, actor, add)

    async def announce(self, tournament: str, actor: PlayerId, text: str) -> Copy:
        await self._node.rate_limiter.spend(limits.ANNOUNCEMENTS, actor)
        await self._people.require_no("muted", actor)
        copy = await self.act(tournament, actor, partial(staff.announce, typed=text))
        state = copy.state
        entered = (n for entrant in state.entrants if not entrant.withdrawn for n in entrant.people)
        hearers = {state.people[n].player for n in (state.organiser, *state.helpers, *entered)}
        frame = TournamentAnnouncement(
            tournament=state.id, name=state.settings.name, text=settings.lines_of(text)
        )
        await self._node.notify(filter(None, hearers), frame)
        return copy

    async def pad(self, pad: str, sheet: bodies.PadSheet | None = None) -> ScorePad:
        """Reads a score pad, after writing `sheet` on it if that is given."""
        state = (await self.read(pads.tournament_of(pad))).state
        number = pads.number_of(state, pad)
        if sheet:
            await self._node.rate_limiter.spend(limits.PAD_WRITES, f"{state.id}:{number}")
            write = partial(pads.write, pad=pad, sheet=sheet)
            state = (await self._censored(await self._repository.change(state.id, write))).state
        return views.score_pad(state, number, self._node.clock.now())

    async def sit(self, session: Session, request: SitInTournament) -> None:
        state = (await self._repository.read(request.tournament)).state
        await self._tables.sit(session, state, request.instead_of)

    async def _censored(self, copy: Copy) -> Copy:
        return copy.censored(await self._public_names.censor())

    async def _party_partner(self, player: PlayerId) -> Person | None:
        (location,) = await self._players.locations([player])
        other = next((member for member in location.party_members if member != player), None)
        found = await self._people.one(other) if other else None
        return found.person if found and not found.banned else None

    async def _live_of(self, player: PlayerId) -> list[Copy]:
        copies = [await self._repository.live(each) for each in await self._store.of_player(player)]
        return [copy for copy in copies if copy]

    async def _with_live(
        self, player: PlayerId, archived: list[MyTournament]
    ) -> list[MyTournament]:
        censor = await self._public_names.censor()
        live = [
            MyTournament(
                summary=views.summary(copy.state), me=copy.censored(censor).participation(player)
            )
            for copy in await self._live_of(player)
        ]
        latest = {each.summary.tournament: each for each in archived + live}.values()
        mine = [each for each in latest if each.me.role or each.me.entrant]
        return sorted(mine, key=lambda each: _in_order(each.summary))


def _mine(player: PlayerId, state: State) -> MyTournament:
    return MyTournament(
        summary=views.summary(state), me=views.participation(state, player, standings(state))
    )


def _censored(summary: TournamentSummary, censor: Censor) -> TournamentSummary:
    winners = zip_longest(summary.winner_players, summary.winners)
    return replace(
        summary,
        organiser=censor.shown(summary.organiser_player, summary.organiser),
        winners=tuple(censor.shown(player, name) for player, name in winners),
    )


def _in_order(summary: TournamentSummary) -> tuple[bool, int]:
    """The unfinished by their start, and then the finished, the latest first."""
    if summary.finished_at:
        return True, -summary.finished_at
    return False, summary.starts_at or summary.created_at
