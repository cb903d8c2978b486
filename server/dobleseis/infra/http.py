"""What a request says of its sender, and reading its body."""

import asyncio
from collections.abc import Callable
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Annotated, TypeAlias, TypeVar

from aiohttp import web

from dobleseis.errors import Refused
from dobleseis.infra.node import Node
from dobleseis.infra.routes import From

NODE = web.AppKey("node", Node)
FROM_ELSEWHERE = web.RequestKey("from_elsewhere", bool)
"""Set for a public read by another site's page, whose token counts for nothing."""
BODY_TIMEOUT_S = 30

T = TypeVar("T")


def node_of(request: web.Request) -> Node:
    return request.app[NODE]


def service(request: web.Request, kind: type[T]) -> T:
    return node_of(request).get(kind)


async def read_bytes(
    request: web.Request, most: int, admit: Callable[[int], None] = lambda size: None
) -> bytes:
    """`admit` may refuse the body: it is told each size that the body is known to reach."""
    too_large = Refused("too_large", f"the body may be {most} bytes at most")
    if (request.content_length or 0) > most:
        raise too_large
    admit(request.content_length or 0)
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_TIMEOUT_S):
            async for chunk in request.content.iter_any():
                body += chunk
                if len(body) > most:
                    raise too_large
                admit(len(body))
    except (TimeoutError, ConnectionError, web.RequestPayloadError):
        raise Refused("bad_message", "the body did not arrive whole") from None
    return bytes(body)


def address_of(request: web.Request) -> str:
    """Whom limits count against: the nearest hop that is not a configured proxy.

    An IPv6 subscriber has a whole /64, so that is one address.
    """
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    nearest = request.remote or ""
    while hops and is_proxy(request, nearest):
        nearest = hops.pop().strip() or nearest
    try:
        address = ip_address(nearest)
    except ValueError:
        return request.remote or ""
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)


def origin_of(request: web.Request) -> str:
    """This server as the browser addressed it: `https://example.org`."""
    scheme, host = request.scheme, request.host
    if is_proxy(request, request.remote or ""):
        scheme = request.headers.get("X-Forwarded-Proto", scheme)
        host = request.headers.get("X-Forwarded-Host", host)
    return f"{scheme}://{host}"


def is_proxy(request: web.Request, hop: str) -> bool:
    try:
        address = ip_address(hop)
    except ValueError:
        return False
    return any(address in network for network in node_of(request).settings.trusted_proxies)


async def _address(request: web.Request) -> str:
    return address_of(request)


Address: TypeAlias = Annotated[str, From(_address)]
