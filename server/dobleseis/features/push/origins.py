"""The push services that a node may post to. A player chooses the endpoint, so this is a guard."""

from collections.abc import Iterable
from fnmatch import fnmatchcase

from yarl import URL


def listed_origin(endpoint: str, origins: Iterable[str]) -> str | None:
    """The one of `origins` that the endpoint is at. `*.` in one stands for any subdomain."""
    try:
        url = URL(endpoint)
        host, port = url.raw_host, url.port
    except ValueError:
        return None
    if not host or "@" in url.raw_authority:
        return None
    for origin in origins:
        listed = URL(origin)
        same_port = (url.scheme, port) == (listed.scheme, listed.port)
        if same_port and fnmatchcase(host, listed.raw_host or ""):
            return origin
    return None
