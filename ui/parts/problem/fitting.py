"""Keeps the open maze such that its problem's input can express it. There is no DOM in here."""

from solver.errors import MazeError
from solver.problems import Problem, chosen_problem, problem_named
from solver.rules.book import Rulebook
from solver.rules.classic import MARKS
from ui.editing.editor import Editor
from ui.editing.hooks import ProblemHooks
from ui.editing.maze_data import MazeData, data_of, maze_of, with_others
from ui.editing.tools import empty_letter
from ui.editing.transforms import resize
from ui.parts.problem.symbols import has_walls
from ui.platform.signals import Signal


class ProblemFitting(ProblemHooks):
    """The editor's hooks that keep the open maze within what its problem's input can express."""

    def __init__(self, editor: Editor) -> None:
        self.refused = Signal()  # The problem allows no mark where the person put one.
        self._editor = editor
        # The places of the fixed marks, and the problem and size that they are for. A stroke asks often.
        self._fixed: tuple[object, dict[int, str]] = None, {}
        editor.hooks = self

    @property
    def problem(self) -> Problem | None:
        try:
            return chosen_problem(self._editor.maze.problem)
        except MazeError:
            return None

    def adopt(self) -> None:
        """Fit a maze that has just opened to its problem, or drop the problem if anything would be lost.

        A typed link may name any problem beside any maze.
        """
        editable, problem = self._editor.maze, self.problem
        maze = maze_of(editable.data)
        has_room = problem and ("others" not in editable.data or problem.signature.several_cases)
        if problem and has_room and problem.notation.can_express(maze):
            fitted = data_of(problem.notation.fitted(maze), problem.id)
        else:
            fitted = data_of(maze)
        fitted = with_others(fitted, editable.data)
        # What is said of a missing mark depends on the problem, which may only now have come. Nothing else
        # is announced, or Watch would take it for an edit, and leave the step of its link.
        lacks_mark = any(mark not in editable.marks for mark in editable.rulebook.needed_marks)
        if fitted != editable.data or lacks_mark:
            editable.load(fitted)
            self._editor.announce(always=True)

    def fitted(self, data: MazeData) -> MazeData:
        """Return the nearest maze that the problem can express. Other rules drop the problem."""
        if not data["problem"]:
            return data
        problem, maze = problem_named(data["problem"]), maze_of(data)
        rule = problem.notation.numbered_rule
        if rule and not maze.rules and problem.limits.smallest_number == 0:
            maze = maze.with_rules(problem.notation.rules_with(0))  # Switching the rule off makes k 0.
        if not has_walls(problem.notation) and maze.height != maze.width:
            side = maze.width if maze.height == self._editor.maze.height else maze.height
            maze = resize(maze, side, side)
        fitted = problem.notation.fitted(maze)
        return with_others(data_of(fitted, problem.id) if fitted.rules == maze.rules else data_of(maze), data)

    def allowed_letter(self, index: int, letter: int) -> int:
        problem = self.problem
        if problem is None:
            return letter
        notation, old = problem.notation, self._editor.maze.cells[index]
        nearest, fixed_mark = notation.letter_for(chr(letter)), self._fixed_places(problem).get(index)
        is_corner = notation.has_corners and fixed_mark is not None
        if is_corner:
            is_refused = old in MARKS
        else:
            is_refused = letter in MARKS and chr(letter) not in nearest + self.floor_marks()
        if is_refused:
            if letter != old:
                self.refused.emit()
            return old
        if fixed_mark and nearest == notation.floor:
            return ord(fixed_mark)
        return old if is_corner else ord(nearest)

    def floor_and_wall(self) -> str:
        problem = self.problem
        return problem.notation.floor + problem.notation.wall if problem else "OX"

    def single_marks(self) -> str:
        problem = self.problem
        return "S" if problem and "S" in problem.notation.placed_marks else ""

    def blank_letter(self, book: Rulebook) -> int:
        problem = self.problem
        return ord(problem.notation.blank) if problem else empty_letter(book)

    def floor_marks(self) -> str:
        problem = self.problem
        return problem.notation.fixed_marks if problem and not problem.notation.has_corners else ""

    def no_search_message(self, missing_marks: str) -> str:
        problem = self.problem
        if problem and missing_marks and missing_marks in problem.notation.optional_marks:
            return "counted.on_goal"
        if problem is None or any(mark in problem.notation.placed_marks for mark in missing_marks):
            return ""
        return "result.no_walk" if problem.notation.has_corners else "counted.no_exit"

    def answer_formula(self, cost: int) -> str:
        problem = self.problem
        return problem.scoring.formula(cost) if problem else ""

    def _fixed_places(self, problem: Problem) -> dict[int, str]:
        height, width = self._editor.maze.height, self._editor.maze.width
        if self._fixed[0] != (problem, height, width):
            self._fixed = (problem, height, width), problem.notation.fixed_places(height, width)
        return self._fixed[1]
