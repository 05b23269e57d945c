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
    import platform
    import signal
    import tempfile
    from pathlib import Path

    from solver.checker import code_text, report
    from solver.checker.child import drive
    from solver.checker.judge import judge
    from solver.checker.toolchains import TOOLCHAINS, read_code
    from solver.checker.trials import CheckError
    from solver.testcases import LANGUAGES, SUFFIXES

    path = Path(name)
    code = read_code(path)
    suffix = path.suffix.lower()
    if suffix not in TOOLCHAINS:
        raise CheckError("check_language", languages=", ".join(LANGUAGES))
    language = {f".{ending}": name for name, ending in SUFFIXES.items()}.get(suffix, "cpp")
    lines = code_text.solution_lines(code, language)
    notes = [report.TWICE.format(count=len(lines), last=lines[-1])] if len(lines) > 1 else []
    notes += [report.PYTHON.format(version=platform.python_version())] if language == "python" else []
    # The child is in a session of its own, so these would not reach it: end as Ctrl+C does, tidily.
    for ending in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, ending):
            signal.signal(getattr(signal, ending), signal.default_int_handler)
    try:
        with tempfile.TemporaryDirectory(prefix="maze-escape-", ignore_cleanup_errors=True) as folder:
            program = TOOLCHAINS[suffix](code, path.resolve().parent, Path(folder))
            verdict = drive(judge(), program, _show_progress)
    except CheckError as refusal:
        found = code_text.other_language(code, language, refusal)
        if found is None:
            raise
        advice = f"maze-escape check --export {found} prints a test file for it."
        if f".{SUFFIXES[found]}" in TOOLCHAINS:
            advice = f"Give it the ending .{SUFFIXES[found]}."
        found, chosen = (code_text.LANGUAGES[each][0] for each in (found, language))
        raise CheckError("check_other_language", found=found, chosen=chosen, advice=advice) from None
    finally:
        _show_progress(None)
    print((report.as_json if as_json else report.as_text)(verdict, notes))
    return 0 if verdict.fault is None else 1


def _show_progress(batch: "Batch | None") -> None:
    if sys.stderr.isatty():
        text = "" if batch is None else f"{batch.stage} {batch.progress:.0%}"
        print(f"\r{text:20}\r", end="", file=sys.stderr, flush=True)
