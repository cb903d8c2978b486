"""A tournament as it is stored: what people did. course.py works out what follows from it.

These shapes are a stored format: add fields with defaults.
"""

import hmac
from collections.abc import Iterator
from copy import copy
from typing import NamedTuple, TypeAlias

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from dobleseis.engine.rules.modes import AnyRules, every_option, parse_rules
from dobleseis.engine.rules.scoring import PairsScoring
from dobleseis.errors import Refused
from dobleseis.features.tournaments.bodies import (
    ActKind,
    Penalty,
    ScoreReport,
    TournamentSettings,
    TournamentStatus,
)
from dobleseis.identity import MatchId, PlayerId, TableId

FORMAT = 2

Score: TypeAlias = tuple[int, int]
Sides: TypeAlias = tuple[list[str], list[str]]
"""The entrants of each side of a table."""
Groups: TypeAlias = list[list[str | None]]
"""Each group of a round robin; or, as one group, a bracket's places, where 0 meets 1..."""


class Key(NamedTuple):
    """Where a match belongs in its stage, whichever round holds it."""

    step: int
    game: int
    place: int


class _Stored(Struct, omit_defaults=True, gc=False):
    pass


class Member(_Stored):
    """A person. Everything else names them by their place in `State.people`, so that a deleted
    player is erased in one place.
    """

    name: str = ""
    player: PlayerId | None = None
    roster: str | None = None
    """Which of its club's people this is."""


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
    left_in: int | None = None
    """The index of the stage during which they withdrew; past the last, if after the end."""
    expelled: bool = False
    """Withdrawn by the organiser."""
    disqualified: bool = False

    @property
    def withdrawn(self) -> bool:
        return self.left_in is not None

    @property
    def ready(self) -> bool:
        return self.checked_in and self.left_in is None and not self.substitute

    def outlasted(self, stage: int) -> bool:
        return self.left_in is None or self.left_in > stage


class Result(Struct, omit_defaults=True, gc=False, frozen=True):
    winner: int | None
    score: Score | None = None
    """None in a walkover, whose score is a setting."""
    lisa: bool | None = None
    """None if nobody said."""
    foul: bool = False
    absent: tuple[int, ...] = ()
    """In a walkover, the sides that did not come."""
    excused: tuple[str, ...] = ()
    """Entrants of those sides who did come, and whose partner for the round did not."""
    forfeit: bool = False
    """A walkover that nobody gave: it follows from a withdrawal."""
    match: MatchId | None = None


class OnlineTable(Struct, omit_defaults=True, gc=False, frozen=True):
    """What was last seen of a table that has been opened."""

    seq: int
    terms: str
    """A digest of the fixture and pause that it had."""
    playing: bool = False
    moved: bool = False
    empty_seats: list[int] = []
    score: Score = (0, 0)


class Table(_Stored):
    """Its fields are replaced and never changed in place, since copies of it share them."""

    number: int
    place: int
    """Which meeting of its round's step it is a match of."""
    sides: Sides
    attempt: int
    """Unique in the tournament, and new whenever this table's match has to start afresh."""
    result: Result | None = None
    ends_at: int | None = None
    grace_until: int | None = None
    by_hand: bool = False
    online: OnlineTable | None = None
    pad: tuple[int, ...] = ()
    """Its entries, each packed by pads.py."""
    reported: bool = False
    """The pad says that the match is over."""
    report: ScoreReport | None = None
    revision: int = 0
    play_at: int | None = None
    play_by: int | None = None
    played_by: dict[str, list[int]] | None = None
    """The people who played it, of each entrant that has had a substitute since."""
    game: int | None = None
    """From format 1, where a correction could put a meeting's matches out of step with its rounds:
    which match this is, if not its round's. 0 for one that counts, though nothing led to it.
    """

    @property
    def entrants(self) -> list[str]:
        return self.sides[0] + self.sides[1]

    @property
    def begun(self) -> bool:
        """Whether anything has been played. A walkover is not play."""
        if self.result:
            return not self.result.absent
        return bool(self.pad or self.report or (self.online and self.online.moved))

    @property
    def no_shows(self) -> list[str]:
        if not self.result:
            return []
        absent = (each for side in self.result.absent for each in self.sides[side])
        return [each for each in absent if each not in self.result.excused]

    def people(self, entrant: Entrant) -> list[int]:
        return (self.played_by or {}).get(entrant.id, entrant.people)


class Round(_Stored):
    """Matches that start together. `stage` and `step` count from 0, and `game` from 1."""

    stage: int
    step: int
    game: int = 1
    tables: list[Table] = []
    byes: list[str] = []
    """Where rounds are paired by standing. In other formats byes follow from the draw."""
    basis: str = ""
    """Until it starts, a digest of all that it was paired from."""
    started_at: int | None = None
    finished_at: int | None = None
    ends_at: int | None = None
    play_at: int | None = None
    play_by: int | None = None

    @property
    def started(self) -> bool:
        return self.started_at is not None

    @property
    def entrants(self) -> list[str]:
        return [entrant for table in self.tables for entrant in table.entrants] + self.byes

    def key(self, table: Table) -> Key:
        return Key(self.step, self.game if table.game is None else table.game, table.place)

    def table(self, number: int) -> Table | None:
        return next((table for table in self.tables if table.number == number), None)


class Act(Struct, omit_defaults=True, gc=False, frozen=True):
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
    draws: dict[int, Groups] = {}
    """Of each round robin or bracket that has started, or whose draw the organiser has changed.

    The first stage's holds entrants. A later one's holds places in the stage before, such as
    second in group 3, so that it follows a correction.
    """
    rounds: list[Round] = []
    penalties: list[Penalty] = []
    acts: list[Raw] = []
    """Each an `Act`, left as JSON since few are ever read."""
    acts_dropped: int = 0
    announcements: list[tuple[int, Act]] = []
    """Those on show, the latest first, each with its number in the log."""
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
    counts_as_format_1: bool = False
    """It began in format 1, and keeps that arithmetic: a bye scores even for one who never came,
    and those who go out with a lone group are ordered among the whole field.
    """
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
    def started_rounds(self) -> list[Round]:
        return [round_ for round_ in self.rounds if round_.started]

    @property
    def paired_rounds(self) -> list[Round]:
        """Those that have yet to start: one at most or, by date, all of a stage."""
        return [round_ for round_ in self.rounds if not round_.started]

    @property
    def present_stage(self) -> int:
        return max((round_.stage for round_ in self.started_rounds), default=0)

    @property
    def is_large(self) -> bool:
        """Whether working it out takes milliseconds."""
        return sum(len(round_.tables) for round_ in self.rounds) > 500

    @property
    def players(self) -> set[PlayerId]:
        return {member.player for member in self.people if member.player}

    def draft(self) -> "State":
        """A copy to change. It shares all that is never changed in place, which makes it much
        quicker to make, and to compare with this, than one that is decoded.
        """
        lists = ("helpers", "draws", "penalties", "acts", "announcements", "retired")
        return replace(
            self,
            people=list(map(replace, self.people)),
            entrants=[replace(each, people=each.people[:]) for each in self.entrants],
            rounds=[replace(r, tables=list(map(replace, r.tables))) for r in self.rounds],
            **{name: copy(getattr(self, name)) for name in lists},
        )

    @property
    def scoring(self) -> PairsScoring:
        scoring = self.settings.rules.pairs_scoring()
        assert scoring, "a tournament plays a game of pairs"
        return scoring

    def goal(self, stage: int) -> int:
        goal = self.settings.stages[stage].goal or self.settings.rules.goal
        assert goal is not None, "every game of pairs has a goal"
        return goal

    def rules(self, stage: int) -> AnyRules:
        return self.settings.rules.model_copy(update={"goal": self.goal(stage)})

    def time_limit_ms(self, stage: int) -> int | None:
        own = self.settings.stages[stage].time_limit_ms
        return self.settings.time_limit_ms if own is None else own or None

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
        if found := self.round(round_number).table(number):
            return found
        raise Refused("not_found", "that round has no such table")

    def tables(self) -> Iterator[Table]:
        return (table for round_ in self.rounds for table in round_.tables)

    def tables_in_play(self) -> list[tuple[int, Table]]:
        """Those that await a result in rounds that have started, each with its round's number."""
        return [
            (number, table)
            for number, round_ in enumerate([] if self.ended_early else self.started_rounds, 1)
            for table in round_.tables
            if table.result is None
        ]

    def placed(self) -> set[str]:
        """The entrants who are in a round that has started."""
        if self.status != "open" and 0 in self.draws:
            return {entrant for group in self.draws[0] for entrant in group if entrant}
        placed = {entrant for round_ in self.started_rounds for entrant in round_.byes}
        for round_ in self.started_rounds:
            if len(placed) < len(self.entrants):
                placed.update(round_.entrants)
        return placed

    def person_of(self, player: PlayerId) -> int | None:
        return next((n for n, member in enumerate(self.people) if member.player == player), None)

    def entrant_of(self, player: PlayerId) -> Entrant | None:
        person = self.person_of(player)
        return next((entrant for entrant in self.entrants if person in entrant.people), None)

    def names(self, people: list[int]) -> tuple[str, ...]:
        return tuple([self.people[person].name for person in people])

    def players_of(self, entrant: Entrant) -> list[PlayerId]:
        return [player for n in entrant.people if (player := self.people[n].player)]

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
decode_state = json.Decoder(State, dec_hook=lambda _, options: parse_rules(options)).decode
