"""Paints a typed input's grid in place of the open maze, with the code's data on it."""

from typing import Any

from solver.drawing.shapes import Cells
from ui.board.axes_layer import AxesLayer
from ui.board.board import Board, Layer
from ui.board.painter import Painter
from ui.board.surface import FONT
from ui.parts.trace.feed import TraceFeed
from ui.parts.trace.grid_cursor import GridCursor
from ui.parts.trace.layers import COLOURS, Signs, Stroke
from ui.parts.trace.playback import GridFrame, TraceFrame
from ui.platform import dom
from ui.stepping.overlays import paint_rings

TINTS = {"0": "floor"}
TINTS.update({letter: "trace-symbol-" + letter for letter in "12345"})
# A symbol has the middle of its cell, so the signs are in a corner.
_DOT: list[Stroke] = [("text", 2.6, "M4.5 4.5h.01")]
_DIAMOND: list[Stroke] = [("text", 1, "M4.5 1.8l2.7 2.7-2.7 2.7-2.7-2.7z")]
_SLASH: list[Stroke] = [("text", 1, "M2 7L7 2")]
SIGNS = {"v": _DOT, "V": _DOT, "f": _DIAMOND, "F": _DIAMOND, "o": _SLASH}
# In CSS pixels: the smallest cell with lines around it, and the smallest font.
SMALLEST_WITH_LINES, SMALLEST_FONT = 6, 7.5


class GridLayers:
    """The board's `layers` while a typed input is watched. With no grid they leave it empty."""

    def __init__(self, feed: TraceFeed, cursor: GridCursor) -> None:
        self.layers: list[Layer] = [self._paint]
        self._feed, self._cursor = feed, cursor
        self._ground, self._data, self._signs, self._axes = Painter(), Painter(), Signs(SIGNS), AxesLayer()
        self._lettering = dom.make("canvas")
        self._lettered_for: object = None

    def _paint(self, board: Board) -> None:
        frame = self._feed.frame
        grid = frame["grid"] if frame else None
        if frame is None or grid is None or not grid["number"]:
            return
        board.view.show(*frame["size"])
        self._ground.paint(board, [Cells(grid["tints"], TINTS)])
        self._data.paint(board, [Cells(frame["picture"], COLOURS)])
        board.context.drawImage(self._lettered(board, grid), 0, 0)
        self._signs.paint(board, frame["picture"])
        board.context.save()
        paint_rings(board, frame["current"], frame["tried"])
        board.context.restore()
        _write_numbers(board, frame)
        self._cursor.paint(board)
        self._axes(board)

    def _lettered(self, board: Board, grid: GridFrame) -> Any:
        """Return a canvas with the grid's lines and symbols, which is kept until they or the view change."""
        canvas, view = self._lettering, board.view
        made_for = board.look(), grid["corner"], grid["symbols"], grid["level_height"]
        if made_for != self._lettered_for:
            self._lettered_for = made_for
            canvas.width, canvas.height = view.width, view.height
            pen = canvas.getContext("2d")
            _draw_lines(board, pen, grid["level_height"] or view.rows)
            _write_symbols(board, pen, grid)
        return canvas


def _draw_lines(board: Board, pen: Any, level_height: int) -> None:
    """Draw the lines between the cells if there is room, and a frame around each level."""
    view = board.view
    top, left, bottom, right = view.visible()
    thickness, wide = max(1, int(view.ratio)), view.columns * view.scale
    if view.scale >= SMALLEST_WITH_LINES * view.ratio:
        pen.fillStyle = board.colour("edge")
        for row in range(top, bottom):
            pen.fillRect(view.left, view.top + row * view.scale, wide, thickness)
        for column in range(left, right):
            pen.fillRect(view.left + column * view.scale, view.top, thickness, view.rows * view.scale)
    pen.strokeStyle, pen.lineWidth = board.colour("muted"), 2 * thickness
    for row in range(top - top % level_height, bottom, level_height):
        pen.strokeRect(view.left, view.top + row * view.scale, wide, level_height * view.scale)


def _write_symbols(board: Board, pen: Any, grid: GridFrame) -> None:
    view, (top, left) = board.view, grid["corner"]
    rows = [line.split("\t") for line in grid["symbols"].split("\n")]
    longest = max([len(symbol) for row in rows for symbol in row] + [1])
    size = min(max(view.scale * 0.4, 10 * view.ratio), view.scale * 1.4 / longest)
    if size < SMALLEST_FONT * view.ratio:
        return
    pen.font, pen.textAlign, pen.fillStyle = f"{size}{FONT}", "center", board.colour("text")
    for row, symbols in enumerate(rows):
        y = view.top + (top + row + 0.5) * view.scale + size * 0.36
        for column, symbol in enumerate(symbols):
            pen.fillText(symbol, view.left + (left + column + 0.5) * view.scale, y)


def _write_numbers(board: Board, frame: TraceFrame) -> None:
    """Write the code's numbers in the cells' corners, where there is room for them beside the symbols."""
    view, context = board.view, board.context
    labels = [label.split() for label in frame["labels"].split(",") if label]
    size = min(view.scale * 0.32, view.scale * 1.4 / max([len(label[2]) for label in labels] + [1]))
    if size < SMALLEST_FONT * view.ratio:
        return
    size = min(size, 16 * view.ratio)
    context.font, context.textAlign, context.fillStyle = f"700 {size}{FONT}", "right", board.colour("text")
    for row, column, number, _ in labels:
        x, y = view.corner((int(row), int(column)))
        context.fillText(number, x + view.scale * 0.94, y + view.scale * 0.93)
