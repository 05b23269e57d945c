"""The jobs that mark a pupil's file and write the class's CSV."""

from typing import TypedDict

from solver.checker.judge import Verdict, judge
from solver.checker.marking.grades import Grade
from solver.checker.marking.lines import cells_of, csv_head, csv_line
from solver.checker.marking.verdicts import grade_of
from solver.checker.trials import NeedsRuns
from solver.languages import LANGUAGES
from solver.problems import Problem, problem_named
from ui.engine.wire import RawBytes
from ui.parts.check import under_way
from ui.parts.check.steps import CheckStep


class GradeStep(CheckStep, TypedDict):
    """The step that ends the check of a pupil's file with a verdict."""

    grade: Grade


def start(owner: str, problem_id: str, name: str, language: str, code: str) -> CheckStep:
    """Start checking the code of the file with this name."""
    problem = problem_named(problem_id)
    runs = _all_cases(owner, problem, name, code)
    return under_way.begin(owner, under_way.built_and_run(code, LANGUAGES[language], problem.signature, runs))


def write_csv(problem_id: str, rows: list[tuple[str, Grade]], base: str, language: str) -> RawBytes:
    """Return the CSV of files, each with its name and its grade."""
    lines = [csv_line(cells_of(name, grade, problem_id, base, language)) for name, grade in rows]
    return csv_head(language) + b"".join(lines)


def _all_cases(owner: str, problem: Problem, name: str, code: str) -> NeedsRuns[GradeStep]:
    def keep(verdict: Verdict) -> None:
        under_way.end_if_stopped(owner, GradeStep(grade=grade_of(problem, verdict, name)))

    verdict = yield from judge(problem, code, has_small_stack=True, on_fault=keep)
    return {"grade": grade_of(problem, verdict, name)}
