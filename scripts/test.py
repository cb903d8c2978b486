"""Runs the tests, installing what they need. Arguments go to pytest."""

from __future__ import annotations

import os
import shlex
import shutil
import sys

from browsers import FIREFOX, PACKAGES, WEBKIT, installed_browser, installed_firefox
from environment import PYTHON, ROOT, become, prepare, run, succeeds
from postgres import postgres_folder

INSTALLERS = {
    "apt-get": ["install", "-y", "--no-install-recommends"],
    "dnf": ["install", "-y"],
    "brew": ["install"],
}
WEBKIT_TEST = "tests/old_browsers/test_webkit.py"
SYSTEMD_TEST = "tests/deploy/test_small_machine.py"
HAS_PLAYWRIGHTS_BROWSER = """
import os, sys
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    sys.exit(not os.path.exists(playwright.chromium.executable_path))
"""


def main() -> None:
    prepare("test")
    # Where Debian puts nginx.
    os.environ["PATH"] += f"{os.pathsep}/usr/sbin"
    for program in ("redis-server", "caddy", "nginx", "pgbouncer", "git"):
        if not shutil.which(program):
            _install(program)
        if not shutil.which(program):
            sys.exit(f"The tests need {program} on PATH, and it could not be installed.")
    if not postgres_folder():
        _install("postgresql-server" if shutil.which("dnf") else "postgresql")
    if not postgres_folder():
        sys.exit("The tests need PostgreSQL's initdb on PATH, and it could not be installed.")
    _ensure_browser()
    for package in FIREFOX:
        if not installed_firefox():
            _install(package)
    if not installed_firefox():
        sys.exit("The tests need firefox on PATH, and it could not be installed.")
    left_out = _ensure_webkit() + _ensure_systemd()
    os.chdir(ROOT)
    # Arguments usually pick a few tests, which start sooner in one process.
    become("-m", "pytest", *left_out, *(sys.argv[1:] or _in_parallel()))


def _in_parallel() -> list[str]:
    """A test spends a third of its time waiting, so three workers keep two cores busy."""
    workers = (os.cpu_count() or 1) * 3 // 2
    return ["-n", str(workers), "--dist", "worksteal"]


def _ensure_browser() -> None:
    if installed_browser():
        return
    if succeeds(PYTHON, "-c", HAS_PLAYWRIGHTS_BROWSER, quietly=True):
        return
    for package in () if shutil.which("brew") else PACKAGES:
        _install(package)
        if installed_browser():
            return
    run(PYTHON, "-m", "playwright", "install", "chromium")


def _ensure_webkit() -> list[str]:
    """Installs WebKit's driver on Debian. Elsewhere, gives the arguments that do without it."""
    missing = [package for program, package in WEBKIT.items() if not shutil.which(program)]
    if missing and not shutil.which("apt-get"):
        print(f"Leaving out {WEBKIT_TEST}: it needs {' and '.join(WEBKIT)}.", file=sys.stderr)
        return ["--ignore", WEBKIT_TEST]
    for package in missing:
        _install(package)
    return []


def _ensure_systemd() -> list[str]:
    """Installs its checker of units on Linux. Elsewhere, gives the arguments that do without it."""
    if sys.platform == "linux":
        if not shutil.which("systemd-analyze"):
            _install("systemd")
        return []
    print(f"Leaving out {SYSTEMD_TEST}: it needs Linux.", file=sys.stderr)
    return ["--ignore", SYSTEMD_TEST]


def _install(program: str) -> None:
    installer = next(filter(shutil.which, INSTALLERS), None)
    if installer is None:
        return
    package = "redis" if program == "redis-server" and installer != "apt-get" else program
    as_root = [] if installer == "brew" or os.geteuid() == 0 else ["sudo"]
    command = [*as_root, installer, *INSTALLERS[installer], package]
    print(f"The tests need {program}: {shlex.join(command)}", file=sys.stderr, flush=True)
    if installer == "apt-get":
        succeeds(*as_root, installer, "update", "-qq")
    succeeds(*command)


if __name__ == "__main__":
    main()
