"""One tournament's routes, for entering it and for organising it."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from dobleseis.client.calls import Calls
from dobleseis.features.tournaments.bodies import (
    PadLinks,
    Participation,
    Tournament,
    TournamentLog,
)
from dobleseis.features.tournaments.lists.bodies import ListPreview


class TournamentApi(Calls):
    """From `Api.tournament` or `Api.create_tournament`, and acting as that `Api`'s player.

    Keyword arguments are the fields of the route's body. Rounds and tables count from 1.
    """

    def __init__(self, send: Callable[..., Awaitable[bytes]], id: str) -> None:
        super().__init__(send, "tournaments", id)
        self.id = id

    async def read(self) -> Tournament:
        return await self._ask(Tournament, "GET")

    async def me(self) -> Participation:
        return await self._ask(Participation, "GET", "me")

    async def log(self, page: int = 1) -> TournamentLog:
        return await self._get(TournamentLog, "log", page=page)

    async def standings_csv(self, **options: str) -> bytes:
        return await self._file("standings.csv", **options)

    async def standings_xlsx(self, **options: str) -> bytes:
        return await self._file("standings.xlsx", **options)

    async def calendar(self, **options: str) -> bytes:
        """With an `entrant`, the fixtures of theirs that have a date."""
        return await self._file("calendar.ics", **options)

    async def enter(self, **fields: Any) -> Participation:
        """With no fields, enters this player, or their party as a pair. Again, it checks in."""
        return await self._ask(Participation, "POST", "entrants", **fields)

    async def change_entrant(self, entrant: str, **fields: Any) -> Tournament:
        """`checked_in`, `withdrawn`, `disqualified`, `seeking`, `names` or `roster`."""
        return await self._ask(Tournament, "PATCH", "entrants", entrant, **fields)

    async def remove_entrant(self, entrant: str) -> Tournament:
        return await self._ask(Tournament, "DELETE", "entrants", entrant)

    async def configure(self, **settings: Any) -> Tournament:
        return await self._ask(Tournament, "PATCH", **settings)

    async def delete(self) -> None:
        await self._do("DELETE")

    async def add_helper(self, **fields: str) -> Tournament:
        """By `player` or by `username`."""
        return await self._ask(Tournament, "POST", "helpers", **fields)

    async def remove_helper(self, player: str) -> Tournament:
        return await self._ask(Tournament, "DELETE", "helpers", player)

    async def preview_list(self, text: str, **answers: Any) -> ListPreview:
        """With `columns` or `edits`, answers what an earlier preview left in doubt."""
        return await self._ask(ListPreview, "POST", "entrants", "preview", text=text, **answers)

    async def enter_list(self, entrants: Sequence[Sequence[str]], **fields: Any) -> Tournament:
        """In a club, `roster` may say which of its people each name is, or `"new"`."""
        return await self._ask(Tournament, "POST", "entrants", "list", entrants=entrants, **fields)

    async def substitute(self, entrant: str, place: int, **fields: str) -> Tournament:
        """With a `name` or a `player`."""
        path = "entrants", entrant, "substitute"
        return await self._ask(Tournament, "POST", *path, place=place, **fields)

    async def seed(self, entrants: Sequence[str]) -> Tournament:
        return await self._ask(Tournament, "PUT", "seeds", entrants=entrants)

    async def next_round(self, **fields: Any) -> Tournament:
        """Pairs and starts it; with `start=False`, only pairs it."""
        return await self._ask(Tournament, "POST", "rounds", **fields)

    async def take_back(self, round: int) -> Tournament:
        return await self._ask(Tournament, "DELETE", "rounds", round)

    async def swap(self, round: int, one: str, other: str) -> Tournament:
        return await self._ask(Tournament, "POST", "rounds", round, "swap", entrants=[one, other])

    async def change_clock(self, round: int, **fields: Any) -> Tournament:
        """`extend_ms`, `extend_grace_ms` or `call_time`, and `table` for one table."""
        return await self._ask(Tournament, "POST", "rounds", round, "clock", **fields)

    async def set_result(self, round: int, table: int, **fields: Any) -> Tournament:
        """`score=[212, 140]`, perhaps with a `foul`; or `absent=[1]` for a walkover."""
        return await self._ask(Tournament, "PUT", "rounds", round, "tables", table, **fields)

    async def clear_result(self, round: int, table: int) -> Tournament:
        return await self._ask(Tournament, "DELETE", "rounds", round, "tables", table)

    async def restart_match(self, round: int, table: int) -> Tournament:
        return await self._ask(Tournament, "POST", "rounds", round, "tables", table, "restart")

    async def report(self, round: int, table: int, **fields: Any) -> Tournament:
        """A player's `score` for their fixture. The other side's sending the same confirms it."""
        path = "rounds", round, "tables", table, "report"
        return await self._ask(Tournament, "POST", *path, **fields)

    async def withdraw_report(self, round: int, table: int) -> Tournament:
        return await self._ask(Tournament, "DELETE", "rounds", round, "tables", table, "report")

    async def set_dates(self, round: int, table: int | None = None, **at: int | None) -> Tournament:
        """`play_at` or `play_by`, of a round or of one of its fixtures."""
        path = ("rounds", round) if table is None else ("rounds", round, "tables", table)
        return await self._ask(Tournament, "PATCH", *path, **at)

    async def set_by_hand(self, round: int, table: int, by_hand: bool = True) -> Tournament:
        path = "rounds", round, "tables", table
        return await self._ask(Tournament, "PATCH", *path, by_hand=by_hand)

    async def pause(self, paused: bool = True) -> Tournament:
        return await self._ask(Tournament, "POST", "pause", paused=paused)

    async def announce(self, text: str) -> Tournament:
        return await self._ask(Tournament, "POST", "announcements", text=text)

    async def take_down_announcement(self, number: int) -> Tournament:
        return await self._ask(Tournament, "DELETE", "announcements", number)

    async def give_penalty(self, entrant: str, points: int, reason: str, **more: Any) -> Tournament:
        fields = {"entrant": entrant, "points": points, "reason": reason} | more
        return await self._ask(Tournament, "POST", "penalties", **fields)

    async def lift_penalty(self, penalty: int) -> Tournament:
        return await self._ask(Tournament, "DELETE", "penalties", penalty)

    async def finish(self) -> Tournament:
        return await self._ask(Tournament, "POST", "finish")

    async def pad_links(self, renew: bool = False) -> PadLinks:
        """Renewing them ends the old ones."""
        return await self._ask(PadLinks, "POST" if renew else "GET", "pads")
