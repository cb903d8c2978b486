"""What a tournament needs to know of its club. The clubs' feature supplies it."""

from collections.abc import Collection, Sequence, Set
from typing import Protocol

from dobleseis.features.tournaments.model.played import Participant
from dobleseis.identity import PlayerId


class ClubLink(Protocol):
    async def admins(self, club: str) -> Set[PlayerId] | None:
        """None if the club is gone, so that whoever made a tournament runs it."""

    async def administered_by(self, player: PlayerId) -> Collection[str]: ...

    async def tie(
        self, club: str, tournament: str, people: Sequence[Participant], taken: Set[str]
    ) -> Sequence[str | None]:
        """Which of the club's people each is. Their `roster` is the organiser's choice, if any.

        `taken` are in the tournament already. It is asked again if a change is retried.
        """


class NoClubs:
    async def admins(self, club: str) -> Set[PlayerId] | None:
        return None

    async def administered_by(self, player: PlayerId) -> Collection[str]:
        return ()

    async def tie(
        self, club: str, tournament: str, people: Sequence[Participant], taken: Set[str]
    ) -> Sequence[str | None]:
        return [None] * len(people)
