"""The order of the layers that show the maze and its answer, and when they are painted."""

from collections.abc import Sequence

from solver.drawing.shapes import Opening
from ui.board.axes_layer import AxesLayer
from ui.board.board import Board, Layer
from ui.board.cursor import Cursor
from ui.board.layers import OPENING_ARROW, GroundLayer, MarkLayer, RouteLayer
from ui.board.mode import Mode
from ui.editing.answers import Answers
from ui.editing.editor import Editor
from ui.editing.jobs import Answer
from ui.platform.signals import Signal
from ui.platform.timer import Timer

# The board waits this long for an answer that is a moment away, so that the route does not blink.
ROUTE_WAIT_MS = 40


class Scene:
    """Gives the board its own layers, and builds the list for a tab that adds some."""

    def __init__(self, board: Board, editor: Editor, answers: Answers, cursor: Cursor, mode: Mode) -> None:
        self._mode = mode
        self._view_answer: Answer | None = None
        self._view_shape = (0, 0, "")  # The size and the rules of the maze that it is a view of.
        self.problem_signs: Layer = lambda _: None  # What a problem writes on the cells. Its part sets it.
        self.before_answer = Signal()  # The answer has changed, and the board is about to show that.
        self.route = RouteLayer(lambda: None if self.hides_answer else answers.answer)
        self._board, self._editor, self._answers, self.cursor = board, editor, answers, cursor
        self.ground, self.marks = GroundLayer(editor), MarkLayer(editor)
        self._late_paint = Timer(board.paint)
        board.layers = self.layers([self.route])
        board.view.show(editor.maze.height, editor.maze.width)
        editor.opened.connect(board.view.fit)
        answers.changed.connect(self._follow_answer)  # It changes with every change of the maze.
        mode.changed.connect(board.repaint)
        board.layers_swapped.connect(self.before_answer.emit)

    @property
    def hides_answer(self) -> bool:
        return self._mode.name == "play"

    @property
    def shown_answer(self) -> Answer | None:
        """The answer that the board pictures: the maze's own, or that of a problem's view of it."""
        # The board repaints after a change before the problem has heard of it.
        is_shown = self._board.shows_own_layers and self._view_shape == self._shape()
        return self._view_answer if is_shown and self._view_answer else self._answers.answer

    def _shape(self) -> tuple[int, int, str]:
        maze = self._editor.maze
        return maze.height, maze.width, maze.rules

    def show_view(self, answer: Answer | None) -> None:
        """Picture the answer of a changed maze in place of the open one's, until this is called with None."""
        if answer is not self._view_answer:
            self._view_answer, self._view_shape = answer, self._shape()
            self.before_answer.emit()
        self._board.repaint()

    def show_thin_walls(self, double_lines: Sequence[int] | None, openings: Sequence[Opening]) -> None:
        """Draw the walls as lines, given the maze's `lattice.double_lines`, or with None as blocks."""
        self.ground.double_lines, self.ground.openings = double_lines, openings
        self._keep_rim()
        self._board.repaint()

    def layers(
        self, route: list[Layer], tint: Layer | None = None, above: Sequence[Layer] = ()
    ) -> list[Layer]:
        """Return a tab's layers: its `tint` on the cells, its `route` under the marks, and more `above`."""
        ground: list[Layer] = [self.ground.without_grid, tint, self.ground.grid] if tint else [self.ground]
        numbers: list[Layer] = [layer.leg_numbers for layer in route if isinstance(layer, RouteLayer)]
        return (
            ground
            + route
            + [self.marks]
            + numbers
            + list(above)
            + [self._problem_layer, self.cursor.layer, AxesLayer()]
        )

    def _problem_layer(self, board: Board) -> None:
        self.problem_signs(board)

    def _keep_rim(self) -> None:
        """Leave room around the maze for the step off the board, or for a thin outer wall and its arrows."""
        if self._editor.maze.rulebook.leaves_by_edge:
            self._board.view.keep_rim(0.8)
        else:
            self._board.view.keep_rim(0.5 + OPENING_ARROW if self.ground.double_lines else 0)

    def _follow_answer(self) -> None:
        board, maze = self._board, self._editor.maze
        board.view.show(maze.height, maze.width)
        self._keep_rim()
        self.before_answer.emit()
        if not self._answers.is_pending:
            self._late_paint.stop()
            board.paint()
        elif not self._answers.is_quick:
            board.repaint()
        elif not self._late_paint.is_running:
            self._late_paint.start(ROUTE_WAIT_MS)
            self.ground.prepare(board)
