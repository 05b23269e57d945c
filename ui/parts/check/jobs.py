"""The Check tab's jobs, which judge the person's code. The page runs that code in another worker."""

import json

from solver import MazeError, link
from solver.checker.judge import Verdict, judge
from solver.checker.programs.reading import read_link
from solver.checker.programs.writing import write_program
from solver.checker.trials import Batch, NeedsRuns, Outcome, attempt, capped
from solver.languages import LANGUAGES, Language, language_of
from solver.problems import DEFAULT, Problem, chosen_problem, problem_named
from solver.problems.models import models_of
from ui.editing.maze_data import MazeData
from ui.engine.wire import RawBytes
from ui.parts.check import under_way
from ui.parts.check.inputs import input_case
from ui.parts.check.steps import CheckStep, ShownModel, TestProgramFile, last_step_of
from ui.stepping.syntax import coloured


def start(owner: str, name: str, language: str, code: str, maze: MazeData | None) -> CheckStep:
    """Start checking code against the problem with this id: on one input, or with none on all its cases."""
    problem, chosen = problem_named(name), LANGUAGES[language]
    runs = _one_input(problem, maze) if maze else _all_cases(owner, problem, code, chosen)
    return under_way.begin(owner, under_way.built_and_run(code, chosen, problem.signature, runs))


def advance(owner: str, results: str, long_answers: list[RawBytes]) -> CheckStep:
    """Take the outcomes of a batch, as `Sandbox.run` gives them, and return the next step."""
    answers = (answer.decode() for answer in long_answers)
    outcomes = [
        Outcome(kind, next(answers) if text is None else text, line or None, capped(printed))
        for (kind, line, text), printed in json.loads(results)
    ]
    return under_way.resume(owner, outcomes)


def built(owner: str, complaints: str) -> CheckStep:
    """Take the compiler's complaints, which are empty if it built the code, and return the next step."""
    return under_way.resume(owner, complaints)


def program_around(name: str, language: str, code: str, base: str, speech: str) -> CheckStep:
    """Return the test program around some code. It reports in the human language `speech`."""
    found, chosen, problem = language_of(code), LANGUAGES[language], problem_named(name)
    if found and found != chosen:
        return under_way.in_other_language(found, chosen)
    program: TestProgramFile = {
        "text": write_program(problem, language, code, base, speech).encode(),
        "language": chosen.title,
        "file": chosen.program_file,
        "run": chosen.program_command,
    }
    return {"program": program}


def read_answers(fragment: str) -> CheckStep:
    """Return the ending that a test program's link stands for."""
    problem = chosen_problem(link.problem_in(fragment)) or DEFAULT
    verdict = read_link(problem, fragment)
    return {**last_step_of(problem, verdict), "from_link": True}


def models(name: str) -> list[ShownModel]:
    """Return the model solutions of the problem with this id."""
    return [
        {"way": way, "code": code, "markup": "\n".join(coloured(code.splitlines()))}
        for way, code in models_of(problem_named(name))
    ]


def _all_cases(owner: str, problem: Problem, code: str, language: Language) -> NeedsRuns[CheckStep]:
    def keep(verdict: Verdict) -> None:
        notes = under_way.notes_on(code, language, problem.signature)
        under_way.end_if_stopped(owner, {**last_step_of(problem, verdict), **notes})

    # In every language, a browser's stack is smaller than a judge's.
    verdict = yield from judge(problem, code, has_small_stack=True, on_fault=keep)
    return last_step_of(problem, verdict)


def _one_input(problem: Problem, data: MazeData) -> NeedsRuns[CheckStep]:
    case = input_case(problem, data)
    (trial,) = yield from attempt(Batch(problem, [case], "running", listens=True))
    if trial.is_too_deep:
        raise MazeError("check_too_deep")
    last = last_step_of(problem, Verdict(trial, (), {}, trial.outcome.printed))
    broken_limit = next(filter(None, map(problem.broken_limit, case)), None)
    # A maze of the person's own was not shrunk, so recursion that never ends may be what stopped the code.
    return {**last, "ok": not trial.failed, "broken_limit": broken_limit, "remarks": []}
