"""One step of a table, whether decided here or read from its log."""

from collections.abc import Sequence

from dobleseis.engine.protocol.frames import SeatRefused
from dobleseis.engine.protocol.terms import Parting
from dobleseis.engine.rules.value import Value
from dobleseis.engine.table.facts import Began, Changed, Fact, LogEntry, apply, beginning
from dobleseis.engine.table.state import Play, Table
from dobleseis.identity import PlayerId, TableId


class Step(Value, frozen=True):
    fact: Fact
    before: Play
    after: Play

    def departures(self) -> dict[PlayerId, Parting]:
        """Each person who lost their seat in this step, and why."""
        if not isinstance(self.fact, Began | Changed):
            return {}
        staying = self.after.setup.people()
        return {p: self.fact.departure for p in self.before.setup.people() if p not in staying}


class Change(Value, frozen=True):
    before: Table
    after: Table
    entry: LogEntry
    steps: Sequence[Step]
    turned_down: tuple[tuple[PlayerId, SeatRefused], ...] = ()
    """What to tell each latecomer whose request ended. Known only to the node that decided."""

    @property
    def restarts_log(self) -> bool:
        return any(isinstance(fact, Began) for fact in self.entry.facts)


def follow(table: Table, head: str, entry: LogEntry) -> Change:
    play, steps = table.play, []
    for fact in entry.facts:
        steps.append(Step(fact, play, play := apply(play, fact)))
    after = Table(table.id, head, entry.seq, play, entry.deadline, entry.since)
    return Change(table, after, entry, steps)


def rebuild(
    table_id: TableId, log: Sequence[tuple[str, LogEntry]], checkpoint: Table | None = None
) -> Table:
    """With a checkpoint, `log` is what follows it."""
    table = checkpoint
    if table is None:
        first = log[0][1].facts[0]
        assert isinstance(first, Began), "a log starts with its table's setup"
        table = Table(table_id, "", 0, beginning(first), None, 0)
    for head, entry in log:
        table = follow(table, head, entry).after
    return table
