"""What all of a node's rooms share."""

from dataclasses import dataclass

from dobleseis.engine.table.clock import Pace
from dobleseis.engine.table.draft import Randomness
from dobleseis.features.play.audience import Viewers
from dobleseis.features.play.committer import Committer
from dobleseis.features.play.storage import TableLogs
from dobleseis.features.presence.storage import PresenceStore
from dobleseis.identity import TableId
from dobleseis.infra.metrics import Metrics
from dobleseis.infra.redis.heartbeat import Clock
from dobleseis.infra.tasks import Tasks


@dataclass(frozen=True, slots=True)
class RoomContext:
    logs: TableLogs
    committer: Committer
    presence: PresenceStore
    clock: Clock
    pace: Pace
    randomness: Randomness
    tasks: Tasks
    metrics: Metrics
    viewers: Viewers
    presence_changed: set[TableId]
    """Tables where somebody may have come or gone."""
