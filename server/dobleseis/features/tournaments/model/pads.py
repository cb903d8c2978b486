"""Score pads: each table's secret link, and the sheet that its players keep."""

import hmac
import re

from dobleseis.errors import Refused
from dobleseis.features.tournaments.bodies import PadLink, PadLinks
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.refusals import refusal
from dobleseis.features.tournaments.model.state import Score, State, Table
from dobleseis.features.tournaments.requests import PadSheet

_PAD = re.compile(r"(?P<tournament>[0-9a-f]{24})(?P<number>[0-9]{3})[0-9a-f]{16}")


def links(state: State) -> PadLinks:
    """For as many tables as the field needs, or any round has had."""
    a_table = 4 if state.settings.format == "individual" else 2
    needed = sum(not (each.substitute or each.withdrawn) for each in state.entrants) // a_table
    count = max([needed, *(len(round_.tables) for round_ in state.rounds)])
    return PadLinks(pads=tuple(PadLink(n, _pad(state, n)) for n in range(1, count + 1)))


def renew_links(edit: Edit) -> None:
    edit.state.pad_links += 1
    edit.log("pads_renewed")


def tournament_of(pad: str) -> str:
    return _parts(pad)["tournament"]


def number_of(state: State, pad: str) -> int:
    """The table's number, if the link is good."""
    number = int(_parts(pad)["number"])
    if not hmac.compare_digest(pad, _pad(state, number)):
        raise _no_such_pad()
    return number


def table_at(state: State, number: int) -> Table | None:
    """In the latest round that has started."""
    started = state.started_rounds
    return started[-1].tables[number - 1] if started and number <= len(started[-1].tables) else None


def sheet_of(table: Table) -> str:
    return str(table.attempt)


def score_of(table: Table) -> Score:
    first, second = (sum(e.points for e in table.entries if e.side == side) for side in (0, 1))
    return first, second


def is_lisa(state: State, table: Table) -> bool:
    """Whether the side that leads has won every hand, whatever bonuses the other has."""
    score = score_of(table)
    won = {entry.side for entry in table.entries if entry.kind == "hand" and entry.points}
    return state.settings.rules.traits.has_lisa and won == {score.index(max(score))}


def write(edit: Edit, pad: str, sheet: PadSheet) -> None:
    table = table_at(edit.state, number_of(edit.state, pad))
    if table is None or sheet.sheet != sheet_of(table):
        raise Refused("stale", "this table now has another match")
    if (sheet.entries, sheet.final) == (table.entries, table.reported):
        return
    if table.result:
        raise refusal("table_finished")
    edit.require_unfinished()
    if not table.by_hand:
        raise refusal("table_online")
    if sheet.revision != table.revision:
        raise Refused("stale", "another phone has written on this pad")
    table.entries, table.reported = list(sheet.entries), sheet.final
    table.revision += 1
    if sheet.final and len(set(score_of(table))) == 1:
        raise refusal("level_score", field="entries")


def _pad(state: State, number: int) -> str:
    return f"{state.id}{number:03}{state.derived_id('pad', state.pad_links, number)[:16]}"


def _parts(pad: str) -> re.Match[str]:
    if parts := _PAD.fullmatch(pad):
        return parts
    raise _no_such_pad()


def _no_such_pad() -> Refused:
    return Refused("not_found", "there is no such score pad; ask the organiser for its link")
