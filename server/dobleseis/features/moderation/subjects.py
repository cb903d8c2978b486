"""The player, club or tournament that a request names, and renaming the last two."""

from dataclasses import dataclass

from dobleseis.features.accounts.storage import People, refusal
from dobleseis.features.clubs.service import Clubs
from dobleseis.features.moderation.bodies import NewReport, NewSanction
from dobleseis.features.moderation.entries import Subject
from dobleseis.features.tournaments.service import Tournaments


@dataclass(eq=False)
class Subjects:
    _people: People
    _clubs: Clubs
    _tournaments: Tournaments

    async def named_in(self, body: NewReport | NewSanction) -> Subject:
        if body.club is not None:
            club = (await self._clubs.load(body.club)).state
            owner = next((each for each in club.roster if club.role_of(each) == "owner"), None)
            return Subject(player=owner, club=club.id, name=club.name)
        if body.tournament is not None:
            state = (await self._tournaments.read(body.tournament)).state
            organiser = state.people[state.organiser].player
            return Subject(player=organiser, tournament=state.id, name=state.settings.name)
        person = await self._people.one(body.player) if body.player else None
        if person is None:
            raise refusal("not_found")
        return Subject(player=person.player, name=person.name)

    async def rename(self, group: Subject, old: str, new: str, locked_until: int | None) -> None:
        if group.club:
            await self._clubs.impose_name(group.club, old, new, locked_until)
        elif group.tournament:
            await self._tournaments.impose_name(group.tournament, old, new, locked_until)
