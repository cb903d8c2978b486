"""Says why a node refuses requests when neither of its stores is to blame."""

import logging
import time

from dobleseis.infra.metrics import Metrics
from dobleseis.infra.sql.database import BUSY_SHARE

log = logging.getLogger(__name__)

WINDOW_S = 5
"""Longer than it takes to find that a store is away."""
SAY_EVERY_S = 60
_OVERLOADED = "this node is overloaded"
_UNLUCKY = "this node's stores answer, but some of its work failed or waited too long"


class Overload:
    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._quiet_until = 0.0
        self._refused_before = 0
        self._begin_window(time.monotonic())

    def look(self, stores_work: bool) -> None:
        """A window's refusals are told after the next one, if the stores worked in both."""
        now = time.monotonic()
        if not stores_work:
            self._refused_before = 0
            self._begin_window(now)
        elif now - self._began >= WINDOW_S:
            if self._refused_before and now >= self._quiet_until:
                self._quiet_until = now + SAY_EVERY_S
                share = (time.process_time() - self._cpu_s) / (now - self._began)
                log.warning(
                    "%s: it refused %d requests as unavailable, using %.0f%% of a core",
                    _OVERLOADED if share > BUSY_SHARE else _UNLUCKY,
                    self._refused_before + self._refused_since(),
                    100 * share,
                )
            self._refused_before = self._refused_since()
            self._begin_window(now)

    def _refused_since(self) -> int:
        return self._metrics.refusals["unavailable"] - self._refused

    def _begin_window(self, now: float) -> None:
        self._began, self._cpu_s = now, time.process_time()
        self._refused = self._metrics.refusals["unavailable"]
