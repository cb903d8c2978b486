"""Score pads: each table's secret link, and the sheet that its players keep."""

import hmac
import re
from collections.abc import Iterable
from typing import NamedTuple, get_args

from dobleseis.engine.rules import lisa
from dobleseis.errors import Refused
from dobleseis.features.tournaments.bodies import PadEntry, PadEntryKind, PadLink, PadLinks
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.refusals import refusal
from dobleseis.features.tournaments.model.stage import table_size
from dobleseis.features.tournaments.model.state import Score, State, Table
from dobleseis.features.tournaments.requests import PadSheet

MOST_ENTRIES_IN_ALL = 25_000
"""On the pads that one tournament keeps at a time: about 100 for each of 256 tables."""

_KINDS: tuple[PadEntryKind, ...] = get_args(PadEntryKind)
_NEXT_KINDS = 10_000
_PAD = re.compile(
    r"(?P<tournament>[0-9a-f]{24})(?P<round>[0-9]{3})?(?P<number>[0-9]{3})[0-9a-f]{16}"
)


class Address(NamedTuple):
    """What a pad's link serves."""

    round: int | None
    """None for whichever is the latest to have started."""
    number: int


def links(state: State) -> PadLinks:
    """For as many tables as the field needs or any round has had; by date, each open fixture."""
    if state.settings.by_date:
        wanted = [
            Address(number, table.number)
            for number, round_ in enumerate(state.rounds, 1)
            for table in round_.tables
            if table.result is None
        ]
    else:
        entered = sum(not (each.substitute or each.withdrawn) for each in state.entrants)
        needed = entered // table_size(state.settings.stages[0])
        count = max([needed, *(table.number for table in state.tables())])
        wanted = [Address(None, number) for number in range(1, count + 1)]
    return PadLinks(pads=tuple(PadLink(a.number, _pad(state, a), a.round) for a in wanted))


def renew_links(edit: Edit) -> None:
    edit.state.pad_links += 1
    edit.log("pads_renewed")


def tournament_of(pad: str) -> str:
    return _parts(pad)["tournament"]


def address_of(state: State, pad: str) -> Address:
    """If the link is good."""
    parts = _parts(pad)
    address = Address(int(parts["round"]) if parts["round"] else None, int(parts["number"]))
    if not hmac.compare_digest(pad, _pad(state, address)):
        raise _no_such_pad()
    return address


def table_at(state: State, address: Address) -> tuple[int, Table] | None:
    """With its round's number, if that round has started and has such a table."""
    started = state.started_rounds
    number = address.round or (0 if state.settings.by_date else len(started))
    table = started[number - 1].table(address.number) if 0 < number <= len(started) else None
    return (number, table) if table else None


def sheet_of(table: Table) -> str:
    return str(table.attempt)


def packed(lines: Iterable[PadEntry]) -> tuple[int, ...]:
    """Each as its points followed by one digit for its kind and side. This is a stored format.

    The digit has room for five kinds. For each five before its own, an entry adds `_NEXT_KINDS`.
    """
    numbers = []
    for each in lines:
        fives, kind = divmod(_KINDS.index(each.kind), 5)
        numbers.append(_NEXT_KINDS * fives + 10 * each.points + 2 * kind + each.side)
    return tuple(numbers)


def entries(table: Table) -> tuple[PadEntry, ...]:
    return tuple(
        PadEntry(_KINDS[each // _NEXT_KINDS * 5 + each % 10 // 2], each % 2, _points(each))
        for each in table.pad
    )


def _points(entry: int) -> int:
    return entry % _NEXT_KINDS // 10


def score_of(state: State, table: Table) -> Score:
    bruk, score = state.scoring.bruk, [0, 0]
    for entry in table.pad:
        side, points = entry % 2, _points(entry)
        if bruk and points and score[1 - side]:
            score = [0, 0]
        else:
            score[side] += points
    return score[0], score[1]


def is_lisa(state: State, table: Table) -> bool:
    """Whether the side that leads has won every hand, whatever bonuses the other has."""
    score = score_of(state, table)
    won = {entry.side for entry in entries(table) if entry.kind == "hand" and entry.points}
    return lisa.is_lisa(state.settings.rules.traits, score.index(max(score)), won)


def write(edit: Edit, pad: str, sheet: PadSheet) -> None:
    state, written = edit.state, packed(sheet.entries)
    _, table = table_at(state, address_of(state, pad)) or (0, None)
    if table is None or sheet.sheet != sheet_of(table):
        raise Refused("stale", "this table now has another match")
    if (written, sheet.final) == (table.pad, table.reported):
        return
    if table.result:
        raise refusal("table_finished")
    edit.require_unfinished()
    if not table.by_hand:
        raise refusal("table_online")
    if sheet.revision != table.revision:
        raise Refused("stale", "another phone has written on this pad")
    grows = len(written) > len(table.pad)
    table.pad, table.reported = written, sheet.final
    table.revision += 1
    if sheet.final and len(set(score_of(state, table))) == 1:
        raise refusal("level_score", field="entries")
    if grows and sum([len(each.pad) for each in state.tables()]) > MOST_ENTRIES_IN_ALL:
        raise refusal("too_large", most=MOST_ENTRIES_IN_ALL)


def _pad(state: State, address: Address) -> str:
    numbers = [each for each in address if each is not None]
    signature = state.derived_id("pad", state.pad_links, *numbers)[:16]
    return state.id + "".join(f"{each:03}" for each in numbers) + signature


def _parts(pad: str) -> re.Match[str]:
    if parts := _PAD.fullmatch(pad):
        return parts
    raise _no_such_pad()


def _no_such_pad() -> Refused:
    return Refused("not_found", "there is no such score pad; ask the organiser for its link")
