"""`python -m tools test` and `bench`, which run in an environment of their own."""

import subprocess
from pathlib import Path

from tools.chromium import ensure_chromium
from tools.project import ROOT, fetch_packages, make_environment


def _prepare() -> Path:
    fetch_packages()
    python = make_environment()
    ensure_chromium(python)
    return python


def bench(sections: list[str]) -> int:
    return subprocess.run([_prepare(), "-X", "utf8", "-m", "tools.bench", *sections], cwd=ROOT).returncode


def test(pytest_arguments: list[str]) -> int:
    python = _prepare()
    checks = [
        ["ruff", "check", "."],
        ["ruff", "format", "--check", "."],
        ["mypy"],
        ["pytest", "-n", "auto", "--maxprocesses", "4"],
    ]
    if pytest_arguments:
        checks = [["pytest", *pytest_arguments]]
    failed = []
    for check in checks:
        print(f"\n== {' '.join(check)}", flush=True)
        if subprocess.run([python, "-m", *check], cwd=ROOT).returncode:
            failed.append(" ".join(check))
    if failed:
        print(f"\nFailed: {'; '.join(failed)}")
    return 1 if failed else 0
