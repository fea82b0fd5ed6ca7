"""Headless Chromium that can reach no network, for the dashboard's tests and its benchmark."""

import contextlib
import shutil
from collections.abc import Iterator

from playwright.sync_api import Browser, sync_playwright

PROGRAM = shutil.which("chromium")
MISSING = "chromium is missing; ci/setup dev installs it where the distribution has a package"

_OFFLINE = (
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND",  # numeric addresses too, and so loopback
    "--no-proxy-server",
)


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=PROGRAM, args=_OFFLINE)
        with contextlib.closing(browser):
            yield browser
