"""A club's tournaments: making and listing them, and counting the finished ones for its season."""

from collections import Counter
from collections.abc import Iterable

from dobleseis.features.accounts.names import skeleton
from dobleseis.features.clubs.results import PLAYED, TYPED, Played, Source
from dobleseis.features.clubs.service import Clubs, NoSuchClub
from dobleseis.features.tournaments.bodies import Tournament, TournamentList
from dobleseis.features.tournaments.events import TournamentFinished
from dobleseis.features.tournaments.requests import NewTournament
from dobleseis.features.tournaments.service import Tournaments
from dobleseis.identity import Person, PlayerId
from dobleseis.infra.journal.storage import new_entry
from dobleseis.infra.node import Node


class ClubTournaments:
    def __init__(self, node: Node) -> None:
        self._clubs = node.get(Clubs)
        self._tournaments = node.get(Tournaments)
        self._journal = node.journal

    async def create(self, club: str, organiser: Person, wanted: NewTournament) -> Tournament:
        """Unless it is a copy, it has the house rules and clock wherever it names none."""
        state = await self._clubs.state(club)
        state.require(organiser.player, "admin")
        if wanted.copy_of is None:
            house = {"rules": state.rules} if state.rules_suit_tournaments else {}
            given = wanted.model_dump(exclude_unset=True)
            wanted = NewTournament.model_validate({**house, "turn_ms": state.turn_ms, **given})
        return await self._tournaments.create(organiser, wanted, club=club)

    async def listed(self, club: str, viewer: PlayerId | None) -> TournamentList:
        await self._clubs.readable(club, viewer)
        return TournamentList(tournaments=tuple(await self._tournaments.summaries_of_club(club)))

    async def count(self, event: TournamentFinished) -> None:
        """Puts a finished tournament's matches in the place of any counted for it before."""
        tournament = await (await self._tournaments.read(event.tournament)).view()
        if tournament.club is None or tournament.finished_at is None:
            return
        try:
            club = await self._clubs.load(tournament.club)
        except NoSuchClub:
            return
        members = [club.people[player] for player in club.state.members]
        people, names = _people_of(tournament, members)
        matches = [
            Played(
                match=table.match,
                sides=[
                    [person for entrant in side for person in people[entrant]]
                    for side in table.sides
                ],
                pairs=True,
                score=table.score,
                winner=table.winner,
                lisa=table.lisa,
            )
            for round in tournament.rounds
            for table in round.tables
            if table.score and table.winner is not None and not table.absent
        ]
        at = tournament.finished_at
        source = Source(tournament.club, tournament.tournament, tournament.version, at, matches)
        await self._journal.entries.append(new_entry(PLAYED, source, names))


def _people_of(
    tournament: Tournament, members: Iterable[Person]
) -> tuple[dict[str, list[str]], dict[PlayerId, str]]:
    """Each entrant's people as `Played` has them, and the names of those who are players.

    A typed name stands for a member if it looks like that member's name and nobody else's, in the
    club or in the tournament.
    """
    entered = Counter(skeleton(name) for entrant in tournament.entrants for name in entrant.names)
    alike: dict[str, list[Person]] = {}
    for member in members:
        alike.setdefault(skeleton(member.name), []).append(member)
    names: dict[PlayerId, str] = {}

    def person(name: str, player: PlayerId | None) -> str:
        looks = skeleton(name)
        if player is None and looks and entered[looks] == len(alike.get(looks, ())) == 1:
            player = alike[looks][0].player
        if player is None:
            return TYPED + name if name else ""
        names[player] = name
        return player

    people = {
        entrant.entrant: list(map(person, entrant.names, entrant.players))
        for entrant in tournament.entrants
    }
    return people, names
