"""Lists of tournaments: the public one, a club's and a player's."""

from collections.abc import Iterable, Set
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest

from dobleseis.features.accounts.censor import Censor
from dobleseis.features.accounts.public_names import PublicNames
from dobleseis.features.tournaments.archive import Archive
from dobleseis.features.tournaments.bodies import MyTournament, Participation, TournamentSummary
from dobleseis.features.tournaments.clubs import ClubLink
from dobleseis.features.tournaments.repository import Repository
from dobleseis.features.tournaments.requests import DAY_MS
from dobleseis.features.tournaments.storage import TournamentStore, read_summaries
from dobleseis.identity import PlayerId
from dobleseis.infra.sql.database import DatabaseUnavailable

MOST_LISTED = 100
LISTED_FOR_MS = 2 * DAY_MS
"""From its start time or its last change, whichever is later."""
FINISHED_SHOWN = 20


def with_admins(me: Participation, player: PlayerId, admins: Set[PlayerId] | None) -> Participation:
    """In a club's tournament the club's admins are the organisers, whoever made it."""
    if admins is None or (player not in admins and me.role != "organiser"):
        return me
    return replace(me, role="organiser" if player in admins else None)


class Listings:
    """Each has the unfinished, the soonest first, and then the latest that have finished.

    While SQL is away they have only those that Redis still has.
    """

    def __init__(
        self, store: TournamentStore, archive: Archive, repository: Repository, names: PublicNames
    ) -> None:
        self._store = store
        self._archive = archive
        self._repository = repository
        self._names = names

    async def public_as_stored(self, now: int) -> bytes:
        return await self._store.listed(now - LISTED_FOR_MS, MOST_LISTED)

    async def public(self, stored: bytes) -> list[TournamentSummary]:
        return await self._shown(read_summaries(stored))

    async def of_club(self, club: str) -> list[TournamentSummary]:
        found = {summary.tournament: summary for summary in await self._store.of_club(club)}
        with suppress(DatabaseUnavailable):
            for summary in await self._archive.of_club(club, FINISHED_SHOWN):
                found.setdefault(summary.tournament, summary)
        return await self._shown(found.values())

    async def of_player(self, player: PlayerId, clubs: ClubLink) -> list[MyTournament]:
        """With the unfinished ones of the clubs of which they are an admin."""
        found = []
        with suppress(DatabaseUnavailable):
            found += await self._archive.of_player(player, FINISHED_SHOWN)
        for club in await clubs.administered_by(player):
            running = [each for each in await self._store.of_club(club) if not each.finished_at]
            found += [MyTournament(summary=each, me=_onlooker(each)) for each in running]
        mine = await self._with_live(player, found, clubs)
        return mine[: sum(not each.summary.finished_at for each in mine) + FINISHED_SHOWN]

    async def all_of_player(self, player: PlayerId, clubs: ClubLink) -> list[MyTournament]:
        return await self._with_live(player, await self._archive.of_player(player, None), clubs)

    async def _with_live(
        self, player: PlayerId, found: list[MyTournament], clubs: ClubLink
    ) -> list[MyTournament]:
        censor = await self._names.censor()
        for copy in await self._repository.live_of(player):
            me = copy.censored(censor).participation(player)
            found.append(MyTournament(summary=copy.summary, me=me))
        latest = {each.summary.tournament: each for each in found}.values()
        of_clubs = {each.summary.club for each in latest}
        admins = {club: await clubs.admins(club) if club else None for club in of_clubs}
        mine = [
            MyTournament(summary=_censored(each.summary, censor), me=me)
            for each in latest
            if (me := with_admins(each.me, player, admins[each.summary.club])).role or me.entrant
        ]
        return sorted(mine, key=lambda each: _in_order(each.summary))

    async def _shown(self, found: Iterable[TournamentSummary]) -> list[TournamentSummary]:
        censor, ordered = await self._names.censor(), sorted(found, key=_in_order)
        unfinished = sum(not summary.finished_at for summary in ordered)
        return [_censored(summary, censor) for summary in ordered[: unfinished + FINISHED_SHOWN]]


def _onlooker(summary: TournamentSummary) -> Participation:
    nothing = dict.fromkeys(("role", "entrant", "partner_code", "rank", "next"))
    return Participation(tournament=summary.tournament, **nothing)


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
