"""Keeps the open maze such that its problem's input form can express it. There is no DOM in here."""

from solver.errors import MazeError
from solver.problems import Problem, chosen_problem, problem_named
from solver.rules.classic import EXIT, MARKS, START
from ui.editing.editor import Editor
from ui.editing.maze_data import MazeData, data_of, maze_of
from ui.platform.signals import Signal


class Fitting:
    def __init__(self, editor: Editor) -> None:
        self.refused = Signal()  # A mark was not let go where the person put it.
        self._editor = editor
        editor.admit, editor.fit = self._admit, self._fit
        editor.has_fixed_marks = lambda: bool(self.problem and self.problem.has_corners)
        editor.ground = lambda: self.problem.letters[:2] if self.problem else "OX"
        editor.reckoning = lambda cost: self.problem.reckoning(cost) if self.problem else ""

    @property
    def problem(self) -> Problem | None:
        try:
            return chosen_problem(self._editor.sheet.problem)
        except MazeError:
            return None

    def adopt(self) -> None:
        """A typed link may name any problem beside any maze. The problem stays only if nothing is lost."""
        sheet, problem = self._editor.sheet, self.problem
        maze = maze_of(sheet.data)
        fitted = (
            data_of(problem.fitted(maze), problem.id)
            if problem and problem.can_express(maze)
            else data_of(maze)
        )
        # What is said of a missing mark depends on the problem, which may only now have come.
        if fitted != sheet.data or len(sheet.marks) < 2:
            sheet.load(fitted)
            self._editor.announce(always=True)

    def _fit(self, data: MazeData) -> MazeData:
        """To change the rules is to leave the problem."""
        if not data["problem"]:
            return data
        problem, maze = problem_named(data["problem"]), maze_of(data)
        fitted = problem.fitted(maze)
        return data_of(fitted, problem.id) if fitted.rules == maze.rules else data_of(maze)

    def _admit(self, index: int, letter: int) -> int:
        problem, cells = self.problem, self._editor.sheet.cells
        if problem is None:
            return letter
        old, fitted = cells[index], ord(problem.letter_for(chr(letter)))
        is_corner = problem.has_corners and index in (0, len(cells) - 1)
        if is_corner and old not in MARKS and fitted == ord(problem.letters[0]):
            return EXIT if index else START
        if letter != old and (old in MARKS if is_corner else letter in MARKS and fitted != letter):
            self.refused.emit()
            return old
        return old if is_corner else fitted
