"""Players' results as anyone may read them, and everything about one player for that player."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection

from dobleseis.engine.rules.modes import PAIRS_MODES
from dobleseis.engine.table.results.entrants import Rating
from dobleseis.engine.table.results.ratings import bot_ratings, is_provisional, shown
from dobleseis.errors import Refused
from dobleseis.features.accounts.storage import People, StoredPerson, refusal
from dobleseis.features.history import leaderboards, opponents, storage
from dobleseis.features.history.boards import board_of
from dobleseis.features.history.bodies import (
    BotRating,
    History,
    Leader,
    Leaderboard,
    PartnerRecord,
    Partners,
    PastMatch,
    Profile,
    RatingHistory,
    Totals,
)
from dobleseis.features.history.storage import Span
from dobleseis.identity import PlayerId
from dobleseis.infra.journal.service import Journal
from dobleseis.infra.sql.paging import pages_of
from dobleseis.infra.steps import in_thread_if

PAGE_SIZE = 20
LEADERS_A_PAGE = 50
CHART_POINTS = 500
EXPORT_BATCH = 200

T = TypeVar("T")


@dataclass(eq=False)
class Profiles:
    """Each read first waits for the journal, so it shows every match that has ended."""

    _people: People
    _journal: Journal
    _queue_games: tuple[str, ...]

    async def profile(self, player: PlayerId) -> Profile:
        stored = await self._find(player)
        totals = await self._read(lambda sql: storage.totals_of(sql, player))

        def played(program: bool) -> dict[str, Totals]:
            boards = {mode: board_of(mode, program) for mode in PAIRS_MODES}
            return {mode: totals[board] for mode, board in boards.items() if board in totals}

        return Profile(
            player=player,
            name=stored.name,
            account=stored.person.account,
            since=stored.since,
            modes=dict.fromkeys(self._queue_games, storage.NO_TOTALS) | played(stored.program),
            program=stored.program,
            as_program={} if stored.program else played(True),
        )

    async def history(self, player: PlayerId, page: int, viewer: PlayerId | None) -> History:
        await self._find(player)
        span = _span(page, PAGE_SIZE)
        matches, length = await self._history(player, viewer == player, span)
        return History(matches=tuple(matches), page=page, pages=pages_of(length, span.most))

    async def partners(self, player: PlayerId, page: int) -> Partners:
        await self._find(player)
        span = _span(page, PAGE_SIZE)
        partners, length = await self._partners(player, span)
        return Partners(partners=tuple(partners), page=page, pages=pages_of(length, span.most))

    async def ratings(self, player: PlayerId, mode: str) -> RatingHistory:
        _check_mode(mode)
        board = board_of(mode, (await self._find(player)).program)
        points = await self._read(
            lambda sql: storage.rating_points(sql, player, board, CHART_POINTS)
        )
        return RatingHistory(points=tuple(points))

    async def leaderboard(self, mode: str, page: int, programs: bool = False) -> Leaderboard:
        _check_mode(mode)
        await self._journal.catch_up()
        span, board = _span(page, LEADERS_A_PAGE), board_of(mode, programs)
        rows, length = await self._read(lambda sql: leaderboards.page_of(sql, board, *span))
        shared = await self._read(
            lambda sql: leaderboards.shared_ranks(sql, board, rows, span.skip)
        )
        names = await self._names([row.player for row in rows])
        leaders = tuple(
            Leader(
                rank=rank,
                shared_rank=tied,
                player=row.player,
                name=name,
                rating=shown(storage.rating_in(row)),
                provisional=is_provisional(storage.rating_in(row)),
                games=row.games,
            )
            for rank, (row, name, tied) in enumerate(
                zip(rows, names, shared, strict=True), span.skip + 1
            )
        )
        fixed = bot_ratings(mode) if programs else {}
        bots = tuple(BotRating(bot=bot, rating=shown(rating)) for bot, rating in fixed.items())
        pages = pages_of(length, span.most)
        return Leaderboard(mode=mode, leaders=leaders, page=page, pages=pages, bots=bots)

    async def rating(self, player: PlayerId, mode: str, program: bool = False) -> Rating:
        """The player's rating in a mode, or the starting one if they have none."""
        board = board_of(mode, program)
        return await self._journal.read(lambda sql: storage.rating(sql, player, board), player)

    async def met_enough(self, player: PlayerId, since: int) -> tuple[PlayerId, ...]:
        """Those with whom the player has had their share of rated matches since then."""
        return await self._journal.read(
            lambda sql: opponents.met_enough(sql, player, since), player
        )

    async def export(self, player: PlayerId) -> dict[str, object]:
        def ratings(sql: Connection) -> dict[str, object]:
            boards = dict.fromkeys([*self._queue_games, *storage.totals_of(sql, player)])
            return {b: tuple(storage.rating_points(sql, player, b, None)) for b in boards}

        return {
            "profile": await self.profile(player),
            "matches": await _whole(partial(self._history, player, True)),
            "partners": await _whole(partial(self._partners, player)),
            "ratings": await self._read(ratings),
        }

    async def _history(
        self, player: PlayerId, private: bool, span: Span
    ) -> tuple[list[PastMatch], int]:
        return await self._read(lambda sql: storage.history(sql, player, span, private))

    async def _partners(self, player: PlayerId, span: Span) -> tuple[list[PartnerRecord], int]:
        rows, length = await self._read(lambda sql: storage.partners_of(sql, player, span))
        names = await self._names([row.partner for row in rows])
        partners = [
            PartnerRecord(
                player=row.partner,
                name=name,
                mode=row.mode,
                played=row.played,
                wins=row.won + row.lisas,
                losses=row.played - row.won,
            )
            for row, name in zip(rows, names, strict=True)
        ]
        return partners, length

    async def _names(self, players: Sequence[PlayerId]) -> list[str]:
        """Empty for anyone who is gone."""
        return [person.name if person else "" for person in await self._people.several(players)]

    async def _read(self, query: Callable[[Connection], T]) -> T:
        return await self._journal.database.read(query)

    async def _find(self, player: PlayerId) -> StoredPerson:
        stored = await self._people.one(player)
        if stored is None:
            raise refusal("not_found")
        await self._journal.catch_up(player)
        return stored


async def _whole(read: Callable[[Span], Awaitable[tuple[list[T], int]]]) -> tuple[T, ...]:
    """In batches, so that a long listing holds no reader for long."""
    items: list[T] = []
    while batch := (await read(Span(len(items), EXPORT_BATCH)))[0]:
        items += batch
    # A match that ends meanwhile pushes one entry into the next batch as well.
    return tuple(await in_thread_if(len(items) > EXPORT_BATCH, dict.fromkeys, items))


def _check_mode(mode: str) -> None:
    """A game that the queues no longer offer keeps its ratings."""
    if mode not in PAIRS_MODES:
        raise Refused("not_found", f"the rated modes are {', '.join(PAIRS_MODES)}")


def _span(page: int, size: int) -> Span:
    return Span((page - 1) * size, size)
