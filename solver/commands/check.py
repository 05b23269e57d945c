"""Run your solution(maps) on thousands of mazes, and show a small one on which it is wrong."""

import argparse
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from solver.checker.trials import Batch

# Few enough for any compiler to take in one file.
EXPORTED_RANDOM = 200


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "The file runs with your own rights, as if you ran it yourself. Check only code you trust."
    )
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("file", nargs="?", metavar="FILE", help="a .py, .js, .cpp or .java file")
    what.add_argument(
        "--export", metavar="LANGUAGE", help="print the test mazes and their answers as a test file instead"
    )
    parser.add_argument(
        "--json",
        action="store_true",
        help="print an object with ok, and on a fault maps, expected, got, hint",
    )


def run(arguments: argparse.Namespace) -> int:
    # Imported in the functions, because every other command would pay for them at the top.
    return _export(arguments.export) if arguments.file is None else _check(arguments.file, arguments.json)


def _export(language: str) -> int:
    from solver import solution
    from solver.checker.suite import groups
    from solver.checker.trials import CheckError
    from solver.testcases import LANGUAGES, write_tests

    if language not in LANGUAGES:
        raise CheckError("check_export", language=language, languages=", ".join(LANGUAGES))
    cases = [(list(rows), solution(rows)) for group in groups(EXPORTED_RANDOM).values() for rows in group]
    sys.stdout.write(write_tests(language, cases))
    return 0


def _check(name: str, as_json: bool) -> int:
    import signal
    import tempfile
    from pathlib import Path

    from solver.checker import report
    from solver.checker.child import drive
    from solver.checker.judge import judge
    from solver.checker.toolchains import TOOLCHAINS, read_code
    from solver.checker.trials import CheckError
    from solver.testcases import LANGUAGES

    path = Path(name)
    code = read_code(path)
    if path.suffix.lower() not in TOOLCHAINS:
        raise CheckError("check_language", languages=", ".join(LANGUAGES))
    # The child is in a session of its own, so these would not reach it: end as Ctrl+C does, tidily.
    for ending in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, ending):
            signal.signal(getattr(signal, ending), signal.default_int_handler)
    try:
        with tempfile.TemporaryDirectory(prefix="maze-escape-", ignore_cleanup_errors=True) as folder:
            program = TOOLCHAINS[path.suffix.lower()](code, path.resolve().parent, Path(folder))
            verdict = drive(judge(), program, _show_progress)
    finally:
        _show_progress(None)
    print(report.as_json(verdict) if as_json else report.as_text(verdict))
    return 0 if verdict.fault is None else 1


def _show_progress(batch: "Batch | None") -> None:
    if sys.stderr.isatty():
        text = "" if batch is None else f"{batch.stage} {batch.progress:.0%}"
        print(f"\r{text:20}\r", end="", file=sys.stderr, flush=True)
