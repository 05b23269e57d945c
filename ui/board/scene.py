"""The layers that show the maze and its answer, and when they are painted."""

from collections.abc import Sequence

from ui.board.axes_layer import AxesLayer
from ui.board.board import Board, Layer
from ui.board.cursor import Cursor
from ui.board.ground_layer import GroundLayer
from ui.board.mark_layer import MarkLayer
from ui.board.maze_layers import CellLayer, GridLayer
from ui.board.mode import Mode
from ui.board.route_layer import RouteLayer
from ui.editing.answers import Answers
from ui.editing.editor import Editor
from ui.platform.timer import Timer

# The board waits this long for an answer that is a moment away, so that the route does not blink.
ROUTE_WAIT_MS = 40
# In pixels. In a smaller cell a line is as thick as a block.
SMALLEST_THIN_CELL = 3


class Scene:
    def __init__(self, board: Board, editor: Editor, answers: Answers, cursor: Cursor, mode: Mode) -> None:
        self.route = RouteLayer(lambda: None if mode.name == "play" else answers.answer)
        self._board, self._editor, self._answers, self.cursor = board, editor, answers, cursor
        self._ground, self.marks = GroundLayer(CellLayer(editor)), MarkLayer(editor)
        self.thin: Layer | None = None  # Paints the ground with thin walls.
        self._late_paint = Timer(board.paint)
        board.layers = self.layers([self.route])
        board.view.show(editor.sheet.height, editor.sheet.width)
        editor.opened.connect(board.view.fit)
        answers.changed.connect(self._follow_answer)  # It changes with every change of the maze.
        mode.changed.connect(board.repaint)

    def layers(
        self, route: list[Layer], tint: Layer | None = None, above: Sequence[Layer] = ()
    ) -> list[Layer]:
        """For a tab: a `tint` lies on the cells, the `route` under the marks, and the rest `above` them."""
        ground = [self._or_thin(self._ground.cells if tint else self._ground)]
        if tint:
            grid = GridLayer()
            ground += [tint, lambda board: None if self._is_thin() else grid(board)]
        numbers: list[Layer] = [layer.leg_numbers for layer in route if isinstance(layer, RouteLayer)]
        return ground + route + [self.marks] + numbers + list(above) + [self.cursor.layer, AxesLayer()]

    def _is_thin(self) -> bool:
        return self.thin is not None and self._board.view.scale >= SMALLEST_THIN_CELL

    def _or_thin(self, blocks: Layer) -> Layer:
        return lambda board: (self.thin if self.thin and self._is_thin() else blocks)(board)

    def _follow_answer(self) -> None:
        board, sheet = self._board, self._editor.sheet
        board.view.show(sheet.height, sheet.width)
        if not self._answers.is_pending:
            self._late_paint.stop()
            board.paint()
        elif not self._answers.is_quick:
            board.repaint()
        elif not self._late_paint.is_running:
            self._late_paint.start(ROUTE_WAIT_MS)
            self._ground.prepare(board)
