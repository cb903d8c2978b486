"""One club's routes, for its members and its admins."""

from collections.abc import Awaitable, Callable
from typing import Any, Literal

from dobleseis.client.calls import Calls
from dobleseis.client.tournament import TournamentApi
from dobleseis.features.clubs.bodies import (
    Club,
    ClubPeople,
    ClubTable,
    ClubTables,
    SeasonResults,
    SeasonTable,
)
from dobleseis.features.tournaments.bodies import Tournament, TournamentList, TournamentSummary


class ClubApi(Calls):
    """From `Api.club` or `Api.create_club`, and acting as that `Api`'s player.

    Keyword arguments are the fields of the route's body. Seasons and pages count from 1.
    """

    def __init__(self, send: Callable[..., Awaitable[bytes]], id: str) -> None:
        super().__init__(send, "clubs", id)
        self.id = id

    async def read(self) -> Club:
        return await self._ask(Club, "GET")

    async def configure(self, **settings: Any) -> Club:
        return await self._ask(Club, "PATCH", **settings)

    async def delete(self) -> None:
        """For good, with all its seasons."""
        await self._do("DELETE")

    async def join(self) -> Club:
        """The answer's `role` is `applicant` where an admin must let this player in."""
        return await self._ask(Club, "POST", "members")

    async def set_role(self, player: str, role: Literal["owner", "admin", "member"]) -> Club:
        """`member` also lets an applicant in."""
        return await self._ask(Club, "PUT", "members", player, role=role)

    async def remove(self, player: str) -> Club:
        """Removes a member or refuses an applicant. With one's own id, leaves."""
        return await self._ask(Club, "DELETE", "members", player)

    async def people(self) -> ClubPeople:
        """Whom its results belong to, with or without an account, and the claims to them."""
        return await self._get(ClubPeople, "people")

    async def rename_person(self, person: str, name: str) -> None:
        await self._do("PATCH", "people", person, name=name)

    async def remove_person(self, person: str) -> None:
        """Only a typed name that has no results."""
        await self._do("DELETE", "people", person)

    async def merge(self, person: str, into: str) -> None:
        """From the present season on. Into a claim's `claimant`, it grants that claim."""
        await self._do("PUT", "people", person, "merge", into=into)

    async def separate(self, person: str) -> None:
        """Undoes a merge of the present season."""
        await self._do("DELETE", "people", person, "merge")

    async def claim(self, person: str) -> None:
        """Asks the admins to count that person's results for this player."""
        await self._do("PUT", "people", person, "claim")

    async def end_claim(self, player: str) -> None:
        """Declines a member's claim. With one's own id, takes it back."""
        await self._do("DELETE", "claims", player)

    async def tables(self) -> tuple[ClubTable, ...]:
        return (await self._ask(ClubTables, "GET", "tables")).tables

    async def tournaments(self) -> tuple[TournamentSummary, ...]:
        return (await self._ask(TournamentList, "GET", "tournaments")).tournaments

    async def create_tournament(self, **settings: Any) -> TournamentApi:
        """With `copy_of` and `starts_at`, the same again."""
        made = await self._ask(Tournament, "POST", "tournaments", **settings)
        return TournamentApi(self._send, made.tournament)

    async def begin_season(self, name: str = "", season: int | None = None) -> Club:
        """With the number that the `season` is meant to get, it is safe to repeat."""
        return await self._ask(Club, "POST", "seasons", name=name, season=season)

    async def season_table(
        self, season: int, by: Literal["players", "pairs"] = "players", page: int = 1
    ) -> SeasonTable:
        return await self._get(SeasonTable, "seasons", season, by, page=page)

    async def season_results(self, season: int, page: int = 1) -> SeasonResults:
        return await self._get(SeasonResults, "seasons", season, "results", page=page)

    async def strike_result(self, match: str) -> None:
        """Takes a match that was played at one of the club's tables out of its season."""
        await self._do("DELETE", "results", match)
