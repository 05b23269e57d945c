"""The layers that show the maze and its route. Each asks `solver.drawing` for shapes, and paints them."""

import math
from collections.abc import Callable, Sequence

from solver.drawing.maze_shapes import MazeShapes
from solver.drawing.route_geometry import RouteGeometry
from solver.drawing.route_shapes import RouteShapes
from solver.drawing.shapes import Opening, Shape
from solver.drawing.style import Style
from ui.board.board import Board
from ui.board.painter import Painter
from ui.board.viewport import Viewport, mark_size
from ui.editing.editor import Editor
from ui.platform import dom

# A cell's side, in CSS pixels, from which it has a grid, a terrain's number, and a small such number.
SMALLEST_WITH_GRID, SMALLEST_WITH_DIGIT, ROOMY_CELL = 6, 14, 34
# In device pixels. In a smaller cell a thin wall is as thick as a block.
SMALLEST_THIN_CELL = 3
# In cells. It is shorter than in a picture, to leave the maze more room.
OPENING_ARROW = 1


def board_style(view: Viewport) -> Style:
    """Return the sizes for this view. Lines, arrowheads and marks never get too small to see."""
    style = Style(view.visible())
    cell = view.scale / view.ratio  # A cell's side, in CSS pixels.
    pixel = view.ratio / view.scale  # A CSS pixel, in cells.
    style.paints_floor = True
    style.thin_wall_width = 0.2
    style.frame_width = max(1, int(view.ratio)) / view.scale
    style.grid_width = style.frame_width if cell >= SMALLEST_WITH_GRID else 0
    style.colours_crowded_route = cell < SMALLEST_WITH_GRID
    style.route_width = max(0.11, 2 * pixel)
    style.arrow_size, style.arrow_gap, style.most_arrows = max(0.32, 8 * pixel), max(2, round(64 * pixel)), 60
    style.icon_side = mark_size(view) / view.scale
    style.digit_size = 0 if cell < SMALLEST_WITH_DIGIT else 13 / 24 if cell < ROOMY_CELL else 8 / 24
    style.smallest_font = 8.5 * pixel
    radius = style.badge_radius = max(6.5 * pixel, 0.17 * style.icon_side)
    style.badge_rim, style.badge_offset = pixel, max(1.4 * radius, style.icon_side / 2 - 0.7 * radius)
    return style


def _shapes_of(editor: Editor, style: Style) -> MazeShapes:
    maze = editor.maze
    return MazeShapes(maze.cells, maze.width, maze.rulebook, maze.marks, style)


class GroundLayer:
    """The layer of the cells and the grid. It has its own canvas, so that an edit repaints only its rows."""

    def __init__(self, editor: Editor) -> None:
        self.double_lines: Sequence[int] | None = None  # For thin walls, as `Style` has it.
        self.openings: Sequence[Opening] = ()
        self._editor = editor
        self._painter, self._grid_painter = Painter(), Painter()
        self._grid: list[Shape] = []
        self._canvas = dom.make("canvas")
        self._context = self._canvas.getContext("2d")
        self._size = (0, 0)
        self._made_for: object = None

    def __call__(self, board: Board, with_grid: bool = True) -> None:
        self.prepare(board, with_grid)
        board.context.drawImage(self._canvas, 0, 0)

    def without_grid(self, board: Board) -> None:
        """Paint the cells alone, for a tab that tints them before `grid` is painted."""
        self(board, with_grid=False)

    def grid(self, board: Board) -> None:
        """Paint the grid for the view that was last prepared."""
        self._grid_painter.paint(board, self._grid)

    def prepare(self, board: Board, with_grid: bool = True) -> None:
        """Catch up with the maze without showing it, which can be done while its route is being found."""
        maze, view = self._editor.maze, board.view
        made_for = (board.look(), self.double_lines, self.openings, with_grid)
        stale_rows, maze.stale_rows = maze.stale_rows, set()
        rows = sorted(stale_rows or ())
        if stale_rows is None:
            self._painter.forget()
        is_whole = stale_rows is None or made_for != self._made_for
        if not (is_whole or rows):
            return
        shapes = _shapes_of(self._editor, self._style(view))
        if is_whole:
            self._made_for, self._grid = made_for, shapes.grid()
            if self._size != (view.width, view.height):
                self._canvas.width, self._canvas.height = self._size = view.width, view.height
            top, bottom = 0, view.height
        else:
            # Tiny cells are smoothed, and so show a little in their neighbours.
            top = math.floor(view.corner((rows[0] - 2, 0))[1]) - 2
            bottom = math.ceil(view.corner((rows[-1] + 3, 0))[1]) + 2
        context, band = self._context, (0, top, view.width, bottom - top)
        context.save()
        context.beginPath()
        context.rect(*band)
        context.clip()
        context.clearRect(*band)
        shown, board.context = board.context, context
        self._painter.paint(board, shapes.ground(), rows)
        if with_grid:
            self.grid(board)
        board.context = shown
        context.restore()

    def _style(self, view: Viewport) -> Style:
        style = board_style(view)
        if self.double_lines is not None and view.scale >= SMALLEST_THIN_CELL:
            style.double_lines, style.paints_floor = self.double_lines, False
            style.openings, style.opening_arrow = self.openings, OPENING_ARROW
        return style


class MarkLayer:
    """The layer that paints what stands on the cells: the marks' icons, and the numbers of terrain."""

    def __init__(self, editor: Editor) -> None:
        self.faded = ""  # The letters of the marks that no longer matter.
        self._editor = editor
        self._painter = Painter()

    def __call__(self, board: Board) -> None:
        style = board_style(board.view)
        style.faded = self.faded
        self._painter.paint(board, _shapes_of(self._editor, style).pieces())


class RouteLayer:
    """The layer that paints an answer: the route's legs, or what can be reached when there is no route."""

    def __init__(self, geometry: Callable[[], RouteGeometry | None]) -> None:
        self._geometry = geometry
        self._shapes: RouteShapes | None = None
        self._painter, self._badge_painter = Painter(), Painter()

    def __call__(self, board: Board) -> None:
        geometry = self._geometry()
        if geometry is None:
            self._shapes = None
            return
        if self._shapes is None or self._shapes.geometry is not geometry:
            self._shapes = RouteShapes(geometry)
        self._painter.paint(board, self._shapes.lines(board_style(board.view)))

    def leg_numbers(self, board: Board) -> None:
        """Paint the legs' numbers. This is a layer of its own, since they lie over the marks."""
        if self._shapes is not None and self._shapes.geometry["ends"]:
            self._badge_painter.paint(board, self._shapes.badges(board_style(board.view)))
