"""Run your solution(maps) on thousands of mazes, and show a small one on which it is wrong."""

import argparse
import platform
import signal
import sys
import tempfile
from pathlib import Path

from solver import solution
from solver.checker import code_text
from solver.checker.judge import judge
from solver.checker.languages.child import drive
from solver.checker.languages.toolchains import TOOLCHAINS, read_code
from solver.checker.trials import Batch, CheckError
from solver.cli import report
from solver.cli.words import CommandError, say
from solver.export.testcases import LANGUAGES, SUFFIXES, write_tests
from solver.problems.programmers_159993 import groups

# Few enough for any compiler to take in one file.
EXPORTED_RANDOM = 200


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = say("help.trust")
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("file", nargs="?", metavar="FILE", help=say("help.file"))
    what.add_argument("--export", metavar="LANGUAGE", help=say("help.export"))
    parser.add_argument("--json", action="store_true", help=say("help.check_json"))


def run(arguments: argparse.Namespace) -> int:
    return _export(arguments.export) if arguments.file is None else _check(arguments.file, arguments.json)


def _export(language: str) -> int:
    if language not in LANGUAGES:
        raise CommandError("check_export", language=language, languages=", ".join(LANGUAGES))
    cases = [(list(rows), solution(rows)) for group in groups(EXPORTED_RANDOM).values() for rows in group]
    sys.stdout.write(write_tests(language, cases))
    return 0


def _check(name: str, as_json: bool) -> int:
    path = Path(name)
    code = read_code(path)
    suffix = path.suffix.lower()
    if suffix not in TOOLCHAINS:
        raise CommandError("check_language", languages=", ".join(LANGUAGES))
    language = {f".{ending}": name for name, ending in SUFFIXES.items()}.get(suffix, "cpp")
    lines = code_text.solution_lines(code, language)
    notes: report.Notes = (
        [("check.twice", {"count": len(lines), "last": lines[-1]})] if len(lines) > 1 else []
    )
    notes += [("report.python", {"version": platform.python_version()})] if language == "python" else []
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
        key = "check_other_ending" if f".{SUFFIXES[found]}" in TOOLCHAINS else "check_other_language"
        title, chosen = (code_text.LANGUAGES[each][0] for each in (found, language))
        raise CommandError(key, found=title, chosen=chosen, name=found, suffix=SUFFIXES[found]) from None
    finally:
        _show_progress(None)
    print((report.as_json if as_json else report.as_text)(verdict, notes))
    return 0 if verdict.fault is None else 1


def _show_progress(batch: Batch | None) -> None:
    if sys.stderr.isatty():
        text = "" if batch is None else f"{say('stage.' + batch.stage)} {batch.progress:.0%}"
        print(f"\r{text:20}\r", end="", file=sys.stderr, flush=True)
