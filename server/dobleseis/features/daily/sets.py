"""Making a set of deals, and keeping it. The first person to play one causes it to be made."""

from msgspec import Struct, json
from sqlalchemy import Connection, bindparam, select

from dobleseis.engine.bots.field import CARELESSNESS, FieldBot, points_of
from dobleseis.engine.protocol.seating import SharedDeals
from dobleseis.engine.rules import duplicate
from dobleseis.engine.rules.duplicate import FixedHand
from dobleseis.engine.rules.errors import BadRecord
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.modes import every_option, parse_rules
from dobleseis.engine.rules.record import Record
from dobleseis.errors import Refused
from dobleseis.features.daily.field import Field
from dobleseis.features.daily.schema import sets
from dobleseis.features.history.record_blob import Document
from dobleseis.features.play.randomness import SystemRandomness
from dobleseis.infra.limits import HANDS_A_DAY, HANDS_OF_A_MATCH_SHARED
from dobleseis.infra.sql.schema import insert_new

_SET = select(sets).where(sets.c.name == bindparam("name"))


class DealSet(Struct, frozen=True):
    """A stored format."""

    options: dict[str, object]
    hands: tuple[FixedHand, ...]
    bots: dict[FieldBot, tuple[int, ...]] = {}
    """Each one's net points in each hand."""
    original: tuple[int, ...] | None = None
    """Those of the match that the hands are from."""

    @property
    def rules(self) -> Rules:
        return parse_rules(self.options)


def name_of(deals: SharedDeals) -> str:
    return f"{deals.match}:{deals.seat}" if deals.match else f"{deals.mode}:{deals.day}"


def for_a_day(mode: str) -> DealSet:
    rules = parse_rules({"mode": mode})
    hands = duplicate.fresh_hands(rules, HANDS_A_DAY, SystemRandomness().seed)
    return DealSet(every_option(rules), hands)


def from_a_match(document: Document, seat: int) -> DealSet:
    first = document["hands"][:HANDS_OF_A_MATCH_SHARED]
    record = Record.model_validate({"rules": document["rules"], "hands": first})
    try:
        played = list(duplicate.hands_of(record))
    except BadRecord:
        played = []
    if not played or seat >= record.rules.seat_count:
        raise Refused("not_found", "that match has no hands to play from that seat")
    hands = tuple(hand for hand, _ in played)
    moves = (move for _, made in played for move in made)
    match = duplicate.played_out(record.rules, hands, lambda _: next(moves))
    return DealSet(every_option(record.rules), hands, original=duplicate.net_points(match, seat))


def with_bots(made: DealSet, seat: int) -> DealSet:
    bots = {bot: points_of(bot, made.rules, made.hands, seat) for bot in CARELESSNESS}
    return DealSet(made.options, made.hands, bots, made.original)


def read(connection: Connection, name: str) -> tuple[DealSet, Field] | None:
    row = connection.execute(_SET, {"name": name}).first()
    if row is None:
        return None
    return json.decode(row.deals, type=DealSet), json.decode(row.field, type=Field)


def keep(connection: Connection, name: str, made: DealSet) -> DealSet:
    """Returns the set of that name, which is another if some node has made one first."""
    results = [*made.bots.values(), *filter(None, [made.original])]
    field = Field.of(len(made.hands), results)
    row = {"name": name, "deals": json.encode(made).decode(), "field": json.encode(field).decode()}
    insert_new(connection, sets, [row])
    kept = read(connection, name)
    assert kept is not None
    return kept[0]


def write_field(connection: Connection, name: str, field: Field) -> None:
    written = json.encode(field).decode()
    connection.execute(sets.update().where(sets.c.name == name).values(field=written))
