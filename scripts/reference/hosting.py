"""What an operator looks up: settings, limits and metrics."""

import asyncio
import inspect
from collections.abc import Iterable, Iterator

from prometheus_client.core import Metric
from prometheus_client.parser import text_string_to_metric_families

from dobleseis.features.site import gauges
from dobleseis.features.site.figures import Figures, QueueWaits, SeatShare, StoreUse
from dobleseis.infra import limits
from dobleseis.infra.limits import RateLimit
from dobleseis.infra.metrics import Metrics
from dobleseis.settings import Settings
from reference.markdown import attribute_docstrings, codes, table

UNITS = {86_400: "day", 3600: "hour", 60: "minute", 1: "second"}
QUEUE = QueueWaits(queue="duo", mode="", waiting=0, longest_ms=0, seated=0, median_ms=0, p90_ms=0)
FIGURES = Figures(
    at=0,
    online=0,
    playing=0,
    people=(),
    seats=SeatShare(people=0, bots=0, share=0),
    queues=(QUEUE,),
    stores=(StoreUse(name="redis", used=0, limit=0, share=0, warning=False),),
)
"""A metric shows its labels only once it has a sample."""


def settings_page() -> Iterator[str]:
    yield "# Settings\n"
    yield "Each is an environment variable. Lists are separated by commas or spaces.\n"
    rows = []
    for name, field in Settings.model_fields.items():
        default = "" if field.default_factory or field.default in (None, ()) else field.default
        written = str(default).lower() if isinstance(default, bool) else str(default)
        if isinstance(default, tuple):
            written = ",".join(default)
        shown = f"`{written}`" if written else ""
        rows.append((f"`DOBLESEIS_{name.upper()}`", shown, field.description or ""))
    yield table(("variable", "default", "meaning"), rows)


def limits_page() -> Iterator[str]:
    yield "# Limits\n"
    yield f"{inspect.getdoc(limits)}\n"
    explained = attribute_docstrings(limits)
    declared = {
        name: value for name, value in vars(limits).items() if name.isupper() and name[0] != "_"
    }
    sizes, rates = [], []
    for name, value in declared.items():
        if isinstance(value, RateLimit):
            pace = f"{value.most:,} in {duration(value.window_s * 1000)}"
            rates.append((value.name, pace, value.per, explained.get(name, "")))
        else:
            sizes.append((explained.get(name, name), amount(name, value)))
    yield "## Sizes and periods\n"
    yield table(("what", "limit"), sizes)
    yield "## Rates\n"
    yield table(("what", "limit", "for each", "note"), rates)


def amount(name: str, value: float) -> str:
    if name.endswith(("_MS", "_S")):
        return duration(value if name.endswith("_MS") else value * 1000)
    return f"{value * 100:g}%" if value < 1 else f"{value:,}"


def duration(ms: float) -> str:
    for seconds, unit in UNITS.items():
        if ms % (seconds * 1000) == 0:
            count = int(ms // (seconds * 1000))
            return f"{count} {unit}{'s' if count > 1 else ''}"
    return f"{ms:g} ms"


def metrics_page(metrics: Metrics) -> Iterator[str]:
    yield "# Metrics\n"
    yield (
        "`/metrics` has these and the standard `process_*`. "
        "[Monitoring](../hosting/monitoring.md) says who may read it, and what to alert on.\n"
    )
    metrics.refusals["internal"] = 0
    yield "## Of one node\n"
    yield metrics_table(text_string_to_metric_families(asyncio.run(metrics.text()).decode()))
    yield "## Of the whole site\n"
    yield (
        "Every node gives the same figures, so do not sum them over nodes. They are read from "
        "Redis at most once a second, and left out while it is away. Past 200 tables, the split "
        "of the seats is from a sample of 200. Waits leave out searches that were given up or "
        "asked for bots. Redis's limit is its `maxmemory`, or else its machine's memory. The disk "
        "is the fullest that holds this node's SQLite file or private Redis, or else its working "
        "directory.\n"
    )
    yield metrics_table(gauges.families(FIGURES))


def metrics_table(families: Iterable[Metric]) -> str:
    rows = [
        (
            f"`{each.name}{'_total' if each.type == 'counter' else ''}`",
            each.type,
            codes(label for label in each.samples[0].labels if label != "le"),
            each.documentation,
        )
        for each in families
        if each.name.startswith("dobleseis_") and not each.name.endswith("_created")
    ]
    return table(("metric", "type", "labels", "meaning"), sorted(rows))
