"""Finds the true answer to a typed input of a listed problem, where the judge could give just that input.

A form reads more than a judge writes, such as headings and extra spaces. Right code need not, so it is never
judged on such a text.
"""

import json
from collections import Counter
from typing import NamedTuple

from solver.checker.reporting import Sentence
from solver.checker.trials import capped
from solver.checker.typed.calls import TypedCall
from solver.errors import MazeError
from solver.problems import Problem
from solver.problems.forms.form import Case
from solver.problems.forms.places import RectanglesForm

# No judge's input lists more rectangles.
MOST_RECTANGLES = 100
_MOST_SHOWN = 80


class TrueAnswer(NamedTuple):
    """The judge's `output` for a typed input, or else `why_not`; and its `case`, if it has one."""

    case: Case | None = None
    output: str | None = None
    why_not: Sentence | None = None


def true_answer(problem: Problem, call: TypedCall) -> TrueAnswer:
    """Return what the judge would expect of a call, or why that is not known."""
    try:
        case = problem.form.read(call.text, allows_bare_rows=False).cases[0]
        objection = _departure(problem, case, call) or next(
            filter(None, map(problem.broken_limit, case)), None
        )
        return TrueAnswer(case, why_not=objection) if objection else TrueAnswer(case, problem.output(case))
    except MazeError as error:
        said = problem.other_form_error() if error.key == "other_form" else error
        return TrueAnswer(why_not=("error." + said.wording, said.values))


def _departure(problem: Problem, case: Case, call: TypedCall) -> Sentence | None:
    """Return how a typed input differs from the judge's way of writing its case, if it does."""
    written = problem.input_text(case)
    if not problem.signature.is_program:
        is_same = json.loads(f"[{written}]") == call.arguments
        return None if is_same else ("typed.other_values", {"written": capped(written, _MOST_SHOWN)})
    typed = call.text.splitlines()
    judges = Counter(written.splitlines())  # Points may come in any order.
    if isinstance(problem.form, RectanglesForm):  # Many sets of rectangles make the same board.
        if len(typed) - 1 > MOST_RECTANGLES:
            return "limit.rectangles", {}
        numbers = [[word.lstrip("0") or "0" for word in line.split() if word.isdigit()] for line in typed]
        judges = Counter(" ".join(line) for line in numbers if line)
    for number, line in enumerate(typed, 1):
        judges[line] -= 1
        if judges[line] < 0:
            shown = capped(written.strip().replace("\n", " ⏎ "), _MOST_SHOWN)
            return "typed.other_line", {"box_line": number, "written": shown}
    return None
