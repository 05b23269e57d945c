"""The jobs that read, write and answer a problem's input, on the page or in the engine."""

from typing import TypedDict

import solver.search.escape  # noqa: F401 (`output` may need it before the Floods part has come.)
from solver import link
from solver.decoding import text_of
from solver.errors import MazeError
from solver.limits import MAX_BYTES
from solver.maze import Maze
from solver.problems import Problem, problem_named
from solver.problems.forms.form import Case
from solver.problems.limits import BrokenLimit
from solver.problems.outputs import Value
from solver.problems.scoring import AnswerView
from ui.editing.jobs import Answer
from ui.editing.maze_data import MazeData, case_of, cells_in_all, data_of, data_of_case, maze_of, place_of
from ui.engine.wire import RawBytes
from ui.engine.work import MOST_CELLS_ON_PAGE, Refusal, also_on_page, refusal_of

# The letter of a cell that a view picks out.
MARKED = "*"
# Scoring a maze, or testing a promise, comes on top of solving it, and may take several passes.
_PASSES = 4
# Any scoring is quick on so few cells, even where a plain solution tries every choice of them.
_FEW_CELLS = 64
# A list with more items is cut short where it stands for the answer.
_MOST_ITEMS_SHOWN = 4


class ReadInputs(TypedDict, total=False):
    """The result of reading a text as inputs: the first as `maze` and the `count` of all, or a `refusal`.

    With `is_other`, the text was not meant as this problem's input at all.
    """

    maze: MazeData
    count: int
    may_have_answer: bool  # A number stands beside the inputs.
    refusal: Refusal
    is_other: bool


class ViewPicture(TypedDict):
    """An `AnswerView`, ready to paint."""

    name: str
    marked: bytearray  # `MARKED` on each cell that it picks out, and a zero byte on the others.
    count: int  # Of those cells.
    answer: Answer | None  # That of the view's maze, unless it is the board's own.


class Judgement(TypedDict):
    """The judge's answer for one maze, and the views that show why."""

    answer: str  # On one line. A grid is given by its size.
    brief: str  # The same in a few characters.
    is_number: bool
    numbers: dict[str, int]  # For its words: a list's "first" and "last", and how many cells are "marked".
    views: list[ViewPicture]


def inputs_in(text: str, problem: Problem, edited: MazeData | None = None) -> ReadInputs:
    """Read a text in a problem's input form. It may be that of the input `edited`, with a key's change."""
    try:
        inputs = problem.form.read("" if link.is_link(text) else text)
        cases, beside = inputs.cases, "".join(inputs.gaps)
        shown = _place_of_change(edited, cases[0]) if edited and len(cases[0]) > 1 else 0
        return {
            "maze": data_of_case(cases[0], problem.id, shown),
            "count": len(cases),
            "may_have_answer": any(digit in beside for digit in "0123456789"),
        }
    except MazeError as error:
        is_other = error.key == "other_form"
        return {
            "refusal": refusal_of(problem.other_form_error() if is_other else error),
            "is_other": is_other,
        }


def _place_of_change(old: MazeData, new: Case) -> int:
    """Return the place of the first maze that differs, or else of the one that shows."""
    before = case_of(old)
    for place, maze in enumerate(new):
        if place >= len(before) or maze != before[place]:
            return place
    return min(place_of(old), len(new) - 1)


def read(data: RawBytes, name: str, edited: MazeData | None = None) -> ReadInputs:
    """Read an input that is too much for the page, or is not in UTF-8."""
    text = text_of(data) if len(data) <= MAX_BYTES else None
    return inputs_in(text or "", problem_named(name), edited)


@also_on_page(cells_in_all)
def write(maze: MazeData) -> RawBytes:
    """Return a maze, with any others of its input, as the judge gives them."""
    return problem_named(maze["problem"]).input_text(case_of(maze)).encode()


def _cells_to_judge(data: MazeData) -> int:
    cells = cells_in_all(data)
    if not _FEW_CELLS < cells <= MOST_CELLS_ON_PAGE:
        return cells
    return _PASSES * problem_named(data["problem"]).effort(maze_of(data)) + cells - len(data["cells"])


@also_on_page(_cells_to_judge, prefer_engine=True)
def output(data: MazeData) -> RawBytes:
    """Return all that the judge expects for an input."""
    return (problem_named(data["problem"]).output(case_of(data)) + "\n").encode()


@also_on_page(_cells_to_judge, prefer_engine=True)
def judge(data: MazeData) -> Judgement:
    """Return the judge's answer for the maze that shows."""
    problem, maze = problem_named(data["problem"]), maze_of(data)
    solution = problem.solution(maze)
    views, is_number = problem.scoring.views(maze, solution), False
    numbers = {"marked": len(views[0].marked) if views else 0}
    if problem.scoring.is_grid:
        answer = brief = f"{maze.height}×{maze.width}"
    else:
        value = problem.scoring.value(maze, solution)
        items, is_number = _items_of(value), isinstance(value, int)
        answer = " ".join(problem.answer_text(value).split())
        brief = ", ".join([str(item) for item in items[:_MOST_ITEMS_SHOWN]])
        brief += "…" if len(items) > _MOST_ITEMS_SHOWN else ""
        numbers.update({"first": items[0], "last": items[-1]})
    return {
        "answer": answer,
        "brief": brief,
        "is_number": is_number,
        "numbers": numbers,
        "views": [_picture_of(view, maze) for view in views],
    }


def _items_of(value: Value) -> list[int]:
    """Return the numbers in an answer, in order."""
    if isinstance(value, (int, str)):
        return [value] if isinstance(value, int) else []
    return [item for inner in value for item in _items_of(inner)]


def _picture_of(view: AnswerView, maze: Maze) -> ViewPicture:
    # The page has this module once the Floods part has answered the maze, which comes before any judgement.
    from ui.parts.floods.jobs import solve

    marked = bytearray(len(maze.cells))
    for index in view.marked:
        marked[index] = ord(MARKED)
    answer = None if view.maze == maze else solve(data_of(view.maze))
    return {"name": view.name, "marked": marked, "count": len(view.marked), "answer": answer}


def _cells_to_test(data: MazeData, _: bool) -> int:
    return 2 * _PASSES * len(data["cells"]) if problem_named(data["problem"]).limits.promises else 0


@also_on_page(_cells_to_test)
def broken_limit(data: MazeData, is_blocked: bool) -> BrokenLimit | None:
    """Return the first limit or promise that the maze breaks. `is_blocked` says that it has no route."""
    problem = problem_named(data["problem"])
    return problem.limits.broken_by(maze_of(data), problem.notation.number_in(data["rules"]), is_blocked)
