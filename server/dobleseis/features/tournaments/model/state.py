"""A tournament as it is stored. These shapes are a stored format: add fields with defaults."""

import hmac
from collections.abc import Iterator
from typing import TypeAlias

from msgspec import Struct, json

from dobleseis.engine.rules.modes import every_option, parse_rules
from dobleseis.errors import Refused
from dobleseis.features.tournaments.bodies import (
    ActKind,
    PadEntry,
    Penalty,
    TournamentRole,
    TournamentSettings,
    TournamentStatus,
)
from dobleseis.identity import MatchId, PlayerId, TableId

FORMAT = 1

Score: TypeAlias = tuple[int, int]
Sides: TypeAlias = tuple[list[str], list[str]]
"""The entrants of each side of a table."""


class _Stored(Struct, omit_defaults=True):
    pass


class Member(_Stored):
    """A person. Everything else names them by their place in `State.people`, so that a deleted
    player is erased in one place.
    """

    name: str = ""
    player: PlayerId | None = None


class Entrant(_Stored):
    id: str
    people: list[int]
    lot: int
    """Drawn at entry: the last tie-break, and the order of a draw."""
    partner_code: str
    alone: bool = False
    """One person who needs a partner."""
    seeking: bool = False
    substitute: bool = False
    checked_in: bool = False
    withdrawn: bool = False
    expelled: bool = False
    """Withdrawn by the organiser."""


class Result(_Stored):
    score: Score
    winner: int | None
    lisa: bool = False
    absent: list[int] = []
    """In a walkover, the sides that did not come."""
    excused: list[str] = []
    """Entrants of those sides who did come, and whose partner for the round did not."""
    match: MatchId | None = None


class OnlineTable(_Stored):
    """What was last seen of a table that has been opened."""

    seq: int
    terms: str
    """A digest of the fixture and pause that it had."""
    playing: bool = False
    moved: bool = False
    empty_seats: list[int] = []
    score: Score = (0, 0)


class Table(_Stored):
    sides: Sides
    attempt: int
    """Unique in the tournament, and new whenever this table's match has to start afresh."""
    result: Result | None = None
    ends_at: int | None = None
    grace_until: int | None = None
    by_hand: bool = False
    online: OnlineTable | None = None
    entries: list[PadEntry] = []
    revision: int = 0
    reported: bool = False

    @property
    def entrants(self) -> list[str]:
        return self.sides[0] + self.sides[1]

    @property
    def begun(self) -> bool:
        """Whether anything has been played. A walkover is not play."""
        if self.result:
            return not self.result.absent
        return bool(self.entries or (self.online and self.online.moved))


class Round(_Stored):
    tables: list[Table]
    byes: list[str]
    started_at: int | None = None
    finished_at: int | None = None
    ends_at: int | None = None
    provisional: bool = False
    """Paired by the server, which pairs it again if the field or a result changes first."""
    groups: list[list[str]] = []
    """In the first round of a round robin, everyone who plays it."""
    slots: list[str | None] = []
    """In a knock-out, the places of this stage of the bracket: 0 meets 1, 2 meets 3..."""
    third: list[str | None] = []
    """Beside the final, the two who play for third place."""
    game: int = 1

    @property
    def started(self) -> bool:
        return self.started_at is not None

    @property
    def entrants(self) -> list[str]:
        return [entrant for table in self.tables for entrant in table.entrants] + self.byes


class Act(_Stored):
    at: int
    kind: ActKind
    by: int | None = None
    round: int | None = None
    table: int | None = None
    entrants: list[str] = []
    people: list[int] = []
    score: Score | None = None
    old_score: Score | None = None
    amount: int | None = None
    text: str | None = None
    fields: list[str] = []


class State(_Stored, kw_only=True):
    format: int
    id: str
    secret: str
    """From which the ids of its tables and matches, and the links of its pads, are derived."""
    settings: TournamentSettings
    club: str | None = None
    created_at: int
    changed_at: int
    version: int = 0
    people: list[Member] = []
    organiser: int = 0
    helpers: list[int] = []
    entrants: list[Entrant] = []
    rounds: list[Round] = []
    penalties: list[Penalty] = []
    acts: list[Act] = []
    acts_dropped: int = 0
    serial: int = 0
    """The last number given to an attempt or a penalty."""
    pad_links: int = 0
    """How often the pads' links have been renewed."""
    paused_at: int | None = None
    held: bool = False
    """The organiser took a round back, so the next one waits for them."""
    ended_early: bool = False
    finished_at: int | None = None
    ever_finished: bool = False
    hooks_due: bool = False
    """Whether `on_finish` has yet to be called with it as it now is."""
    retired: list[TableId] = []
    """Online tables that are no longer wanted, until they have been closed."""
    name_locked_until: int | None = 0
    """After a moderator has renamed it. None for no end."""

    @property
    def status(self) -> TournamentStatus:
        if self.finished_at is not None:
            return "finished"
        return "running" if self.rounds and self.rounds[0].started else "open"

    @property
    def goal(self) -> int:
        assert self.settings.rules.goal is not None, "every game of pairs has a goal"
        return self.settings.rules.goal

    @property
    def paired_by_standing(self) -> bool:
        """Otherwise the field, and who meets whom, is fixed by the first round."""
        return self.settings.format in ("swiss", "individual")

    @property
    def started_rounds(self) -> list[Round]:
        return [round_ for round_ in self.rounds if round_.started]

    @property
    def players(self) -> set[PlayerId]:
        return {member.player for member in self.people if member.player}

    def by_id(self) -> dict[str, Entrant]:
        return {entrant.id: entrant for entrant in self.entrants}

    def entrant(self, entrant_id: str) -> Entrant:
        if found := self.by_id().get(entrant_id):
            return found
        raise Refused("not_found", "there is no such entrant")

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise Refused("not_found", "there is no such round")
        return self.rounds[number - 1]

    def table(self, round_number: int, number: int) -> Table:
        tables = self.round(round_number).tables
        if not 1 <= number <= len(tables):
            raise Refused("not_found", "that round has no such table")
        return tables[number - 1]

    def tables_in_play(self) -> Iterator[tuple[int, Table]]:
        """The tables of the last round that await a result, each with its number."""
        if self.status == "running" and self.rounds[-1].started and not self.ended_early:
            for number, table in enumerate(self.rounds[-1].tables, 1):
                if table.result is None:
                    yield number, table

    def placed(self) -> set[str]:
        """The entrants who are in some round."""
        return {entrant for round_ in self.rounds for entrant in round_.entrants}

    def person_of(self, player: PlayerId) -> int | None:
        return next((n for n, member in enumerate(self.people) if member.player == player), None)

    def entrant_of(self, player: PlayerId) -> Entrant | None:
        person = self.person_of(player)
        return next((entrant for entrant in self.entrants if person in entrant.people), None)

    def role_of(self, player: PlayerId) -> TournamentRole | None:
        person = self.person_of(player)
        if person == self.organiser:
            return "organiser"
        return "helper" if person in self.helpers else None

    def names(self, people: list[int]) -> tuple[str, ...]:
        return tuple(self.people[person].name for person in people)

    def derived_id(self, *parts: object) -> str:
        """The same on every node, and not to be guessed."""
        message = " ".join(map(str, parts)).encode()
        return hmac.digest(self.secret.encode(), message, "sha256")[:12].hex()

    def table_id(self, table: Table) -> TableId:
        """An attempt belongs to one table of one round, so opening a table twice opens it once."""
        return TableId(self.derived_id("table", table.attempt))

    def match_id(self, table: Table) -> MatchId:
        return MatchId(self.derived_id("match", table.attempt))


def seated(table: Table, entrants: dict[str, Entrant]) -> list[tuple[Entrant, int]]:
    """The entrant and the person in each seat of an online table. Partners sit opposite."""
    sides = [
        [(entrants[each], person) for each in side for person in entrants[each].people]
        for side in table.sides
    ]
    return [sides[seat % 2][seat // 2] for seat in range(4)]


# Rules are the one type here that msgspec does not know.
write_state = json.Encoder(enc_hook=every_option).encode
_decode = json.Decoder(State, dec_hook=lambda _, options: parse_rules(options)).decode


def read_state(stored: bytes | str) -> State:
    state = _decode(stored)
    if state.format > FORMAT:
        raise ValueError(f"a tournament is stored in format {state.format}, of a later release")
    return state
