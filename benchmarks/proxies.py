"""The proxies of `deploy/` before some nodes, as shipped but for plain HTTP on loopback."""

import asyncio
import os
import re
import shutil
import socket
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from dobleseis.bench.failure import BenchFailure
from dobleseis.bench.processes import Process, child

DEPLOY = Path(__file__).parent.parent / "deploy"
PROXIES = ("caddy", "nginx")

_CADDY = "{\n\tadmin off\n\tdefault_bind 127.0.0.1\n"
_NGINX = """daemon off; master_process off; pid nginx.pid; events { worker_connections 8192; }
http {
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    include site;
}
"""


@asynccontextmanager
async def proxied(name: str, nodes: Sequence[int]) -> AsyncIterator[Process]:
    """`nodes` are their ports."""
    program = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if program is None:
        raise BenchFailure(f"{name} is not installed")
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    addresses = [f"127.0.0.1:{node}" for node in nodes]
    with tempfile.TemporaryDirectory(prefix="dobleseis-proxy-") as folder:
        main, environment = Path(folder, "main"), {}
        if name == "caddy":
            main.write_text("import site")
            site = (DEPLOY / "Caddyfile").read_text().replace("{\n", _CADDY, 1)
            site = site.replace("log {", "log {\noutput discard")
            command = [program, "run", "--adapter", "caddyfile", "--config", str(main)]
            environment = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], folder)
            environment["DOBLESEIS_DOMAIN"] = f"http://127.0.0.1:{port}"
            environment["DOBLESEIS_NODES"] = " ".join(addresses)
        else:
            main.write_text(_NGINX)
            site = re.sub(r"ssl_cert.*", "", (DEPLOY / "nginx.conf").read_text())
            site = site.replace("443 ssl", f"127.0.0.1:{port}")
            site = site.replace("127.0.0.1:8066", " max_fails=0; server ".join(addresses))
            command = [program, "-p", folder, "-c", str(main), "-e", "log"]
        Path(folder, "site").write_text(site)
        async with child(command, environment) as process:
            while not _listens(port):
                if process.returncode is not None:
                    raise BenchFailure(f"{name} did not start")
                await asyncio.sleep(0.02)
            yield Process(process.pid, port)


def _listens(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
