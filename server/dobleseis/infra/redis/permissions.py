"""Whether Redis's user may do all that a node does. A later refusal leaves half a commit."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from redis import exceptions

from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.setup_error import SetupError

ACL_RULES = "~* &* +@all -@dangerous +info +role +config|get +keys +client|pause +client|unpause"
"""Enough for a node and for every command."""

_CALL = re.compile(r"""\.(?:p?call|do)\(\s*['"]([A-Z]+)['"]""")
_PIPELINED = ("HGET", "HMGET", "HVALS", "TIME", "MULTI", "EXEC", "PING", "EVAL", "EVALSHA")
_NOT_A_NODES = {"CLIENT", "DBSIZE", "INFO", "KEYS", "ROLE", "XADD", "XRANGE"}
"""Used only by `backup`, `restore` or `bench`, or asked for as a connection opens."""
_CHANNELS = ("table:0", "player:0")
_ANY_ARGUMENTS = " 1" * 6


async def check_permissions(store: RedisStore) -> None:
    """Raises `SetupError`, naming all that is missing."""
    wanted = {f"+{name.lower()}": name + _ANY_ARGUMENTS for name in sorted(_commands())}
    wanted |= {"+pubsub|numsub": "PUBSUB NUMSUB 1", "+unsubscribe": "UNSUBSCRIBE"}
    for channel in _CHANNELS:
        pattern = "&" + channel.replace("0", "*")
        wanted |= {
            f"+{verb} {pattern}": f"{verb} {channel} {channel}" for verb in ("publish", "subscribe")
        }
    allowed = await store.run("infra/redis/may", *wanted.values())
    missing = [rule for rule, may in zip(wanted, allowed, strict=True) if not may]
    if "+get" in missing and "+set" in missing:
        missing = ["~*"]
    if missing:
        raise SetupError(_advice(f"lacks {' '.join(dict.fromkeys(' '.join(missing).split()))}"))


@contextmanager
def denials_explained() -> Iterator[None]:
    """Turns Redis's refusal of a permission into a `SetupError`."""
    try:
        yield
    except exceptions.ResponseError as error:
        # Inside a script it is a plain error, whose wording differs between versions.
        in_script = re.search("user executing the script|ACL failure in script", str(error))
        if not (in_script or isinstance(error, exceptions.NoPermissionError)):
            raise
        raise SetupError(_advice(f"lacks a permission ({error})")) from None


def _advice(trouble: str) -> str:
    return f"the Redis user {trouble}; these ACL rules are enough: {ACL_RULES}"


def _commands() -> set[str]:
    """Read from the source, so that no feature's are forgotten."""
    package = Path(__file__).parents[2]
    files = [
        *package.rglob("*.lua"),
        *package.glob("infra/journal/*.py"),
        *package.glob("features/**/*.py"),
        *package.glob("infra/*.py"),
        *package.glob("infra/redis/*.py"),
    ]
    called = {name for file in files for name in _CALL.findall(file.read_text("utf-8"))}
    return (called | set(_PIPELINED)) - _NOT_A_NODES - {"PUBLISH", "PUBSUB"}
