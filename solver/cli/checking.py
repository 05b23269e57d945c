"""Checks one file: reads it, builds it, and has the judge run it."""

import platform
import sys
import tempfile
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from solver.checker.judge import Verdict, judge
from solver.checker.marking.files import MOST_FILE_MEGABYTES, language_of_file
from solver.checker.marking.reading import code_in
from solver.checker.programs.writing import write_program
from solver.checker.running.child import drive
from solver.checker.trials import MEGABYTES, Batch
from solver.cli import words
from solver.cli.words import CommandError
from solver.errors import MazeError
from solver.languages import LANGUAGES, Language, language_of, other_language
from solver.languages.errors import CodeError
from solver.languages.python import PYTHON
from solver.languages.workshop import Workshop
from solver.problems import DEFAULT, Problem

STANDARD_INPUT = Path("-")

# Message keys, with their values.
Notes = list[tuple[str, dict[str, object]]]


class Checked(NamedTuple):
    """The result of checking one file. It `was_interrupted` if Ctrl+C came after its fault was found."""

    problem: Problem
    verdict: Verdict
    notes: Notes
    was_interrupted: bool = False


def read_code(path: Path, may_be_empty: bool = True) -> str:
    """Return the text of a source file in any encoding, with line feeds for its line ends."""
    with nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else path.open("rb") as file:
        return code_in(file.read((MOST_FILE_MEGABYTES << 20) + 1), may_be_empty)


def check_file(
    problem: Problem, path: Path, watch: Callable[[Batch], object], may_be_empty: bool = True
) -> Checked:
    """Build and judge the solution in a file, and show each batch to `watch` before it runs.

    If the check ends early, a fault that is already confirmed is still the verdict.
    """
    named, code = language_of_file(path.name), read_code(path, may_be_empty)
    language = _language_of_input(code) if path == STANDARD_INPUT else named
    if language is None:
        raise CommandError("check_language", languages=", ".join(LANGUAGES))
    if not language.has_toolchain:
        raise CommandError("check_needs_program", found=language.title, flag=_problem_flag(problem))
    notes = _notes_on(code, language, problem)
    so_far: list[Verdict] = []
    try:
        with tempfile.TemporaryDirectory(prefix="maze-escape-", ignore_cleanup_errors=True) as folder:
            workshop = Workshop(Path(folder), path.resolve().parent, MEGABYTES)
            executable = language.build(code, problem.signature, workshop)
            verdict = drive(judge(problem, code, on_fault=so_far.append), executable, watch)
            return Checked(problem, verdict, notes)
    except KeyboardInterrupt:
        if not so_far:
            raise
        return Checked(problem, so_far[-1], notes, was_interrupted=True)
    except CodeError as refusal:
        if so_far:
            return Checked(problem, so_far[-1], notes)
        found = other_language(code, language, refusal)
        if found is None:
            raise
        raise _wrong_suffix(problem, found, language) from None


def program_around(problem: Problem, path: Path, base: str) -> str:
    """Return a test program around a file's code. Its suffix names the language, or else the code does."""
    code = read_code(path)
    found = language_of(code)
    language = language_of_file(path.name) or found
    if language is None:
        raise CommandError("program_language")
    try:
        if not language.program_file:
            raise CommandError("program_not_needed", found=language.title, flag=_problem_flag(problem))
        return write_program(problem, language.id, code, base, words.language())
    except MazeError:
        if found is None or found is language:
            raise
        raise _wrong_suffix(problem, found, language) from None


def _language_of_input(code: str) -> Language:
    """Return the language of code from standard input, which has no suffix to tell it."""
    language = language_of(code)
    if language is None:
        raise CommandError("check_input_language")
    return language


def _notes_on(code: str, language: Language, problem: Problem) -> Notes:
    """Return what the report should say beside any verdict."""
    notes: Notes = []
    lines = language.solution_lines(code, problem.signature)
    if len(lines) > 1:
        notes.append(("check.twice", {"count": len(lines), "last": lines[-1]}))
    if language is PYTHON:
        notes.append(("report.python", {"version": platform.python_version()}))
    return notes


def _wrong_suffix(problem: Problem, found: Language, chosen: Language) -> CommandError:
    """Return the error for code in one language whose file is named as another's."""
    key = "check_other_ending" if found.has_toolchain else "check_other_language"
    suffix = found.suffixes[0].removeprefix(".")
    return CommandError(
        key, found=found.title, chosen=chosen.title, suffix=suffix, flag=_problem_flag(problem)
    )


def _problem_flag(problem: Problem) -> str:
    """Return the flag that a suggested command needs for this problem."""
    return "" if problem is DEFAULT else f" --problem {problem.id}"
