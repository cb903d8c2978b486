"""Requests about parties and queues."""

from dobleseis.lobby.entrants import Person
from dobleseis.lobby.pairing import Ticket
from dobleseis.protocol import requests
from dobleseis.protocol.errors import Refused
from dobleseis.protocol.terms import RANKED
from dobleseis.rules.modes import QUEUE_MODES
from dobleseis.services.accounts import Accounts
from dobleseis.services.ids import new_code, new_id, typed_code
from dobleseis.services.limits import CODE_GUESSES
from dobleseis.services.matchmaker import Matchmaker
from dobleseis.services.session import Session
from dobleseis.services.visitors import Visitors, party_frame
from dobleseis.store.allowances import Allowances
from dobleseis.store.pulse import Clock
from dobleseis.store.standings import Standing, Standings


class Queues:
    def __init__(
        self,
        standings: Standings,
        visitors: Visitors,
        matchmaker: Matchmaker,
        accounts: Accounts,
        allowances: Allowances,
        clock: Clock,
    ) -> None:
        self._standings = standings
        self._visitors = visitors
        self._matchmaker = matchmaker
        self._accounts = accounts
        self._allowances = allowances
        self._clock = clock

    async def obey(self, session: Session, request: requests.LobbyRequest) -> None:
        player = session.player
        match request:
            case requests.CreateParty() | requests.JoinParty():
                before = self._visitors.standing(player).party
                standing = await self._enter_party(session, request)
                if standing.party == before:
                    session.send(party_frame(standing))
            case requests.LeaveParty():
                standing = await self._standings.leave_party(player)
            case requests.JoinQueue():
                standing = await self._standings.join_queue(await self._ticket(player, request))
                self._matchmaker.nudge(request.queue, request.mode)
            case requests.LeaveQueue():
                standing = await self._standings.leave_queue(player)
        self._visitors.learn(player, standing)

    async def _enter_party(
        self, session: Session, request: requests.CreateParty | requests.JoinParty
    ) -> Standing:
        (person,) = await self._accounts.people([session.player])
        if isinstance(request, requests.CreateParty):
            return await self._standings.create_party(person, new_code())
        await self._allowances.spend(CODE_GUESSES, session.address)
        standing = await self._standings.join_party(person, typed_code(request.code)[:16])
        await self._allowances.refund(CODE_GUESSES, session.address)
        return standing

    async def _ticket(self, player: str, request: requests.JoinQueue) -> Ticket:
        if request.mode not in QUEUE_MODES:
            raise Refused("bad_message", f"mode must be one of {', '.join(QUEUE_MODES)}")
        standing = await self._visitors.refresh(player)
        if standing.table or standing.ticket:
            raise Refused("busy", "you are already seated or queued")
        members = [member.player for member in standing.party.members] if standing.party else []
        if members and members[0] != player:
            raise Refused("not_host", "the party's creator queues for both")
        if request.queue == "duo" and len(members) < 2:
            raise Refused("party_required", "Dúo is for a party of two")
        people = tuple(await self._accounts.people(members or [player]))
        ratings = []
        if request.queue == RANKED:
            for person in people:
                await self._check_may_be_ranked(person)
                ratings.append(await self._accounts.rating(person.player, request.mode))
        since = self._clock.now()
        return Ticket(new_id(), request.queue, request.mode, since, people, tuple(ratings))

    async def _check_may_be_ranked(self, person: Person) -> None:
        if not person.account:
            raise Refused("account_required", "Clasificatoria is for players with an account")
        if until := await self._accounts.cooldown_until(person.player):
            message = "leaving a ranked match keeps a player out of Clasificatoria for a while"
            raise Refused("cooldown", message, until=until)
