"""Stands in for systemctl under the folder $MACHINE, where there is no systemd.

It follows a service's type, command, environment and directories. It changes no user and applies
no sandbox. Each process joins the cgroup $MACHINE_CGROUP, if there is one.
"""

import os
import shlex
import signal
import socket
import subprocess
import sys
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from string import Template

import psutil

ROOT = Path(os.environ["MACHINE"])
UNITS = ROOT / "etc/systemd/system"
PATIENCE_S = 100
PACKAGED = {"caddy.service": "Type=notify", "redis-server.service": ""}
"""What matters here of the units that Debian's packages bring."""


def settings_of(unit: str) -> dict[str, str]:
    texts = [PACKAGED[unit] if unit in PACKAGED else (UNITS / unit).read_text()]
    texts += [each.read_text() for each in sorted(UNITS.glob(f"{unit}.d/*.conf"))]
    lines = "\n".join(texts).splitlines()
    return defaultdict(str, dict(line.split("=", 1) for line in lines if "=" in line))


def start(unit: str) -> None:
    settings = settings_of(unit)
    if unit.endswith(".timer") or process_of(unit):
        return
    for setting, parent in (("StateDirectory", "var/lib"), ("CacheDirectory", "var/cache")):
        for name in settings[setting].split():
            (ROOT / parent / name).mkdir(mode=0o700, parents=True, exist_ok=True)
    assigned = shlex.split(Path(settings["EnvironmentFile"]).read_text(), comments=True)
    environment = dict(each.split("=", 1) for each in assigned)
    command = shlex.split(Template(settings["ExecStart"]).substitute(environment))
    address = f"dobleseis-machine-{os.getpid()}-{unit}"
    environment |= {"PATH": os.environ["PATH"], "HOME": str(ROOT), "NOTIFY_SOCKET": f"@{address}"}
    with (
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as told,
        (ROOT / "run" / f"{unit}.log").open("ab") as log,
    ):
        told.bind(f"\0{address}")
        process = subprocess.Popen(
            command,
            env=environment,
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
            preexec_fn=_join_cgroup,
        )
        (ROOT / "run" / f"{unit}.pid").write_text(str(process.pid))
        worked = process.wait() == 0 if settings["Type"] == "oneshot" else _is_ready(process, told)
    if not worked:
        sys.exit(f"{unit} failed:\n{Path(log.name).read_text()}")


def _join_cgroup() -> None:
    if cgroup := os.environ.get("MACHINE_CGROUP"):
        Path(cgroup, "cgroup.procs").write_text(str(os.getpid()))


def _is_ready(process: subprocess.Popen[bytes], told: socket.socket) -> bool:
    told.settimeout(0.1)
    for _ in range(PATIENCE_S * 10):
        with suppress(TimeoutError):
            if b"READY=1" in told.recv(4096):
                return True
        if process.poll() is not None:
            break
    return False


def process_of(unit: str) -> psutil.Process | None:
    with suppress(FileNotFoundError, psutil.Error):
        process = psutil.Process(int((ROOT / "run" / f"{unit}.pid").read_text()))
        # The id of one that has ended may be another program's by now.
        if process.cwd() == str(ROOT):
            return process
    return None


def stop(unit: str) -> None:
    settings_of(unit)
    if process := process_of(unit):
        process.send_signal(signal.SIGTERM)
        for _ in range(PATIENCE_S * 20):
            with suppress(psutil.TimeoutExpired):
                process.wait(0.05)
            if not process_of(unit):
                return
        process.kill()
        sys.exit(f"{unit} did not stop")


def main(verb: str, *words: str) -> None:
    steps = {
        "daemon-reload": [],
        "enable --now": [start],
        "disable --now": [stop],
        "start": [start],
        "stop": [stop],
        "restart": [stop, start],
    }[" ".join([verb, *(word for word in words if word.startswith("-"))])]
    for name in (word for word in words if not word.startswith("-")):
        for step in steps:
            step(name if "." in name else f"{name}.service")


if __name__ == "__main__":
    main(*sys.argv[1:])
