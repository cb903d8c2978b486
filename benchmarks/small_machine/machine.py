"""Runs the guide's own commands, with a folder in place of `/`.

Only the programs listed here are on the path, so a new command in the guide fails until it has
been given a stand-in or found harmless. Caddy signs its own certificate and listens on loopback.
"""

import os
import re
import shlex
import shutil
import socket
import ssl
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

from dobleseis.bench.failure import BenchFailure

CHECKOUT = Path(__file__).parents[2]
GUIDE = CHECKOUT / "docs/hosting/going-public.md"
SOURCE = ["deploy", "requirements", "scripts", "server", "pyproject.toml", "README.md", "LICENSE"]
HARMLESS = ["bash", "cp", "git", "ls", "redis-server", "sed", "tail", "uname"]
PATIENCE_S = 60

_SYSTEM_PATH = re.compile(r"(?<![\w./])/(?:etc|opt|var|usr/local)/")
_CONFINED = """{{
	admin off
	default_bind 127.0.0.1
	http_port {http}
	https_port {https}
	local_certs
	skip_install_trust
"""


class Machine:
    def __init__(self, root: Path, installs: bool, cgroup: Path | None = None) -> None:
        """Unless it `installs` from the registry, it is lent this interpreter's packages."""
        self.root, self.source = root.resolve(), root.resolve() / "source"
        self.http, self.https, self.node_port = _free_ports(3)
        self.authority = self.root / ".local/share/caddy/pki/authorities/local/root.crt"
        self._installs = installs
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("DOBLESEIS_")}
        self._environment = inherited | {
            "PATH": f"{self.root}/usr/local/bin:{self.root}/bin",
            "MACHINE": str(self.root),
            "MACHINE_CGROUP": str(cgroup or ""),
            "SOURCE": str(self.source),
            "DOMAIN": f"127.0.0.1:{self.https}",
        }

    def __enter__(self) -> Self:
        for folder in ("bin", "run", "opt", "etc/caddy", "etc/systemd/system", "usr/local/bin"):
            (self.root / folder).mkdir(parents=True)
        self._provide_programs()
        self._publish_source()
        return self

    def __exit__(self, *_: object) -> None:
        for file in (self.root / "run").glob("*.pid"):
            self.run(f"systemctl stop {file.stem}")

    def follow(self, heading: str) -> str:
        """Runs the commands under one of the guide's headings, and gives what they print."""
        section = GUIDE.read_text("utf-8").partition(f"# {heading}\n")[2].partition("\n#")[0]
        blocks = re.findall(r"```sh\n(.*?)```", section, re.DOTALL)
        if not blocks:
            raise BenchFailure(f"the guide has no commands under {heading}")
        return self.run("".join(blocks))

    def run(self, commands: str) -> str:
        trusted = {"SSL_CERT_FILE": str(self.authority)} if self.authority.exists() else {}
        done = subprocess.run(
            ["bash", "-euc", self._moved(commands)],
            env=self._environment | trusted,
            cwd=self.root,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        if done.returncode:
            raise BenchFailure(f"{commands}\nended with status {done.returncode}:\n{done.stdout}")
        return done.stdout

    def certified(self) -> ssl.SSLContext:
        """Waits for Caddy to have its certificate, and gives a context that trusts it."""
        deadline = time.monotonic() + PATIENCE_S
        while time.monotonic() < deadline:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.https)) as plain:
                tls = ssl.create_default_context(cafile=self.authority)
                tls.wrap_socket(plain, server_hostname="127.0.0.1").close()
                return tls
            time.sleep(0.05)
        raise BenchFailure("Caddy got no certificate")

    def commit(self) -> None:
        """Makes a release of what is in `source`."""
        author = "-c user.name=Test -c user.email=test@example.org -c commit.gpgsign=false"
        self.run(f'cd "$SOURCE"; git init -q; git add .; git {author} commit -qm Release')

    def _moved(self, text: str) -> str:
        return _SYSTEM_PATH.sub(lambda path: f"{self.root}{path[0]}", text)

    def _publish_source(self) -> None:
        for name in SOURCE if self._installs else ["deploy"]:
            if (CHECKOUT / name).is_dir():
                ignore = shutil.ignore_patterns("__pycache__")
                shutil.copytree(CHECKOUT / name, self.source / name, ignore=ignore)
            else:
                shutil.copy(CHECKOUT / name, self.source)
        for file in filter(Path.is_file, (self.source / "deploy").rglob("*")):
            text = self._moved(file.read_text("utf-8")).replace("8066", str(self.node_port))
            text = text.replace("/usr/bin/caddy", shutil.which("caddy") or "caddy")
            if file.name == "Caddyfile":
                text = text.replace("{\n", _CONFINED.format(http=self.http, https=self.https), 1)
            file.write_text(text, "utf-8")
        self.commit()

    def _provide_programs(self) -> None:
        python, programs = shlex.quote(sys.executable), self.root / "bin"
        for name in HARMLESS:
            (programs / name).symlink_to(shutil.which(name) or name)
        systemctl = shlex.quote(str(Path(__file__).with_name("systemctl.py")))
        stand_ins = {
            "apt-get": "",
            "useradd": "",
            "runuser": 'shift 3; exec "$@"',
            "systemctl": f'exec {python} {systemctl} "$@"',
            "python3": f'exec {python} "$@"' if self._installs else self._lending(),
        }
        for name, commands in stand_ins.items():
            _write_program(programs / name, commands)

    def _lending(self) -> str:
        """Commands that stand in for scripts/environment.py. Compiled code is lent too."""
        lent = self.root / "lent/.venv/bin/dobleseis"
        lent.parent.mkdir(parents=True)
        caches = f"unset PYTHONPYCACHEPREFIX NUMBA_CACHE_DIR; HOME={shlex.quote(str(Path.home()))}"
        _write_program(lent, f'{caches}; exec {shlex.quote(sys.executable)} -m dobleseis "$@"')
        return f'[ "$*" = "scripts/environment.py serve" ] && cp -r {lent.parents[1]} .'


def _write_program(file: Path, commands: str) -> None:
    file.write_text(f"#!/bin/sh\n{commands}\n")
    file.chmod(0o755)


def _free_ports(count: int) -> list[int]:
    unused = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [each.getsockname()[1] for each in unused]
    for each in unused:
        each.close()
    return ports
