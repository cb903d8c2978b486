"""Which installed browsers the tests use."""

from __future__ import annotations

import shutil

# The first draws no window around its pages, which halves the tests' time.
PACKAGES = ("chromium-headless-shell", "chromium")
PROGRAMS = (*PACKAGES, "chromium-browser", "google-chrome", "google-chrome-stable")
# Each program that the WebKit test runs, and its Debian package.
WEBKIT = {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
# Debian's name for the program and its package, and everyone else's.
FIREFOX = ("firefox-esr", "firefox")


def installed_browser() -> str | None:
    return next(filter(None, map(shutil.which, PROGRAMS)), None)


def installed_firefox() -> str | None:
    return next(filter(None, map(shutil.which, FIREFOX)), None)
