"""The way in: a visit to the site's own address, as a browser would make it."""

from collections.abc import AsyncIterator
from functools import partial

import aiohttp
from yarl import URL

from dobleseis.app.proxy_mistakes import Arrival
from dobleseis.cli.doctor.findings import Finding
from dobleseis.encoding import decode

PATIENCE_S = 10

_fault = partial(Finding, "FAIL", "proxy")


async def check_proxy(address: str | None) -> list[Finding]:
    if address is None:
        return [Finding("warn", "proxy", "it was not checked", "give the site's address as --url")]
    try:
        site = URL(address if "://" in address else f"https://{address}").origin()
    except ValueError:
        site = URL()
    if site.scheme not in ("http", "https"):
        return [_fault(f"{address} is no address", "give one like https://domino.example.org")]
    try:
        async with aiohttp.ClientSession(site, timeout=aiohttp.ClientTimeout(PATIENCE_S)) as http:
            found = [each async for each in _visit(http, site)]
    except aiohttp.ClientSSLError as error:
        advice = "a new certificate takes a minute; else check the domain's DNS and the proxy's log"
        return [_fault(f"{site} has no good certificate: {error.os_error}", advice)]
    except (aiohttp.ClientError, TimeoutError) as error:
        advice = "check that the proxy runs, the domain leads here, and ports 80 and 443 are open"
        return [_fault(f"{site} does not answer: {str(error) or 'timed out'}", advice)]
    return found or [
        Finding("ok", "proxy", f"{site} passes pages, sockets and visitors' addresses")
    ]


async def _visit(http: aiohttp.ClientSession, site: URL) -> AsyncIterator[Finding]:
    async with http.get("/proxyz", allow_redirects=False) as answer:
        try:
            arrival = decode(Arrival, await answer.read())
        except ValueError:
            advice = "start the node, and have the proxy pass every path on to its port"
            yield _fault(f"{site} answers {answer.status}, and not as a node does", advice)
            return
    if site.scheme != "https":
        advice = "serve it through a proxy with HTTPS before it goes public"
        yield Finding(
            "warn", "proxy", "without HTTPS passwords are exposed and push is off", advice
        )
    shared = "all visitors share the limits of one address"
    if arrival.untrusted_proxy:
        advice = f"add {arrival.untrusted_proxy} to DOBLESEIS_TRUSTED_PROXIES, and restart the node"
        yield _fault(f"the node does not trust its proxy, so {shared}", advice)
    elif site.scheme == "https" and not arrival.forwarded:
        yield _fault(shared, "have the proxy send X-Forwarded-For")
    elif URL(arrival.origin) != site:
        advice = "have the proxy pass Host with its port, and send X-Forwarded-Proto"
        yield _fault(f"the node takes the site for {arrival.origin}", advice)
    if not await _passes_sockets(http, site):
        advice = "have the proxy pass the Upgrade, Connection and Host headers at /ws"
        yield _fault("WebSockets do not get through, so nobody can play", advice)
    async with http.get("/metrics", allow_redirects=False) as answer:
        if site.scheme == "https" and answer.status == 200:
            yield Finding("warn", "proxy", "anyone can read /metrics", "have the proxy hide it")


async def _passes_sockets(http: aiohttp.ClientSession, site: URL) -> bool:
    """Its token is nobody's, so that a frame goes each way and no guest is made."""
    try:
        async with http.ws_connect("/ws", origin=str(site)) as socket:
            await socket.send_json({"type": "hello", "token": "doctor"})
            return (await socket.receive(PATIENCE_S)).type is aiohttp.WSMsgType.TEXT
    except (aiohttp.ClientError, TimeoutError):
        return False
