"""Tells whoever started a node where to point a browser."""

import io
import socket
import sys
from ipaddress import IPv4Address

import psutil
import segno

EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "bridge", "tun", "utun", "wg")


def url_of(host: str, port: int) -> str:
    host = EVERYWHERE.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def announcement(host: str, port: int) -> str:
    lines = [f"Dobleseis is at {url_of(host, port)}"]
    if host == "0.0.0.0":
        urls = [url_of(address, port) for address in lan_addresses()]
        lines += [f"On your network: {url}" for url in urls]
        lines.append(_qr_code(urls[0]) if urls else "This machine is on no network.")
    return "\n".join([*lines, "Press Ctrl-C to stop."])


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, first the one that a phone is likeliest to reach."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.startswith(_VIRTUAL), not address.is_private, str(address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
        if not ((address := IPv4Address(entry.address)).is_loopback or address.is_link_local)
    ]
    return [address for *_, address in sorted(found)]


def _qr_code(url: str) -> str:
    # Where the output cannot hold block characters, colours draw it instead.
    blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=blocks, border=2)
    return drawing.getvalue().rstrip("\n")
