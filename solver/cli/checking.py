"""Checks one file: reads it, builds it, and has the judge run it."""

import platform
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from solver.checker import code_text
from solver.checker.judge import Verdict, judge
from solver.checker.languages.child import drive
from solver.checker.languages.toolchains import TOOLCHAINS, read_code
from solver.checker.trials import Batch, CheckError
from solver.cli.words import CommandError
from solver.export.testcases import LANGUAGES, SUFFIXES
from solver.problems import DEFAULT, Problem

# Message keys, with their values.
Notes = list[tuple[str, dict[str, object]]]


class Checked(NamedTuple):
    problem: Problem
    verdict: Verdict
    notes: Notes


def check_file(problem: Problem, path: Path, watch: Callable[[Batch], object]) -> Checked:
    code = read_code(path)
    suffix = path.suffix.lower()
    if suffix not in TOOLCHAINS:
        raise CommandError("check_language", languages=", ".join(LANGUAGES))
    language = {f".{ending}": name for name, ending in SUFFIXES.items()}.get(suffix, "cpp")
    lines = code_text.solution_lines(code, language, problem.signature)
    notes: Notes = [("check.twice", {"count": len(lines), "last": lines[-1]})] if len(lines) > 1 else []
    notes += [("report.python", {"version": platform.python_version()})] if language == "python" else []
    try:
        with tempfile.TemporaryDirectory(prefix="maze-escape-", ignore_cleanup_errors=True) as folder:
            program = TOOLCHAINS[suffix](code, problem.signature, path.resolve().parent, Path(folder))
            return Checked(problem, drive(judge(problem, code), program, watch), notes)
    except CheckError as refusal:
        found = code_text.other_language(code, language, refusal)
        if found is None:
            raise
        key = "check_other_ending" if f".{SUFFIXES[found]}" in TOOLCHAINS else "check_other_language"
        title, chosen = (code_text.LANGUAGES[each][0] for each in (found, language))
        flag = f" --problem {problem.id}" * (problem is not DEFAULT)
        raise CommandError(
            key, found=title, chosen=chosen, name=found, suffix=SUFFIXES[found], flag=flag
        ) from None
