"""The journal entries about matches. Their shapes are a stored format.

A feature reacts to every finished match, exactly once, with `journal.on(FINISHED, apply)` and
`finished_match(entry)`. The id of a player who has been deleted reads as an empty string.
"""

from msgspec import Struct, convert, json

from dobleseis.engine.protocol.terms import RANKED, Queue
from dobleseis.engine.rules.record import Record
from dobleseis.engine.table.results.entrants import Finish
from dobleseis.engine.table.results.outcomes import Outcome, Rerating, outcomes
from dobleseis.features.history.record_blob import Document, pack
from dobleseis.identity import MatchId, PlayerId
from dobleseis.infra.journal.storage import Entry, new_entry

FINISHED = "finished"
DESERTED = "deserted"


class Seat(Struct, frozen=True):
    player: PlayerId | None
    side: int
    bot: str | None = None
    bot_name: str = ""
    former: bool = False
    """A person whose seat went to another. These come after the seats themselves."""
    program: bool = False


class Rated(Struct, frozen=True):
    """Changes, not values: the player may have been rated in another match since this one began."""

    points: int
    sigma_factor: float


class Result(Struct, frozen=True):
    """What a match means for one person: see `Outcome`."""

    player: PlayerId
    seat: int
    counted: bool
    won: bool
    lisa: bool
    with_bots: bool
    partner: PlayerId | None
    left: bool
    removed: bool
    rated: Rated | None
    rerated: bool
    program: bool = False


class RecordedMatch(Struct, frozen=True):
    """What goes with a record's blob."""

    match: MatchId
    seats: list[Seat]


class FinishedMatch(RecordedMatch, frozen=True):
    mode: str
    queue: Queue | None
    at: int
    abandoned: bool
    winner: int | None
    lisa: bool
    score: tuple[int, ...]
    results: list[Result]
    club: str | None
    checked: bool
    """Whether it is of a kind that is checked for shared tiles."""
    auto_moves: tuple[tuple[int, int], ...] = ()
    group: str | None = None


class Desertion(Struct, frozen=True):
    """Someone has left a ranked match that goes on."""

    player: PlayerId
    match: MatchId
    mode: str
    at: int
    rated: Rated
    program: bool = False


def key_of(match: MatchId) -> str:
    return f"match:{match}"


def finished_match(entry: Entry) -> FinishedMatch:
    fields = json.decode(entry.data)
    if "checked" not in fields:  # Store format 2 named the table's origin instead.
        origin, name = fields.get("origin") or (None, None)
        fields["club"] = name if origin == "club" else None
        fields["checked"] = origin == "tournament" or fields["queue"] == RANKED
    return convert(fields, FinishedMatch)


def finish_entry(finish: Finish, record: Record | None) -> tuple[dict[str, object], bytes]:
    """The entry for a match's end, and its blob, which is empty without a record."""
    seats = _seats(finish, record) if record else []
    kept = record is not None or finish.policy.counted
    finished = FinishedMatch(
        match=finish.match,
        seats=seats,
        mode=finish.mode,
        queue=finish.policy.queue,
        at=finish.at,
        abandoned=finish.abandoned,
        winner=finish.winner,
        lisa=finish.lisa,
        score=finish.score,
        results=[_result(outcome) for outcome in outcomes(finish) if kept],
        club=finish.policy.club,
        checked=finish.policy.checked,
        auto_moves=finish.auto_moves,
        group=finish.policy.group,
    )
    people = [entrant.person for entrant in (*finish.entrants, *finish.former) if entrant.person]
    names = {person.player: person.name for person in people if kept}
    blob = pack(_nameless(record, seats)) if record else b""
    return new_entry(FINISHED, finished, names, key_of(finish.match)), blob


def desertion_entry(finish: Finish, outcome: Outcome) -> dict[str, object]:
    """The entry that lowers a deserter's rating. `finish` is the match as it stands."""
    assert outcome.rating
    rated = _rated(outcome.rating)
    data = Desertion(outcome.player, finish.match, finish.mode, finish.at, rated, outcome.program)
    return new_entry(DESERTED, data, {outcome.player: ""})


def _seats(finish: Finish, record: Record) -> list[Seat]:
    seats = [
        Seat(entrant.person.player, entrant.side, program=entrant.person.program)
        if entrant.person
        else Seat(None, entrant.side, recorded.bot, recorded.name)
        for entrant, recorded in zip(finish.entrants, record.players or (), strict=True)
    ]
    return seats + [
        Seat(e.person.player, e.side, former=True, program=e.person.program)
        for e in finish.former
        if e.person
    ]


def _nameless(record: Record, seats: list[Seat]) -> Document:
    """Each person in `seating` becomes their place in `seats`, so that the blob names nobody."""
    document: Document = record.model_dump(mode="json") | {"players": None}
    named = [seat.player for seat in seats]
    for held in document.get("seating", ()):
        if held["player"]:
            held |= {"player": named.index(held["player"]), "name": ""}
    return document


def _result(outcome: Outcome) -> Result:
    return Result(
        player=outcome.player,
        seat=outcome.seat,
        counted=outcome.counted,
        won=outcome.won,
        lisa=outcome.lisa,
        with_bots=outcome.with_bots,
        partner=outcome.partner,
        left=outcome.left,
        removed=outcome.removed,
        rated=_rated(outcome.rating) if outcome.rating else None,
        rerated=outcome.rerated,
        program=outcome.program,
    )


def _rated(rating: Rerating) -> Rated:
    return Rated(rating.points, rating.after.sigma / rating.before.sigma)
