"""What would become of each line of a pasted list in a tournament's field."""

from collections.abc import Iterable, Sequence

from dobleseis.features.accounts.bodies import LONGEST_NAME
from dobleseis.features.accounts.names import tidy
from dobleseis.features.accounts.screening.screen import Screen
from dobleseis.features.tournaments.lists.bodies import (
    ListPreview,
    ListProblem,
    PastedList,
    PreviewRow,
)
from dobleseis.features.tournaments.lists.columns import columns_of
from dobleseis.features.tournaments.lists.doubts import Reading, readings_of
from dobleseis.features.tournaments.lists.lines import lines_of, past_limit
from dobleseis.features.tournaments.lists.names import folded
from dobleseis.features.tournaments.model import entry
from dobleseis.features.tournaments.model.controls import room_left
from dobleseis.features.tournaments.model.refusals import bad_value
from dobleseis.features.tournaments.model.state import State

MOST_REFUSED_NAMES = 50
"""The name filter is the costly step. It sees only rows that there is room for, and these."""


def preview(state: State, pasted: PastedList, screen: Screen) -> ListPreview:
    in_pairs = state.settings.format != "individual"
    if not in_pairs and "second" in (pasted.columns or ()):
        raise bad_value("columns", "an entrant of an individual tournament has no second name")
    lines = lines_of(pasted.text, in_pairs)
    columns = columns_of(lines, in_pairs, pasted.columns)
    readings = list(readings_of(lines, columns, in_pairs))
    for edit in pasted.edits:
        if edit.row >= len(readings):
            raise bad_value("edits", f"the list has no row {edit.row}")
        typed = [*filter(None, map(tidy, edit.names))]
        readings[edit.row] = Reading(readings[edit.row].line, typed)
    entered = (state.names(entrant.people) for entrant in state.entrants)
    field = _Field(entered, room_left(state), 1 + in_pairs, screen)
    rows = tuple(map(field.consider, readings))
    return ListPreview(
        entrants=tuple(row.names for row in rows if row.accepted),
        rows=rows,
        columns=columns.shown(),
        columns_in_doubt=columns.in_doubt,
    )


class _Field:
    """Those who are entered, and those accepted from the list so far."""

    def __init__(
        self, entered: Iterable[Sequence[str]], room: float, most_names: int, screen: Screen
    ) -> None:
        self._repeats: dict[tuple[str, ...], ListProblem] = {
            entry.same_names(names): "already_entered" for names in entered
        }
        self._people = {folded(name) for names in self._repeats for name in names}
        self._room = room
        self._most_names = most_names
        self._screen = screen
        self._refused_names = 0

    def consider(self, reading: Reading) -> PreviewRow:
        names, doubt = reading.names, reading.doubt
        fault = self._fault(names) or (self._screened(names) if reading.taken else None)
        accepted = reading.taken and not fault
        if accepted:
            people = set(map(folded, names))
            if len(people) < len(names) or people & self._people:
                doubt = "person_repeated"
            self._people |= people
            self._repeats[entry.same_names(names)] = "repeated"
            self._room -= 1
        return PreviewRow(
            line=reading.line.number,
            text=reading.line.text,
            names=tuple(names),
            accepted=accepted,
            enterable=fault in (None, "full"),
            problem=(fault or doubt) if reading.taken else doubt,
        )

    def _fault(self, names: Sequence[str]) -> ListProblem | None:
        if not names:
            return "no_name"
        if len(names) > self._most_names:
            return "too_many_names"
        if max(map(len, names)) > LONGEST_NAME:
            return "bad_name"
        return self._repeats.get(entry.same_names(names)) or ("full" if self._room < 1 else None)

    def _screened(self, names: Sequence[str]) -> ListProblem | None:
        for name in names:
            if (fault := self._screen.fault(name, "label")) and fault != "staff":
                self._refused_names += 1
                if self._refused_names > MOST_REFUSED_NAMES:
                    what = "rows that the name filter refuses"
                    raise past_limit("too_many_refused_names", what, MOST_REFUSED_NAMES)
                return fault
        return None
