"""What every HTTP handler needs from its request, and how it answers."""

import asyncio
import re
from collections.abc import Callable
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import TypeVar

from aiohttp import web
from pydantic import TypeAdapter, ValidationError

from dobleseis.encoding import describe, encode
from dobleseis.errors import Refused
from dobleseis.infra.node import Node

NODE = web.AppKey("node", Node)
LARGEST_BODY = 4096
BODY_TIMEOUT_S = 30
_PAGE = re.compile(r"[1-9][0-9]{0,5}")

T = TypeVar("T")


def node_of(request: web.Request) -> Node:
    return request.app[NODE]


def service(request: web.Request, kind: type[T]) -> T:
    return node_of(request).get(kind)


def reply(value: object, status: int = 200) -> web.Response:
    """A dataclass or a pydantic model as JSON."""
    return web.Response(
        body=encode(value),
        status=status,
        content_type="application/json",
        headers={"Cache-Control": "no-store"},
    )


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


async def read_body(request: web.Request, model: type[T]) -> T:
    try:
        return TypeAdapter(model).validate_json(await read_bytes(request, LARGEST_BODY))
    except ValidationError as invalid:
        raise Refused("bad_message", describe(invalid)) from None


def page_of(request: web.Request) -> int:
    page = request.query.get("page", "1")
    if not _PAGE.fullmatch(page):
        raise Refused("bad_message", "page: a whole number from 1 to 999999")
    return int(page)


def bearer(request: web.Request) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip() or not token.isascii():
        raise Refused("bad_token", "send the header Authorization: Bearer TOKEN")
    return token.strip()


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
