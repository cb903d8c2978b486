"""What all of a node's rooms share."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from dobleseis.services.committer import Committer
from dobleseis.services.metrics import Metrics
from dobleseis.services.tasks import Tasks
from dobleseis.store.presence import Marks
from dobleseis.store.pulse import Clock
from dobleseis.store.table_logs import TableLogs
from dobleseis.table.clock import Pace
from dobleseis.table.draft import Chance

if TYPE_CHECKING:
    from dobleseis.services.room import Room


@dataclass(frozen=True, slots=True)
class Surroundings:
    logs: TableLogs
    committer: Committer
    marks: Marks
    clock: Clock
    pace: Pace
    chance: Chance
    tasks: Tasks
    metrics: Metrics
    wake: Callable[["Room"], Coroutine[Any, Any, None]]
    visited: set[str]
    """Tables where somebody may have come or gone."""
