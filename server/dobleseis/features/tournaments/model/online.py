"""What a tournament wants of its online tables, and what it makes of what it sees at them."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from zlib import crc32

from dobleseis.engine.protocol.seating import Fixture
from dobleseis.engine.rules.results import MatchResult
from dobleseis.features.tournaments.model import walkovers
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.state import OnlineTable, Result, State, Table, seated
from dobleseis.identity import MatchId, TableId

GRACE_AFTER_AN_OUTAGE_MS = 60_000


@dataclass(frozen=True, slots=True)
class Wanted:
    """An online table that has no result yet. It is opened once one of its players comes."""

    id: TableId
    match: MatchId
    stage: int
    fixture: Fixture
    paused: bool
    last_seen: OnlineTable | None

    @property
    def needs_work(self) -> bool:
        """Whether it is unopened, waits for players, or has yet to hear of a change."""
        seen = self.last_seen
        return not (seen and seen.playing and seen.terms == terms_of(self.fixture, self.paused))


@dataclass(frozen=True, slots=True)
class TableNews:
    table: TableId
    seen: OnlineTable | None = None
    result: MatchResult | None = None
    """With neither this nor `seen`, the table is not open, and left no result."""
    seating_tried_at: int | None = None
    """When everyone who was connected and free was seated."""


def terms_of(fixture: Fixture | None, paused: bool) -> str:
    return f"{crc32(repr((fixture, paused)).encode()):x}"


def online_tables(state: State) -> list[tuple[int, Table]]:
    return [each for each in state.tables_in_play() if not each[1].by_hand]


def awaits_players(state: State) -> bool:
    """By date, only a table that somebody has opened does."""
    seen = [table.online for _, table in online_tables(state)]
    return any(not each.playing if each else not state.settings.by_date for each in seen)


def wanted_tables(state: State, named: Set[TableId] | None = None) -> Iterator[Wanted]:
    """All, or those `named`. One at a time, since making a large round's would hold up others."""
    entrants = state.by_id()
    for round_number, table in online_tables(state):
        table_id = state.table_id(table)
        if named is not None and table_id not in named:
            continue
        fixture = Fixture(
            tournament=state.id,
            name=state.settings.name,
            round=round_number,
            number=table.number,
            players=tuple(state.people[n].player for _, n in seated(table, entrants)),
            grace_until=table.grace_until or 0,
            ends_at=table.ends_at,
        )
        stage, paused = state.round(round_number).stage, state.paused_at is not None
        yield Wanted(table_id, state.match_id(table), stage, fixture, paused, table.online)


def take_in(edit: Edit, all_news: list[TableNews], resumed: int = 0) -> None:
    """Any node may report any table at any time. `resumed` is when the last outage ended."""
    state = edit.state
    in_play = {state.table_id(each[1]): each for each in online_tables(state)} if all_news else {}
    for news in all_news:
        seen, result = news.seen, news.result
        if news.table not in in_play:
            # A node with an old copy of the tournament may have opened it again.
            if seen and news.table not in state.retired:
                state.retired.append(news.table)
            continue
        round_number, table = in_play[news.table]
        if result:
            score = (result.score[0], result.score[1])
            table.result = Result(result.winner, score, result.lisa, match=state.match_id(table))
            table.online = None
        elif seen is None and news.seating_tried_at:
            if table.online is None:
                _wait_or_walk_over(edit, round_number, table, news.seating_tried_at, resumed)
        elif seen is None:
            # One that closed while it waited must not begin its grace again.
            grace_until = None if table.online and table.online.playing else table.grace_until
            state.retired += [] if table.online else [news.table]
            edit.restart(table)
            table.grace_until = grace_until or table.grace_until
        elif table.online is None or seen.seq >= table.online.seq:
            _note(edit, round_number, table, seen)
            if not seen.playing and news.seating_tried_at:
                _wait_or_walk_over(edit, round_number, table, news.seating_tried_at, resumed)


def _note(edit: Edit, round_number: int, table: Table, seen: OnlineTable) -> None:
    def what_matters(of: OnlineTable) -> object:
        return of.terms, of.playing, of.moved, of.empty_seats, of.score

    state = edit.state
    if table.online is None or what_matters(seen) != what_matters(table.online):
        table.online = seen
    if state.settings.by_date and seen.playing and table.ends_at is None:
        limit_ms = state.time_limit_ms(state.round(round_number).stage)
        table.ends_at = limit_ms and edit.clock + limit_ms


def _wait_or_walk_over(
    edit: Edit, round_number: int, table: Table, tried_at: int, resumed: int
) -> None:
    state = edit.state
    if table.grace_until is None or state.paused_at is not None:
        return
    # Nobody could come while the server was away.
    after_outage = resumed + min(state.settings.grace_ms, GRACE_AFTER_AN_OUTAGE_MS)
    table.grace_until = max(table.grace_until, after_outage)
    empty_seats = table.online.empty_seats if table.online else range(4)
    if tried_at >= table.grace_until and empty_seats:
        seats = seated(table, state.by_id())
        walkovers.walk_over(edit, round_number, table, {seats[seat][0].id for seat in empty_seats})
