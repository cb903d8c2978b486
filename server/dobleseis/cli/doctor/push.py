"""Push notices, judged by the site's keys and by the tries that nodes have recorded."""

import time
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence

from dobleseis.cli.doctor.findings import Finding
from dobleseis.features.push.crypto import public_key_of
from dobleseis.features.push.storage import Delivery, Outcome, PushStore
from dobleseis.infra.redis.store import RedisStore
from dobleseis.settings import BROWSERS_PUSH_SERVICES, Settings

RECENT_MS = 7 * 86_400_000
FAILURES_IN_A_ROW = 5

_FIREWALL = "let this machine resolve that name and connect out to it"
_ADVICE: dict[Outcome, str] = {
    "unreachable": _FIREWALL,
    "no_answer": _FIREWALL,
    "busy": "the service is overloaded or limits this site; look again later",
    "refused": "check this machine's clock, since a service refuses signatures from the wrong day",
}


async def check_push(redis: RedisStore, settings: Settings) -> AsyncIterator[Finding]:
    store = PushStore(redis)
    keys, devices = await store.keys(), await store.count_subscriptions()
    if _are_a_pair(*keys) if keys else not devices:
        yield Finding("ok", "push", f"{devices:,} devices are subscribed")
    else:
        advice = "restore a backup, or every device must turn its notices off and on again"
        yield Finding("FAIL", "push", "the site's keys are missing or damaged", advice)
    if missing := [each for each in BROWSERS_PUSH_SERVICES if each not in settings.push_origins]:
        text = f"browsers that use {', '.join(missing)} cannot subscribe"
        yield Finding("warn", "push", text, "add those to DOBLESEIS_PUSH_ORIGINS, or unset it")
    tries = defaultdict(list)
    for each in await store.deliveries():
        if each.outcome != "gone" and each.at > time.time() * 1000 - RECENT_MS:
            tries[each.service].append(each)
    for service in sorted(tries):
        yield _service(service, tries[service])


def _are_a_pair(private: str, public: str) -> bool:
    try:
        return public_key_of(private) == public
    except ValueError:
        return False


def _service(service: str, tries: Sequence[Delivery]) -> Finding:
    """`tries` has the newest first."""
    taken, latest = [each.outcome == "taken" for each in tries], tries[0]
    text = f"{service} took {sum(taken)} of the last {len(tries)} tries"
    if taken[0]:
        return Finding("ok", "push", text)
    text += f"; the latest: {latest.outcome.replace('_', ' ')} {latest.status or ''}".rstrip()
    is_broken = len(tries) >= FAILURES_IN_A_ROW and not any(taken[:FAILURES_IN_A_ROW])
    return Finding("FAIL" if is_broken else "warn", "push", text, _ADVICE[latest.outcome])
