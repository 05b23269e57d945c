"""`python -m tools test` and `bench`, which run in an environment of their own."""

import subprocess
from pathlib import Path

from tools.chromium import ensure_chromium
from tools.project import ROOT, fetch_packages, make_environment
from tools.wheel import fetch_wheels


def _prepare(with_browser: bool = True) -> Path:
    fetch_packages()
    fetch_wheels()
    python = make_environment()
    if with_browser:
        ensure_chromium(python)
    return python


def bench(sections: list[str]) -> int:
    return subprocess.run([_prepare(), "-X", "utf8", "-m", "tools.bench", *sections], cwd=ROOT).returncode


def test(pytest_arguments: list[str], is_quick: bool) -> int:
    python = _prepare(with_browser=not is_quick)
    chosen = ["tests/unit", "solver", "-m", "not slow"] if is_quick else []
    checks = [
        ["ruff", "check", "."],
        ["ruff", "format", "--check", "."],
        ["mypy"],
        ["pytest", "-n", "auto", "--maxprocesses", "4", "--dist", "worksteal", *chosen],
    ]
    if pytest_arguments:
        checks = [["pytest", *chosen, *pytest_arguments]]
    failed = []
    for check in checks:
        print(f"\n== {' '.join(check)}", flush=True)
        if subprocess.run([python, "-m", *check], cwd=ROOT).returncode:
            failed.append(" ".join(check))
    if failed:
        print(f"\nFailed: {'; '.join(failed)}")
    return 1 if failed else 0
