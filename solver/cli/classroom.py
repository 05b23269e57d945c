"""Checks the solutions of a class of pupils, and prints a line for each file."""

import json
import sys
import time
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from solver.checker.marking import MOST_MINUTES
from solver.checker.marking.files import is_answer, is_clutter, place_in_table
from solver.checker.marking.grades import Grade, commonest_mistakes, grade_saying
from solver.checker.marking.lines import cells_of, csv_head, csv_line, text_line
from solver.checker.marking.verdicts import grade_of
from solver.checker.reporting.words import harmless
from solver.checker.trials import Batch, CheckError
from solver.cli import report
from solver.cli.checking import Checked, check_file
from solver.cli.words import CommandError, language, note, say, system_cause
from solver.errors import MazeError
from solver.problems import Problem


def check_all(problem: Problem, paths: Sequence[Path], layout: str, base: str) -> int:
    """Check every file, print a line for each as "text", "csv" or "json", and return the exit status."""
    files = list(dict.fromkeys(file for path in paths for file in _files_in(path)))
    grades: list[Grade] = []
    if layout == "csv":
        sys.stdout.buffer.write(csv_head(language()))
    for number, file in enumerate(files, 1):
        name = _composed(str(file))
        print(harmless(f"[{number}/{len(files)}] {name}"), file=sys.stderr, flush=True)
        outcome = _try(problem, file)
        grades.append(_grade(outcome, file.name))
        cells = cells_of(name, grades[-1], problem.id, base, language())
        if layout == "json":
            print(json.dumps({"file": name, "problem": problem.id, **_fields(outcome, base)}))
        elif layout == "csv":
            sys.stdout.buffer.write(csv_line(cells))
        else:
            print(text_line(cells))
        sys.stdout.flush()
        if isinstance(outcome, Checked) and outcome.was_interrupted:
            raise KeyboardInterrupt
    if len(grades) > 1 and (commonest := commonest_mistakes(grades)):
        listed = [f"{count:4}  {say('mistake.' + mistake)}" for mistake, count in commonest]
        print("", say("class.commonest"), *listed, sep="\n", file=sys.stderr)
    return 0 if all(grade["verdict"] == "passed" for grade in grades) else 1


def _composed(name: str) -> str:
    # A Mac writes Korean names letter by letter, which Windows shows taken apart.
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode())


def _files_in(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    names = {file: _composed(file.relative_to(path).as_posix()) for file in path.rglob("*") if file.is_file()}
    inside = [file for file in names if not is_clutter(names[file])]
    inside.sort(key=lambda file: (place_in_table(names[file]), names[file]))
    answers = [file for file in inside if is_answer(file.name)]
    if not answers:
        raise CommandError("check_empty_folder", folder=path)
    if others := [_composed(file.name) for file in inside if not is_answer(file.name)]:
        note(
            "check_skipped",
            count=len(others),
            names=harmless(", ".join(others[:5])) + ("…" if len(others) > 5 else ""),
        )
    yield from answers


def _try(problem: Problem, file: Path) -> Checked | MazeError | OSError:
    deadline = time.monotonic() + 60 * MOST_MINUTES

    def watch(_: Batch) -> None:
        if time.monotonic() > deadline:
            raise CheckError("check_slow", minutes=MOST_MINUTES)

    try:
        return check_file(problem, file, watch, may_be_empty=False)
    except (MazeError, OSError) as error:
        return error


def _fields(outcome: Checked | MazeError | OSError, base: str) -> dict[str, object]:
    if isinstance(outcome, Checked):
        return report.as_fields(outcome, base)
    return {"ok": False, "error": str(outcome if isinstance(outcome, MazeError) else outcome.strerror)}


def _grade(outcome: Checked | MazeError | OSError, name: str) -> Grade:
    if isinstance(outcome, Checked):
        return grade_of(outcome.problem, outcome.verdict, name)
    if isinstance(outcome, MazeError):
        return grade_saying("refused", "error." + outcome.wording, outcome.values)
    return grade_saying("refused", "class.system_cause", {"cause": system_cause(outcome)})
