"""One step of a table, whether decided here or read from its log."""

from collections.abc import Sequence

from dobleseis.rules.value import Value
from dobleseis.table.facts import Began, Entry, Fact, apply, beginning
from dobleseis.table.state import Play, Table


class Step(Value, frozen=True):
    fact: Fact
    before: Play
    after: Play


class Change(Value, frozen=True):
    before: Table
    after: Table
    entry: Entry
    steps: Sequence[Step]

    @property
    def restarts_log(self) -> bool:
        return any(isinstance(fact, Began) for fact in self.entry.facts)


def follow(table: Table, head: str, entry: Entry) -> Change:
    play, steps = table.play, []
    for fact in entry.facts:
        steps.append(Step(fact, play, play := apply(play, fact)))
    after = Table(table.id, head, entry.seq, play, entry.deadline, entry.since)
    return Change(table, after, entry, steps)


def rebuild(table_id: str, log: Sequence[tuple[str, Entry]]) -> Table:
    first = log[0][1].facts[0]
    assert isinstance(first, Began), "a log starts with its table's setup"
    table = Table(table_id, "", 0, beginning(first), None, 0)
    for head, entry in log:
        table = follow(table, head, entry).after
    return table
