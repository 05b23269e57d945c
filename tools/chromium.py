"""Finding a Chromium for Playwright to drive."""

import os
import shutil
from pathlib import Path

from tools.project import run

NAMES = ("chromium", "google-chrome", "chromium-browser", "chrome", "msedge")
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
)


def find_chromium(bare: bool = False) -> str | None:
    """MAZE_BROWSER, or an installed browser. None leaves it to Playwright's own.

    With `bare` it prefers the build that has no windows, which opens a new profile in a third of the time.
    """
    found = map(shutil.which, ["chromium-headless-shell"] * bare + [*NAMES, *PLACES])
    return os.environ.get("MAZE_BROWSER") or next(filter(None, found), None)


def ensure_chromium(python: Path) -> None:
    if find_chromium() is None:
        run(
            [python, "-m", "playwright", "install", "chromium"],
            "No browser was found, and Playwright could not download one. "
            "Install Chromium or Chrome, or set MAZE_BROWSER to its path.",
        )
