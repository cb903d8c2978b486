"""What differs between two versions of a `Tournament`, for those who follow it."""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from operator import attrgetter
from typing import Any

from dobleseis.features.tournaments.bodies import (
    ACTS_A_PAGE,
    ChangedStandings,
    Replacement,
    Standing,
    Tournament,
    TournamentPatch,
)

_but_for_rank = attrgetter(*(each.name for each in fields(Standing) if each.name != "rank"))


def patch(old: Tournament, new: Tournament) -> TournamentPatch:
    changes = _Changes()
    known = old.log[0].number if old.log else 0
    acts = tuple(act for act in new.log if act.number > known)
    if (acts + old.log)[:ACTS_A_PAGE] != new.log:
        acts = ()
        changes.replace.append(Replacement(("log",), new.log))
    for field in fields(Tournament):
        if field.name != "log":
            changes.note((field.name,), getattr(old, field.name), getattr(new, field.name))
    return TournamentPatch(
        since=old.version,
        replace=tuple(changes.replace),
        standings=tuple(changes.standings),
        acts=acts,
    )


class _Changes:
    def __init__(self) -> None:
        self.replace: list[Replacement] = []
        self.standings: list[ChangedStandings] = []

    def note(self, path: tuple[str | int, ...], old: Any, new: Any) -> None:
        if old is new or old == new:
            return
        if path[-1] == "standings" and old and new and (rows := _moved(old, new)):
            self.standings.append(ChangedStandings(path, rows))
        elif is_dataclass(old) and is_dataclass(new):
            for name in (field.name for field in fields(new)):
                self.note((*path, name), getattr(old, name), getattr(new, name))
        elif _goes_by_index(old, new):
            for index, item in enumerate(new):
                self.note((*path, index), old[index] if index < len(old) else None, item)
        else:
            self.replace.append(Replacement(path, new))


def _goes_by_index(old: object, new: object) -> bool:
    lists = isinstance(old, tuple) and isinstance(new, tuple) and 0 < len(old) <= len(new)
    return lists and all(is_dataclass(each) or isinstance(each, tuple) for each in new)  # type: ignore[attr-defined]


def _moved(old: Sequence[Standing], new: Sequence[Standing]) -> tuple[tuple[int, Standing], ...]:
    """The rows that changed in more than rank; none if those do not account for the new order."""
    before = set(map(_but_for_rank, old))
    rows = {n: row for n, row in enumerate(new) if _but_for_rank(row) not in before}
    changed = {row.entrant for row in rows.values()}
    was, now = ([row.entrant for row in each if row.entrant not in changed] for each in (old, new))
    return tuple(rows.items()) if was == now else ()
