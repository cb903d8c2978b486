"""A club's tournaments: making and listing them, who runs them, and who plays in them."""

from collections.abc import Sequence, Set
from functools import partial

from dobleseis.errors import Refused
from dobleseis.features.clubs import counting, ties
from dobleseis.features.clubs.service import Clubs, NoSuchClub
from dobleseis.features.clubs.state import ClubState
from dobleseis.features.tournaments.bodies import Tournament, TournamentList
from dobleseis.features.tournaments.events import TournamentFinished
from dobleseis.features.tournaments.model.played import Participant
from dobleseis.features.tournaments.requests import NewTournament
from dobleseis.features.tournaments.service import Tournaments
from dobleseis.identity import Person, PlayerId
from dobleseis.infra.node import Node
from dobleseis.infra.quota import storing
from dobleseis.infra.sql.database import DatabaseUnavailable

BYTES_A_PERSON = 200


class ClubTournaments:
    """It is also the tournaments' `ClubLink`."""

    def __init__(self, node: Node, clubs: Clubs, tournaments: Tournaments) -> None:
        self._clubs = clubs
        self._tournaments = tournaments
        self._journal = node.journal
        self._rate_limiter = node.rate_limiter
        self._clock = node.clock

    async def create(self, club: ClubState, admin: Person, wanted: NewTournament) -> Tournament:
        """Unless it is a copy, it has the house rules and clock wherever it names none."""
        if wanted.copy_of is None:
            house = {"rules": club.rules} if club.rules_suit_tournaments else {}
            given = wanted.model_dump(exclude_unset=True)
            wanted = NewTournament.model_validate({**house, "turn_ms": club.turn_ms, **given})
        return await self._tournaments.create(admin, wanted, club=club.id)

    async def listed(self, club: ClubState) -> TournamentList:
        return TournamentList(tournaments=tuple(await self._tournaments.summaries_of_club(club.id)))

    async def admins(self, club: str) -> Set[PlayerId] | None:
        try:
            return (await self._clubs.state(club)).admins
        except NoSuchClub:
            return None

    async def administered_by(self, player: PlayerId) -> list[str]:
        theirs = await self._clubs.of_player(player)
        return [each.club for each in theirs.clubs if each.role in ("owner", "admin")]

    async def tie(
        self, club: str, tournament: str, people: Sequence[Participant], taken: Set[str]
    ) -> Sequence[str | None]:
        """Only a name with no choice beside it needs SQL, so an evening goes on without it."""
        entering = ties.Entering(club, tournament, self._clock.now(), people, taken)
        chosen = [entering.chosen(each) for each in people]
        if all(each.player for each in people):
            return chosen
        try:
            members = await self._clubs.members_as_people(club)
            async with storing(self._rate_limiter, BYTES_A_PERSON * len(people)):
                return await self._journal.transact(partial(ties.tie, entering, members))
        except NoSuchClub:
            return [None] * len(people)
        except DatabaseUnavailable:
            if None in chosen:
                raise
            return chosen

    async def count(self, event: TournamentFinished) -> None:
        try:
            played = await self._tournaments.played(event.tournament)
            if played.club is None:
                return
            untied = any(not each.roster for each in counting.playing_in(played))
            members = await self._clubs.members_as_people(played.club) if untied else []
        except Refused as refusal:
            if refusal.code == "not_found":
                return
            raise
        await self._journal.transact(partial(counting.count, played, members))

    async def upgrade(self) -> None:
        """Counts those that a store of format 2 had yet to count."""
        await self._journal.drain()
        for tournament in await self._journal.database.read(counting.uncounted):
            await self.count(TournamentFinished(tournament))
