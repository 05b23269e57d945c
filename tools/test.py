"""`python -m tools test`: every check, in an environment of its own."""

import subprocess

from tools.chromium import ensure_chromium
from tools.project import ROOT, fetch_packages, make_environment


def test(pytest_arguments: list[str]) -> int:
    fetch_packages()
    python = make_environment()
    ensure_chromium(python)
    checks = [["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"], ["pytest", "-n", "auto"]]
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
