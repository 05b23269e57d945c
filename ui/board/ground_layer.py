"""The cells and the grid as one layer, kept on a canvas of its own so that an edit repaints only its rows."""

import math

from ui.board.board import Board
from ui.board.maze_layers import CellLayer, GridLayer
from ui.platform import dom


class GroundLayer:
    """It paints just what `cells` and then a `GridLayer` would."""

    def __init__(self, cells: CellLayer) -> None:
        self.cells, self._grid = cells, GridLayer()
        self._canvas = dom.make("canvas")
        self._context = self._canvas.getContext("2d")
        self._size = (0, 0)
        self._made_for: object = None

    def __call__(self, board: Board) -> None:
        self.prepare(board)
        board.context.drawImage(self._canvas, 0, 0)

    def prepare(self, board: Board) -> None:
        """Catch up with the maze without showing it, which can be done while its route is being found."""
        view = board.view
        self.cells.refresh(board)
        rows = self.cells.take_refreshed()
        if board.look() != self._made_for:
            self._made_for = board.look()
            if self._size != (view.width, view.height):
                self._canvas.width, self._canvas.height = self._size = view.width, view.height
            self._paint(board, 0, view.height)
        elif rows:
            # Tiny cells are smoothed, and so show a little in their neighbours.
            top, bottom = view.corner((min(rows) - 2, 0))[1], view.corner((max(rows) + 3, 0))[1]
            self._paint(board, math.floor(top) - 2, math.ceil(bottom) + 2)

    def _paint(self, board: Board, top: int, bottom: int) -> None:
        shown, context = board.context, self._context
        band = (0, top, board.view.width, bottom - top)
        context.save()
        context.beginPath()
        context.rect(*band)
        context.clip()
        context.clearRect(*band)
        board.context = context
        self.cells.draw(board)
        self._grid(board)
        board.context = shown
        context.restore()
