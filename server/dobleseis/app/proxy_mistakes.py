"""Log lines that name a reverse proxy's mistakes, of which a player sees only a failure."""

import logging
import time
from dataclasses import dataclass
from ipaddress import ip_address

from aiohttp import web

from dobleseis.infra.http import is_proxy, origin_of

REPEAT_AFTER_S = 600
"""Anyone can send such a request, so each mistake is named only so often."""
LONGEST_QUOTE = 100

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Arrival:
    """How a request reached this node, for `dobleseis doctor`."""

    origin: str
    forwarded: bool
    untrusted_proxy: str | None
    """The address that forwarded it, unless that is a trusted proxy's."""


def arrival_of(request: web.Request) -> Arrival:
    forwarded, peer = "X-Forwarded-For" in request.headers, request.remote or ""
    untrusted = forwarded and not is_proxy(request, peer)
    return Arrival(origin_of(request), forwarded, peer if untrusted else None)


class ProxyMistakes:
    def __init__(self) -> None:
        self._named_at: dict[str, float] = {}

    def look_over(self, request: web.Request) -> None:
        headers, peer = request.headers, request.remote or ""
        if "X-Forwarded-For" in headers and not is_proxy(request, peer) and _is_private(peer):
            self._name(
                "a proxy that is not in DOBLESEIS_TRUSTED_PROXIES forwards requests,"
                " so all its visitors share the limits of one address",
                proxy=peer,
            )
        if prefix := headers.get("X-Forwarded-Prefix", "").strip("/"):
            self._name(
                "a proxy serves Dobleseis under a path, which cannot work;"
                " give it a host name or a port of its own",
                prefix=prefix,
            )

    def wrong_origin(self, request: web.Request) -> None:
        self._name(
            "refused a page of another origin; if it is this site's, have the proxy pass on the"
            " Host header with its port (nginx: $http_host), or set DOBLESEIS_ALLOWED_ORIGINS",
            origin=request.headers["Origin"],
            addressed_as=origin_of(request),
        )

    def no_upgrade(self, request: web.Request) -> None:
        if "Sec-WebSocket-Key" in request.headers:
            self._name(
                "a socket came without its Upgrade and Connection headers, so nobody can play;"
                " have the proxy pass them on, as deploy/nginx.conf does"
            )

    def _name(self, mistake: str, **quoted: str) -> None:
        now = time.monotonic()
        if mistake not in self._named_at or now - self._named_at[mistake] >= REPEAT_AFTER_S:
            self._named_at[mistake] = now
            log.warning(
                mistake, extra={name: text[:LONGEST_QUOTE] for name, text in quoted.items()}
            )


def _is_private(peer: str) -> bool:
    try:
        return ip_address(peer).is_private
    except ValueError:
        return False
