"""Sets Redis's clock, for nodes in the test's own process."""

from functools import cache
from hashlib import sha1

from dobleseis.infra.redis import store as redis_store


def settable_clock(monkeypatch, store):
    """Returns a call that adds milliseconds, through a key, to the time that every script reads."""
    real = redis_store.script

    @cache
    def script(name):
        stepped = "return (redis.call('GET', 'step') or 0) + time[1] * 1000"
        source = real(name)[0].replace("return time[1] * 1000", stepped)
        return source, sha1(source.encode()).hexdigest()

    monkeypatch.setattr(redis_store, "script", script)
    return lambda step_ms: store.call("SET", "step", step_ms)
