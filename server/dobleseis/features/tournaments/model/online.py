"""What a tournament wants of its online tables, and what it makes of what it sees at them."""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from zlib import crc32

from dobleseis.engine.protocol.seating import Fixture
from dobleseis.engine.rules.results import MatchResult
from dobleseis.features.tournaments.model import rounds
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.state import OnlineTable, Result, State, seated
from dobleseis.identity import MatchId, TableId

GRACE_AFTER_AN_OUTAGE_MS = 60_000


@dataclass(frozen=True, slots=True)
class Wanted:
    """An online table that has no result yet."""

    id: TableId
    match: MatchId
    fixture: Fixture
    paused: bool
    last_seen: OnlineTable | None

    @property
    def needs_work(self) -> bool:
        """Whether it is unopened, waits for players, or has yet to hear of a change."""
        seen = self.last_seen
        return not (seen and seen.playing and seen.terms == terms_of(self.fixture, self.paused))


@dataclass(frozen=True, slots=True)
class Sighting:
    table: TableId
    seen: OnlineTable | None = None
    result: MatchResult | None = None
    """With neither this nor `seen`, the table has gone and left no result."""
    seating_tried_at: int | None = None
    """When everyone who was connected and free was seated."""


def terms_of(fixture: Fixture | None, paused: bool) -> str:
    return f"{crc32(repr((fixture, paused)).encode()):x}"


def wanted_tables(state: State, among: Set[TableId] | None = None) -> Iterator[Wanted]:
    """One at a time, since making all those of a large round would hold up other tables."""
    entrants = state.by_id()
    for number, table in state.tables_in_play():
        table_id = state.table_id(table)
        if table.by_hand or (among is not None and table_id not in among):
            continue
        fixture = Fixture(
            tournament=state.id,
            name=state.settings.name,
            round=len(state.rounds),
            number=number,
            players=tuple(state.people[n].player for _, n in seated(table, entrants)),
            grace_until=table.grace_until or 0,
            ends_at=table.ends_at,
        )
        paused = state.paused_at is not None
        yield Wanted(table_id, state.match_id(table), fixture, paused, table.online)


def take_in(edit: Edit, sightings: list[Sighting], resumed: int = 0) -> None:
    """Any node may report any table at any time. `resumed` is when the last outage ended."""
    state = edit.state
    in_play = {state.table_id(table): (n, table) for n, table in state.tables_in_play()}
    for sighting in sightings:
        seen, result = sighting.seen, sighting.result
        if sighting.table not in in_play:
            # A node with an old copy of the tournament may have opened it again.
            if seen and sighting.table not in state.retired:
                state.retired.append(sighting.table)
            continue
        number, table = in_play[sighting.table]
        if result:
            score = (result.score[0], result.score[1])
            table.result = Result(score, result.winner, result.lisa, match=state.match_id(table))
            table.online = None
        elif seen is None:
            # One that closed from idleness while it waited must not begin its grace again.
            grace_until = table.grace_until if table.online and not table.online.playing else None
            edit.restart(table)
            table.grace_until = grace_until or table.grace_until
        elif table.online is None or seen.seq >= table.online.seq:
            if table.online is None or _news(seen) != _news(table.online):
                table.online = seen
            if not seen.playing and sighting.seating_tried_at and state.paused_at is None:
                _wait_or_walk_over(edit, number, sighting.seating_tried_at, resumed)


def _news(seen: OnlineTable) -> object:
    return seen.terms, seen.playing, seen.moved, seen.empty_seats, seen.score


def _wait_or_walk_over(edit: Edit, number: int, tried_at: int, resumed: int) -> None:
    state = edit.state
    table = state.rounds[-1].tables[number - 1]
    assert table.online
    assert table.grace_until
    # Nobody could come while the server was away.
    after_outage = resumed + min(state.settings.grace_ms, GRACE_AFTER_AN_OUTAGE_MS)
    table.grace_until = max(table.grace_until, after_outage)
    if tried_at >= table.grace_until and table.online.empty_seats:
        seats = seated(table, state.by_id())
        rounds.walk_over(edit, number, {seats[seat][0].id for seat in table.online.empty_seats})
