"""Requests about parties and queues."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from dobleseis.engine.protocol import requests
from dobleseis.engine.protocol.listings import PartyInvitation
from dobleseis.engine.protocol.terms import RANKED, Queue
from dobleseis.engine.table import seating
from dobleseis.errors import Refused
from dobleseis.features.accounts.service import Accounts
from dobleseis.features.history.service import Profiles
from dobleseis.features.matchmaking.matchmaker import Matchmaker
from dobleseis.features.matchmaking.status import party_frame
from dobleseis.features.matchmaking.storage import PROPOSAL_MS, QueueStore, refusal
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.play.storage import Places
from dobleseis.features.play.transfers import Transfers
from dobleseis.features.presence.locations import Location, StoredProposal
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.features.presence.tickets import Ticket
from dobleseis.identity import Person, PlayerId
from dobleseis.infra.ids import new_code, new_id, typed_code
from dobleseis.infra.limits import CODE_GUESSES
from dobleseis.infra.node import Node
from dobleseis.infra.session import Session


@dataclass(eq=False)
class Queues:
    _node: Node
    _store: QueueStore
    _matchmaker: Matchmaker
    _rooms: Rooms
    _transfers: Transfers
    _players: ConnectedPlayers
    _accounts: Accounts
    _profiles: Profiles

    async def handle(self, session: Session, request: requests.LobbyRequest) -> None:
        player = session.player
        match request:
            case requests.CreateParty() | requests.JoinParty():
                before = self._players.location(player).party
                location = await self._enter_party(session, request)
                if location.party == before:
                    session.send(party_frame(location))
            case requests.LeaveParty():
                location = await self._store.leave_party(player)
            case requests.JoinQueue():
                location = await self._join(session, request)
            case requests.Propose():
                location = await self._propose(session, request)
            case requests.AnswerProposal(accept=True):
                location = await self._players.refresh(player)
                location = await self._accept(session, location, request)
            case requests.AnswerProposal():
                location = await self._store.decline(player)
            case requests.LeaveQueue():
                location = await self._leave(player, request)
        self._players.update(player, location)

    async def search_again(
        self, asker: Session, location: Location, players: list[PlayerId], mode: str
    ) -> None:
        """Queues a player or their party, who hold no place, to drop in at a Rápida table."""
        ticket = replace(await self._ticket(asker, location, players, "rapida", mode), drop_in=True)
        self._players.update(asker.player, await self._enqueue(asker.player, ticket, {}))

    async def invitation(self, typed: str, address: str) -> PartyInvitation:
        await self._node.rate_limiter.spend(CODE_GUESSES, address)
        party = await self._store.party(typed_code(typed)[:16])
        if party is None:
            raise refusal(b"no_such_party")
        await self._node.rate_limiter.refund(CODE_GUESSES, address)
        return PartyInvitation(members=party.members)

    async def _enter_party(
        self, session: Session, request: requests.CreateParty | requests.JoinParty
    ) -> Location:
        (person,) = await self._accounts.people([session.player])
        person = session.labelled(person)
        if isinstance(request, requests.CreateParty):
            return await self._store.create_party(person, new_code())
        await self._node.rate_limiter.spend(CODE_GUESSES, session.address)
        code = typed_code(request.code)[:16]
        location = await self._store.join_party(person, code, request.instead_of)
        await self._node.rate_limiter.refund(CODE_GUESSES, session.address)
        return location

    async def _join(self, session: Session, request: requests.JoinQueue) -> Location:
        player = session.player
        location = await self._players.refresh(player)
        location.require_free(but=request.instead_of)
        members = [] if request.alone else location.party_members
        if members and members[0] != player:
            raise Refused("not_host", "the party's creator queues for both; send party.propose")
        if request.with_bots and request.queue == RANKED:
            raise Refused("bad_message", "Clasificatoria has no bots")
        ticket = await self._ticket(
            session, location, members or [player], request.queue, request.mode
        )
        ticket = replace(_as_asked(ticket, {player: request}), with_bots=request.with_bots)
        return await self._enqueue(player, ticket, {player: request.instead_of})

    async def _leave(self, player: PlayerId, request: requests.LeaveQueue) -> Location:
        try:
            return await self._store.leave_queue(player)
        except Refused:
            table = (await self._players.refresh(player)).table if request.or_table else None
            take_back = partial(seating.take_back_search, player=player)
            if not (table and await self._rooms.decide(table, take_back)):
                raise
            return await self._players.refresh(player)

    async def _propose(self, session: Session, request: requests.Propose) -> Location:
        """Refuses now whatever would keep the partner from accepting."""
        player = session.player
        location = await self._players.refresh(player)
        location.require_free(but=request.instead_of)
        if len(members := location.party_members) < 2:
            raise Refused("party_required", "there is no partner to ask")
        ticket = await self._ticket(session, location, members, request.queue, request.mode)
        partner = next(person for person in ticket.people if person.player != player)
        (theirs,) = await self._players.locations([partner.player])
        who = {"player": partner.player, "name": partner.name}
        seated = theirs.table not in (None, location.table, location.finished_table)
        queued = theirs.ticket not in (None, location.ticket)
        if (seated or queued) and not theirs.appears_offline:
            raise refusal(b"partner_seated" if seated else b"partner_queued", **who)
        if seated or queued or not theirs.online:
            raise refusal(b"partner_offline", **who)
        until = self._node.clock.now() + PROPOSAL_MS
        proposal = StoredProposal(
            player,
            request.queue,
            request.mode,
            until,
            request.instead_of,
            request.drop_in,
            request.confirm,
        )
        location = await self._store.propose(proposal)
        if location.party and location.party.proposal != proposal:
            return await self._accept(session, location, request)
        return location

    async def _accept(
        self, session: Session, location: Location, request: requests.Searching
    ) -> Location:
        player = session.player
        proposal = location.party.proposal if location.party else None
        if proposal is None or proposal.player == player:
            raise refusal(b"no_proposal")
        ticket = await self._ticket(
            session, location, location.party_members, proposal.queue, proposal.mode
        )
        ticket = _as_asked(ticket, {player: request, proposal.player: proposal})
        places = {player: request.instead_of, proposal.player: proposal.instead_of}
        return await self._enqueue(player, ticket, places, proposal)

    async def _enqueue(
        self,
        asker: PlayerId,
        ticket: Ticket,
        instead_of: dict[PlayerId, str | None],
        accepted: StoredProposal | None = None,
    ) -> Location:
        granted = []

        async def grant(places: Places) -> bool:
            if ticket.queue == RANKED and any(left.effects.desertions for left in places.tables):
                message = "leaving this ranked match would close Clasificatoria to you for a while"
                raise Refused("busy", message, reason="ranked_match")
            granted.append(await self._store.join_queue(asker, ticket, places.json(), accepted))
            return True

        await self._transfers.move(dict.fromkeys(ticket.players) | instead_of, grant)
        self._matchmaker.wake(ticket.pool, ticket.mode)
        return granted[0]

    async def _ticket(
        self, asker: Session, location: Location, players: list[PlayerId], queue: Queue, mode: str
    ) -> Ticket:
        """`location` is the asker's. A partner has the label that they joined the party with."""
        if mode not in (offered := self._node.settings.queue_games):
            raise Refused("bad_message", f"mode must be one of {', '.join(offered)}")
        if queue == "duo" and len(players) < 2:
            raise Refused("party_required", "Dúo is for a party of two")
        members = location.party.members if location.party else ()
        programs = {member.player for member in members if member.program}
        people = tuple(
            asker.labelled(person)
            if person.player == asker.player
            else replace(person, program=person.program or person.player in programs)
            for person in await self._accounts.people(players)
        )
        ratings, met = [], []
        if queue == RANKED:
            for person in sorted(people, key=lambda person: person.player != asker.player):
                await self._check_may_be_ranked(
                    person, "own" if person.player == asker.player else "partner"
                )
            if people[0].program != people[-1].program:
                message = "a person and a program cannot play Clasificatoria together"
                raise Refused("not_allowed", message, reason="mixed_party")
            ratings = [await self._profiles.rating(p.player, mode, p.program) for p in people]
            since = self._node.clock.now() - self._node.settings.repeat_window_ms
            met = [
                await self._profiles.met_enough(p.player, since) for p in people if not p.program
            ]
        now = self._node.clock.now()
        return Ticket(new_id(), queue, mode, now, people, tuple(ratings), met_enough=tuple(met))

    async def _check_may_be_ranked(self, person: Person, whose: str) -> None:
        who = {"player": person.player, "name": person.name, "reason": whose}
        if not person.account:
            raise Refused(
                "account_required", "Clasificatoria is for players with an account", **who
            )
        await self._accounts.require_no(
            "barred", person.player, player=person.player, name=person.name
        )
        if until := await self._accounts.cooldown_until(person.player):
            message = "leaving a ranked match keeps a player out of Clasificatoria for a while"
            raise Refused("cooldown", message, until=until, **who)


def _as_asked(
    ticket: Ticket, askers: Mapping[PlayerId, requests.Searching | StoredProposal]
) -> Ticket:
    """A party drops in if all who were asked agree. Each member accepts a table for themselves."""
    if ticket.queue == RANKED:
        return replace(ticket, confirming=tuple(p for p, asked in askers.items() if asked.confirm))
    drop_in = ticket.queue == "rapida" and all(asked.drop_in for asked in askers.values())
    return replace(ticket, drop_in=drop_in)
