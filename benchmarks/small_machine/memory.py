"""A cap on the machine's memory: by the kernel where it allows one, and else by watching."""

import os
import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

LOOK_EVERY_S = 0.25


@contextmanager
def capped_cgroup(most_bytes: int) -> Iterator[Path | None]:
    """A new one inside this process's own, with no swap. None if that is refused."""
    own = dict(line.split(":", 2)[1:] for line in Path("/proc/self/cgroup").read_text().split())
    if "memory" in own:
        parent = Path(f"/sys/fs/cgroup/memory{own['memory']}")
        limits = {"memory.limit_in_bytes": most_bytes, "memory.swappiness": 0}
    else:
        parent = Path(f"/sys/fs/cgroup{own['']}")
        limits = {"memory.max": most_bytes, "memory.swap.max": 0}
    cgroup, made = parent / f"dobleseis-{os.getpid()}", False
    try:
        cgroup.mkdir()
        for name, value in limits.items():
            with (cgroup / name).open("r+") as file:
                file.write(str(value))
        made = True
    except OSError as refusal:
        print(f"No cgroup could be made: {refusal}")
    try:
        yield cgroup if made else None
    finally:
        with suppress(OSError):
            cgroup.rmdir()


def kills_in(cgroup: Path) -> int:
    """Processes killed for want of memory."""
    (file,) = filter(Path.exists, (cgroup / "memory.oom_control", cgroup / "memory.events"))
    return int(re.findall(r"^oom_kill (\d+)", file.read_text(), re.MULTILINE)[0])


@contextmanager
def watched(pid_files: Path) -> Iterator[Counter[str]]:
    """Each program's share (PSS) of the services' memory, at the moment of their highest total."""
    peak: Counter[str] = Counter()
    over = threading.Event()

    def watch() -> None:
        while not over.wait(LOOK_EVERY_S):
            if (now := _shares(pid_files)).total() > peak.total():
                peak.clear()
                peak.update(now)

    thread = threading.Thread(target=watch)
    thread.start()
    try:
        yield peak
    finally:
        over.set()
        thread.join()


def _shares(pid_files: Path) -> Counter[str]:
    shares: Counter[str] = Counter()
    for file in pid_files.glob("*.pid"):
        with suppress(psutil.Error, ValueError):
            service, unit = psutil.Process(int(file.read_text())), file.name.partition(".")[0]
            shares[unit] += service.memory_full_info().pss
            for child in service.children(recursive=True):
                with suppress(psutil.Error):
                    name = "Redis" if "redis" in child.name() else "workers"
                    shares[name] += child.memory_full_info().pss
    return shares
