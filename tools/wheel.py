"""The one Python package that the engine needs beside Pyodide's own."""

import hashlib
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from tools.project import ROOT, ToolError, make_empty_environment, run

# Keep it equal to the tests' pin in pyproject.toml. The hash is that of the wheel with no compiled code.
VERSION = "3.5.3"
SHA256 = "96e268b0cbda016ac519513294fcd17032264085b600abaac58b93049477e132"
WHEEL = ROOT / f".wheels/charset_normalizer-{VERSION}-py3-none-any.whl"


def fetch_wheel(wheel: Path = WHEEL) -> Path:
    """Download it, unless it is there already."""
    if _is_intact(wheel):
        return wheel
    print("Fetching charset-normalizer with pip...", flush=True)
    wheel.parent.mkdir(exist_ok=True)
    # In a folder of its own, so that another build never sees half a file.
    with tempfile.TemporaryDirectory(dir=wheel.parent) as name:
        folder = Path(name)
        python = sys.executable if find_spec("pip") else make_empty_environment(folder / "environment")
        options = ["--quiet", "--disable-pip-version-check", "--no-deps", "--dest", name]
        options += ["--only-binary", ":all:", "--implementation", "py", "--platform", "any"]
        run(
            [python, "-m", "pip", "download", *options, f"charset-normalizer=={VERSION}"],
            "pip could not fetch charset-normalizer.",
        )
        if not _is_intact(folder / wheel.name):
            raise ToolError(f"The {wheel.name} that pip fetched does not have the hash in tools/wheel.py.")
        (folder / wheel.name).replace(wheel)
    return wheel


def _is_intact(wheel: Path) -> bool:
    return wheel.exists() and hashlib.sha256(wheel.read_bytes()).hexdigest() == SHA256
